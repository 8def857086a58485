package io.hopwarden.input;

import static io.hopwarden.protocol.Time.NEVER;

/** Holds a replay to a multiple of real time. Silences that break the record are skipped. */
final class Pacer {
  private final double speed;
  private long originNanos;
  private long originWall;
  private long latestNanos = NEVER;

  Pacer(double speed) {
    this.speed = speed;
  }

  /** Whether the moment has come for this capture time. */
  boolean due(long timeNanos) {
    if (speed == Double.POSITIVE_INFINITY) {
      return true;
    }
    long wall = System.nanoTime();
    if (timeNanos - latestNanos > Stamps.MAX_SILENCE) {
      originNanos = timeNanos;
      originWall = wall;
    }
    latestNanos = Math.max(latestNanos, timeNanos);
    return timeNanos - originNanos <= speed * (wall - originWall);
  }
}
