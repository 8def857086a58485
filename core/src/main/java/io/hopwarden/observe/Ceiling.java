package io.hopwarden.observe;

/** The highest of some sequence numbers, which wrap around (RFC 3561, section 6.1). */
final class Ceiling {
  private boolean known;
  private int highest;

  void raise(int number) {
    highest = known && number - highest <= 0 ? highest : number;
    known = true;
  }

  boolean known() {
    return known;
  }

  /** Whether a number is at most {@code slack} above it. */
  boolean covers(int number, int slack) {
    return known && number - highest <= slack;
  }
}
