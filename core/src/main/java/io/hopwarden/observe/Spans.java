package io.hopwarden.observe;

import static io.hopwarden.protocol.Time.NEVER;

import java.util.Arrays;

/** Stretches of time, added in order. The oldest run together, so none is ever forgotten. */
final class Spans {
  private static final int MOST_BOUNDS = 128;

  /** Starts and ends by turns. */
  private long[] bounds = {};

  private int size;

  void add(long from, long to) {
    while (size > 0 && from <= bounds[size - 1]) {
      to = Math.max(to, bounds[--size]);
      from = Math.min(from, bounds[--size]);
    }
    if (size == MOST_BOUNDS) {
      size /= 2;
      System.arraycopy(bounds, size + 1, bounds, 1, size - 1);
    } else if (size == bounds.length) {
      bounds = Arrays.copyOf(bounds, Math.max(4, 2 * size));
    }
    bounds[size++] = from;
    bounds[size++] = to;
  }

  /** Takes back all that lies after this time. */
  void cut(long from) {
    while (size > 0 && bounds[size - 2] >= from) {
      size -= 2;
    }
    if (size > 0) {
      bounds[size - 1] = Math.min(from, bounds[size - 1]);
    }
  }

  boolean overlaps(long from, long to) {
    for (int end = size - 1; end > 0 && bounds[end] > from; end -= 2) {
      if (bounds[end - 1] <= to) {
        return true;
      }
    }
    return false;
  }

  long end() {
    return size == 0 ? NEVER : bounds[size - 1];
  }
}
