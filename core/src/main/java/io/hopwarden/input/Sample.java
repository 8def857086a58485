package io.hopwarden.input;

import io.hopwarden.protocol.Time;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;

/**
 * A bounded sample of the frames of every file, chosen by hash, so that files which share frames
 * choose the same ones whatever their clocks say. Each file keeps the keys with most leading zeros
 * (Gibbons's distinct sampling).
 */
final class Sample {
  /** Copies of one transmission, as in a file joined by mergecap, lie closer than this. */
  static final long SAME_INSTANT = 50 * Time.MILLISECOND;

  /** Many files get more than the sample's size, to keep this many each, but only up to a point. */
  private static final int MIN_PER_FILE = 256;

  private static final int MAX_SIZE = 1 << 18;

  /** With how many others a sighting is paired. Chains of pairs still connect all that heard it. */
  private static final int PARTNERS = 6;

  private final int perFile;
  private final Map<Long, Sighting> current = new HashMap<>();
  private final List<Sighting> all = new ArrayList<>();
  private int zeros;

  /** The first time that a file showed a key. */
  static final class Sighting implements Comparable<Sighting> {
    final long key;
    final Stretch stretch;
    final long stamp;
    final int sender;
    final int headers;

    /** Whether the radio measured the frame's power, and so did not send it. */
    final boolean received;

    /** How much later the file showed the key again. */
    long recursAfterNanos = Long.MAX_VALUE;

    Sighting(long key, Stretch stretch, long stamp, int sender, int headers, boolean received) {
      this.key = key;
      this.stretch = stretch;
      this.stamp = stamp;
      this.sender = sender;
      this.headers = headers;
      this.received = received;
    }

    @Override
    public int compareTo(Sighting other) {
      return Long.compare(key, other.key);
    }
  }

  Sample(int size, int files) {
    perFile = Math.min(Math.max(MIN_PER_FILE, size / files), 1 + MAX_SIZE / files);
  }

  boolean wants(long key) {
    return Long.numberOfLeadingZeros(key) >= zeros;
  }

  /** Takes a sighting whose key it {@link #wants}. */
  void add(Sighting sighting) {
    Sighting first = current.putIfAbsent(sighting.key, sighting);
    if (first != null) {
      long gap = Math.abs(sighting.stamp - first.stamp);
      if (gap > SAME_INSTANT) {
        first.recursAfterNanos = Math.min(first.recursAfterNanos, gap);
      }
    } else if (current.size() > perFile) {
      zeros++;
      current.keySet().removeIf(key -> !wants(key));
    }
  }

  void endFile() {
    all.addAll(current.values());
    current.clear();
    zeros = 0;
  }

  /** Gives pairs of sightings of one key, that from the earlier file first. */
  void forEachPair(BiConsumer<Sighting, Sighting> action) {
    all.sort(null);
    for (int i = 0; i < all.size(); i++) {
      int last = Math.min(all.size() - 1, i + PARTNERS);
      for (int j = i + 1; j <= last && all.get(j).key == all.get(i).key; j++) {
        action.accept(all.get(i), all.get(j));
      }
    }
  }

  /** Identifies the two stretches that a pair of sightings comes from. */
  static long pairKey(Sighting first, Sighting second) {
    return Fingerprint.mix((long) first.stretch.id << Integer.SIZE, second.stretch.id);
  }
}
