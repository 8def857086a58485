package io.hopwarden.detect;

import static io.hopwarden.protocol.Time.NEVER;
import static io.hopwarden.protocol.Time.SECOND;

/** Counts the seconds in which a limit was broken, less those in which it was kept. */
final class Overrun {
  /** A burst, or a backlog that drains, does not last this many seconds. */
  private static final int SUSTAINED = 4;

  private long secondNanos = NEVER;
  private int count;
  private boolean broken;
  private long seconds;
  private int peak;

  /** Counts one event, and says whether its second is over the limit. */
  boolean add(long now, double limit) {
    long elapsed = (now - secondNanos) / SECOND;
    if (elapsed > 0) {
      seconds = Math.max(0, Math.min(seconds, 2 * SUSTAINED) - elapsed + (broken ? 1 : 0));
      secondNanos = elapsed > 1 ? now : secondNanos + SECOND;
      count = 0;
      broken = false;
    }
    if (++count > limit) {
      seconds += broken ? 0 : 1;
      broken = true;
      peak = Math.max(peak, count);
    }
    return broken;
  }

  /** Whether the limit has been kept for long enough to forget earlier bursts. */
  boolean calm() {
    return seconds == 0;
  }

  boolean sustained() {
    return seconds >= SUSTAINED;
  }

  /** The events so far in this second. */
  int count() {
    return count;
  }

  /** The most events in a second that broke the limit. */
  int peak() {
    return peak;
  }
}
