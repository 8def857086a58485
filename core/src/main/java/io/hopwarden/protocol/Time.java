package io.hopwarden.protocol;

/** Units for times, which are nanoseconds throughout. */
public final class Time {
  public static final long MILLISECOND = 1_000_000;
  public static final long SECOND = 1_000 * MILLISECOND;

  /** Before every time stamp, yet safe to subtract from one. */
  public static final long NEVER = Long.MIN_VALUE / 4;

  private Time() {}

  public static double seconds(long nanos) {
    return (double) nanos / SECOND;
  }
}
