package io.hopwarden.protocol.rpl;

import static io.hopwarden.protocol.Time.NEVER;
import static io.hopwarden.protocol.Time.SECOND;

/** A token bucket for one node's messages of one kind. */
final class Allowance {
  /** A node that has kept within it for this long is forgiven. */
  private static final long PROBATION = 120 * SECOND;

  private double used;
  private long latestNanos = NEVER;
  private long exceededNanos = NEVER;

  /** Counts a message, of which one is allowed per spacing, and says whether it is one too many. */
  boolean exceeded(long now, long spacingNanos, long credit, int burst) {
    used =
        Math.max(
            0, used - (double) credit - (double) Math.max(0, now - latestNanos) / spacingNanos);
    latestNanos = now;
    if (used + 1 > burst) {
      exceededNanos = now;
      return true;
    }
    used++;
    return false;
  }

  /** Whether the latest message found the bucket full. */
  boolean rested() {
    return used <= 1;
  }

  /** Whether it has been exceeded, but not lately. */
  boolean reformed() {
    return exceededNanos != NEVER && latestNanos - exceededNanos > PROBATION;
  }
}
