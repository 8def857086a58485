package io.hopwarden.detect;

import static io.hopwarden.protocol.Time.NEVER;
import static io.hopwarden.protocol.Time.SECOND;

/** The readings that one node sends to one port. */
final class Sensor {
  /** So many changes in a row show a sensor whose last digits are never still. */
  private static final int RESTLESS = 8;

  /** It is reporting until it has missed about this many readings. */
  private static final int MISSED = 3;

  /** The latest reading; NaN for one that is not a finite number. */
  double value = Double.NaN;

  long timeNanos = NEVER;

  /** How far its latest reading lay from the median of its witnesses', with its sign. */
  double deviation;

  /** How far its readings lie from a witness's, as a rule; NaN until it has been compared. */
  double difference = Double.NaN;

  /** The smallest change between two readings. */
  double resolution = Double.POSITIVE_INFINITY;

  private long periodNanos;
  private int changesInARow;
  private boolean everRestless;

  void read(double reading, long now) {
    double step = Math.abs(reading - value);
    resolution = step > 0 ? Math.min(resolution, step) : resolution;
    changesInARow = step > 0 ? Math.min(RESTLESS, changesInARow + 1) : 0;
    everRestless |= restless();
    if (timeNanos != NEVER) {
      // A backlog that drains says nothing of how long the next reading may take.
      periodNanos = Math.max(now - timeNanos, periodNanos - periodNanos / 8);
    }
    value = reading;
    timeNanos = now;
  }

  boolean reporting(long now) {
    return now - timeNanos < MISSED * Math.max(SECOND, periodNanos);
  }

  /** Whether each of its latest readings differed from the one before. */
  boolean restless() {
    return changesInARow == RESTLESS;
  }

  /** Whether its latest reading is the same as the one before. */
  boolean still() {
    return changesInARow == 0;
  }

  boolean everRestless() {
    return everRestless;
  }
}
