package io.hopwarden.capture;

/** The options that end a pcapng block (draft-ietf-opsawg-pcapng, section 3.5). */
final class PcapngOptions {
  private static final int LENGTH = 2;
  private static final int VALUE = 4;
  private static final int END_OF_OPTIONS = 0;

  private PcapngOptions() {}

  /** Where in the window the value of the option with this code and length lies, or -1. */
  static int find(Window window, int start, int end, int code, int length) {
    int at = start;
    while (at + VALUE + length <= end && window.u16(at) != END_OF_OPTIONS) {
      if (window.u16(at) == code && window.u16(at + LENGTH) == length) {
        return at + VALUE;
      }
      at += VALUE + (int) PcapngReader.padded(window.u16(at + LENGTH));
    }
    return -1;
  }

  /** The value of a 64-bit option, or 0 without it. */
  static long number(Window window, int start, int end, int code) {
    int at = find(window, start, end, code, Long.BYTES);
    return at < 0 ? 0 : window.i64(at);
  }
}
