package io.hopwarden.capture;

import java.nio.ByteBuffer;

/**
 * A copy of a frame, kept as evidence.
 *
 * @param number Wireshark's frame number within {@code file}
 * @param timeNanos its time on the first input's clock
 * @param bytes what was captured of it, read-only
 * @param comment what it shows, as a phrase
 */
public record Exhibit(
    String file,
    long number,
    long timeNanos,
    int linkType,
    int originalLength,
    ByteBuffer bytes,
    String comment) {
  /** Whether it is a line of a trace, and its number that line's. */
  public boolean isLine() {
    return linkType == Frame.LINE;
  }
}
