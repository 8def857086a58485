package io.hopwarden.capture;

import static io.hopwarden.capture.CaptureReader.NANOS_PER_SECOND;

/** An interface description block (draft-ietf-opsawg-pcapng, section 4.2). */
record PcapngInterface(int linkType, long snapLength, long ticksPerSecond, long offsetSeconds) {
  static final int OPTIONS = 16;
  private static final int LINK_TYPE = 8;
  private static final int SNAP_LENGTH = 12;

  private static final int IF_TSRESOL = 9;
  private static final int IF_TSOFFSET = 14;

  /** The last second that classic pcap can hold. Differences within it never overflow. */
  private static final long LAST_SECOND = 0xffffffffL;

  /** Reads the block at the start of the window, whose options stop at {@code end}. */
  static PcapngInterface read(Window window, int end) {
    long ticksPerSecond = 1_000_000;
    int at = PcapngOptions.find(window, OPTIONS, end, IF_TSRESOL, 1);
    if (at >= 0) {
      byte resolution = window.bytes[window.at + at];
      ticksPerSecond = (long) Math.pow(resolution < 0 ? 2 : 10, resolution & Byte.MAX_VALUE);
    }
    long offsetSeconds = PcapngOptions.number(window, OPTIONS, end, IF_TSOFFSET);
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
