package io.hopwarden.input;

/**
 * Converts the time of one clock into that of another.
 *
 * @param offsetNanos how far the other clock is ahead when this one shows {@code originNanos}
 * @param drift how much that grows per unit of time
 */
record Clock(long originNanos, long offsetNanos, double drift) {
  static final Clock SAME = new Clock(0, 0, 0);

  long convert(long nanos) {
    return nanos + offsetNanos + (drift == 0 ? 0 : (long) (drift * (nanos - originNanos)));
  }

  boolean changesNothing() {
    return offsetNanos == 0 && drift == 0;
  }

  Clock inverse() {
    return new Clock(originNanos + offsetNanos, -offsetNanos, -drift / (1 + drift));
  }

  /** This conversion followed by another. */
  Clock then(Clock next) {
    long offset = next.convert(convert(originNanos)) - originNanos;
    return new Clock(originNanos, offset, drift + next.drift + drift * next.drift);
  }
}
