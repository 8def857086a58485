package io.hopwarden.observe;

import java.util.LinkedHashMap;
import java.util.Map;

/** A map that forgets the entry that was used longest ago when it is full. */
public final class Capped<K, V> extends LinkedHashMap<K, V> {
  private static final long serialVersionUID = 1;
  private int capacity;

  public Capped(int capacity) {
    super(4, 0.75f, true);
    this.capacity = capacity;
  }

  void resize(int entries) {
    capacity = entries;
    for (var keys = keySet().iterator(); size() > capacity; keys.remove()) {
      keys.next();
    }
  }

  @Override
  protected boolean removeEldestEntry(Map.Entry<K, V> eldest) {
    return size() > capacity;
  }
}
