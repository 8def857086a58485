package io.hopwarden.sim.packet;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * A node's entries about other hosts, in one open-addressed array. A large network waits mostly for
 * memory, and this touches less of it than a map. It also uses no index mask: many small fastutil
 * maps that grow crash the optimising compiler of OpenJDK 17.0.15.
 */
public final class HostTable<T extends HostTable.Entry> {
  private static final int GOLDEN_RATIO = 0x9e3779b9;
  private static final int FIRST_SLOTS = 8;

  /** Holds its own key. */
  public abstract static class Entry {
    public final int host;

    protected Entry(int host) {
      this.host = host;
    }
  }

  private Entry[] slots = new Entry[FIRST_SLOTS];
  private int size;

  public int size() {
    return size;
  }

  public @Nullable T get(int host) {
    return at(slotOf(host));
  }

  /** Replaces any entry for that host, and returns the new one. */
  public T put(T entry) {
    if (2 * size > slots.length) {
      refill(matching(any -> true));
    }
    int slot = slotOf(entry.host);
    size += slots[slot] == null ? 1 : 0;
    slots[slot] = entry;
    return entry;
  }

  public List<T> matching(Predicate<T> wanted) {
    List<T> found = new ArrayList<>();
    for (int slot = 0; slot < slots.length; slot++) {
      T entry = at(slot);
      if (entry != null && wanted.test(entry)) {
        found.add(entry);
      }
    }
    return found;
  }

  public void removeIf(Predicate<T> unwanted) {
    refill(matching(unwanted.negate()));
  }

  private void refill(List<T> entries) {
    size = entries.size();
    slots = new Entry[Math.max(FIRST_SLOTS, 3 * size)];
    for (T entry : entries) {
      slots[slotOf(entry.host)] = entry;
    }
  }

  private int slotOf(int host) {
    int slot =
        (int) ((Integer.toUnsignedLong(host * GOLDEN_RATIO) * slots.length) >>> Integer.SIZE);
    while (slots[slot] != null && slots[slot].host != host) {
      slot = slot + 1 < slots.length ? slot + 1 : 0;
    }
    return slot;
  }

  @SuppressWarnings("unchecked") // only put() adds entries
  private @Nullable T at(int slot) {
    return (T) slots[slot];
  }
}
