package io.hopwarden.capture;

import static io.hopwarden.capture.CaptureReader.NANOS_PER_SECOND;

/** An interface description block (draft-ietf-opsawg-pcapng, section 4.2). */
record PcapngInterface(int linkType, long snapLength, long ticksPerSecond, long offsetSeconds) {
  static final int OPTIONS = 16;
  private static final int LINK_TYPE = 8;
  private static final int SNAP_LENGTH = 12;

  private static final int OPTION_LENGTH = 2;
  private static final int OPTION_VALUE = 4;
  private static final int END_OF_OPTIONS = 0;
  private static final int IF_TSRESOL = 9;
  private static final int IF_TSOFFSET = 14;

  /** The last second that classic pcap can hold. Differences within it never overflow. */
  private static final long LAST_SECOND = 0xffffffffL;

  /** Reads the block at the start of the window, whose options stop at {@code end}. */
  static PcapngInterface read(Window window, int end) {
    long ticksPerSecond = 1_000_000;
    long offsetSeconds = 0;
    int at = OPTIONS;
    while (at + OPTION_VALUE <= end && window.u16(at) != END_OF_OPTIONS) {
      int length = window.u16(at + OPTION_LENGTH);
      int value = at + OPTION_VALUE;
      if (value + length > end) {
        break;
      }
      if (window.u16(at) == IF_TSRESOL && length == 1) {
        byte resolution = window.bytes[window.at + value];
        ticksPerSecond = (long) Math.pow(resolution < 0 ? 2 : 10, resolution & Byte.MAX_VALUE);
      } else if (window.u16(at) == IF_TSOFFSET && length == Long.BYTES) {
        offsetSeconds = window.i64(value);
      }
      at = value + (int) PcapngReader.padded(length);
    }
    long snapLength = window.u32(SNAP_LENGTH);
    return new PcapngInterface(
        window.u16(LINK_TYPE),
        snapLength == 0 ? Long.MAX_VALUE : snapLength,
        ticksPerSecond,
        offsetSeconds);
  }

  /** Converts a time stamp, which is unsigned, to nanoseconds since the epoch. */
  long nanos(long ticks) {
    long seconds = Long.divideUnsigned(ticks, ticksPerSecond);
    long rest = ticks - seconds * ticksPerSecond;
    long nanos = (long) (rest * ((double) NANOS_PER_SECOND / ticksPerSecond));
    return Math.max(0, Math.min(LAST_SECOND, seconds + offsetSeconds)) * NANOS_PER_SECOND + nanos;
  }
}
