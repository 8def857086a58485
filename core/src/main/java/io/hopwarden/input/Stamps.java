package io.hopwarden.input;

import static io.hopwarden.protocol.Time.SECOND;

/**
 * Follows the time stamps of one file and divides them into stretches, within each of which the
 * clock ran steadily. A jump counts only once a second frame confirms it, so that one wild stamp
 * does no harm.
 */
final class Stamps {
  /** Capture buffers put frames out of order by up to their timeout, which is a second. */
  static final long MAX_DISORDER = 2 * SECOND;

  /** Routers greet each other more often, so a longer silence may hide a step of the clock. */
  static final long MAX_SILENCE = 60 * SECOND;

  private static final long MAX_LEAP = 3600 * SECOND;

  private int stretch = -1;
  private long latest;
  private boolean doubted;
  private boolean jumped;

  /** Takes the next frame's stamp, and returns it or, if it is in doubt, the latest good one. */
  long follow(long stamp) {
    long step = stamp - latest;
    if (step >= -MAX_DISORDER && step <= MAX_SILENCE && stretch >= 0) {
      latest = Math.max(latest, stamp);
      doubted = false;
      return stamp;
    }
    jumped = stretch >= 0 && (step < 0 || step > MAX_LEAP);
    doubted = jumped && !doubted;
    if (!doubted) {
      stretch++;
      latest = stamp;
    }
    return latest;
  }

  /** The number of the current stretch, from 0. */
  int stretch() {
    return stretch;
  }

  /** Whether a stretch that has just begun did so with a jump, and not after a silence. */
  boolean jumped() {
    return jumped;
  }
}
