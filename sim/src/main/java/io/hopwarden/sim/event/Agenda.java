package io.hopwarden.sim.event;

import io.hopwarden.protocol.Time;

/**
 * The event queue. Events of one instant run in the order in which they were scheduled. Nothing is
 * cancelled: an event that is no longer wanted does nothing.
 *
 * <p>Most events lie a frame's time ahead, and most of those that wait are timers, several for each
 * node. Keeping the two apart lets the frequent ones pass through a heap that is nearly empty.
 */
public final class Agenda {
  private static final long SOON = 20 * Time.MILLISECOND;

  private final Heap soon = new Heap();
  private final Heap later = new Heap();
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
    (timeNanos < now + SOON ? soon : later).add(Math.max(timeNanos, now), scheduled++, action);
  }

  /** Runs every event before this time. */
  public void runUntil(long endNanos) {
    while (true) {
      // Of two events of one instant, a timer was set first.
      Heap next = later.firstTime() <= soon.firstTime() ? later : soon;
      now = Math.min(next.firstTime(), endNanos);
      if (now == endNanos) {
        return;
      }
      next.takeFirst().run();
    }
  }
}
