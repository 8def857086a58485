package io.hopwarden.sim.event;

import io.hopwarden.protocol.Time;
import java.util.Arrays;

/**
 * The event queue: a heap with four children per entry. Events of one instant run in the order in
 * which they were scheduled. Nothing is cancelled: an event that is no longer wanted does nothing.
 */
public final class Agenda {
  private static final int CHILDREN = 4;

  private long[] times = new long[256];
  private long[] orders = new long[times.length];
  private Runnable[] actions = new Runnable[times.length];
  private int size;
  private long scheduled;
  private long now;

  public static long nanos(double seconds) {
    return Math.round(seconds * Time.SECOND);
  }

  /** Nanoseconds since the run began. */
  public long now() {
    return now;
  }

  public void after(long delayNanos, Runnable action) {
    at(now + delayNanos, action);
  }

  /** A time that has passed means now. */
  public void at(long timeNanos, Runnable action) {
    if (size == times.length) {
      times = Arrays.copyOf(times, 2 * size);
      orders = Arrays.copyOf(orders, 2 * size);
      actions = Arrays.copyOf(actions, 2 * size);
    }
    long time = Math.max(timeNanos, now);
    int hole = size++;
    while (hole > 0 && times[(hole - 1) / CHILDREN] > time) {
      hole = move((hole - 1) / CHILDREN, hole);
    }
    times[hole] = time;
    orders[hole] = scheduled++;
    actions[hole] = action;
  }

  /** Runs every event before this time. */
  public void runUntil(long endNanos) {
    while (size > 0 && times[0] < endNanos) {
      now = times[0];
      takeFirst().run();
    }
    now = endNanos;
  }

  private Runnable takeFirst() {
    Runnable first = actions[0];
    int last = --size;
    int hole = 0;
    while (true) {
      int earliest = last;
      int end = Math.min(last, (hole + 1) * CHILDREN + 1);
      for (int child = hole * CHILDREN + 1; child < end; child++) {
        if (times[child] < times[earliest]
            || (times[child] == times[earliest] && orders[child] < orders[earliest])) {
          earliest = child;
        }
      }
      hole = move(earliest, hole);
      if (hole == last) {
        return first;
      }
    }
  }

  private int move(int from, int to) {
    times[to] = times[from];
    orders[to] = orders[from];
    actions[to] = actions[from];
    return from;
  }
}
