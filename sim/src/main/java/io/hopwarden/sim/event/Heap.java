package io.hopwarden.sim.event;

import java.util.Arrays;

/** Actions by time and then by order, in a heap with four children per entry. */
final class Heap {
  private static final int CHILDREN = 4;

  private long[] times = new long[64];
  private long[] orders = new long[times.length];
  private Runnable[] actions = new Runnable[times.length];
  private int size;

  long firstTime() {
    return size == 0 ? Long.MAX_VALUE : times[0];
  }

  /** The order must be higher than any before it. */
  void add(long time, long order, Runnable action) {
    if (size == times.length) {
      times = Arrays.copyOf(times, 2 * size);
      orders = Arrays.copyOf(orders, 2 * size);
      actions = Arrays.copyOf(actions, 2 * size);
    }
    int hole = size++;
    while (hole > 0 && times[(hole - 1) / CHILDREN] > time) {
      hole = move((hole - 1) / CHILDREN, hole);
    }
    times[hole] = time;
    orders[hole] = order;
    actions[hole] = action;
  }

  Runnable takeFirst() {
    Runnable first = actions[0];
    int last = --size;
    int hole = 0;
    while (hole != last) {
      int earliest = last;
      int end = Math.min(last, (hole + 1) * CHILDREN + 1);
      for (int child = hole * CHILDREN + 1; child < end; child++) {
        if (times[child] < times[earliest]
            || (times[child] == times[earliest] && orders[child] < orders[earliest])) {
          earliest = child;
        }
      }
      hole = move(earliest, hole);
    }
    return first;
  }

  private int move(int from, int to) {
    times[to] = times[from];
    orders[to] = orders[from];
    actions[to] = actions[from];
    return from;
  }
}
