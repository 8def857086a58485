package io.hopwarden.learn;

/** What is done to a number before it is standardised. */
public enum Scale {
  LINEAR,

  /** ln(1 + |x|) with the sign of x: counts, sizes and durations span many orders of magnitude. */
  LOG;

  double of(float number) {
    return this == LINEAR ? number : Math.copySign(Math.log(1.0 + Math.abs(number)), number);
  }
}
