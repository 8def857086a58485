package io.hopwarden.protocol.wifi;

import static io.hopwarden.capture.Wire.i32le;

import io.hopwarden.capture.Frame;
import io.hopwarden.protocol.Decoding;
import io.hopwarden.protocol.Vantage;
import java.util.zip.CRC32;

/** What is known of a frame's check sequence (IEEE 802.11-2020, 9.2.4.8). */
enum Fcs {
  /** The radio header says that the frame ends in one. */
  ANNOUNCED,
  /** Nothing says so, but drivers are often wrong about it. */
  POSSIBLE;

  static final int LENGTH = 4;

  /** Checks a frame, leaving out the driver's padding from {@code headerEnd} to {@code body}. */
  boolean damaged(Decoding decoding, byte[] bytes, int start, int headerEnd, int body, int end) {
    Frame frame = decoding.transmission.frame;
    int at = end - LENGTH;
    if (at < headerEnd || frame.length < frame.originalLength || i32le(bytes, at) == 0) {
      return false;
    }
    var crc = new CRC32();
    if (body == headerEnd || body > at) {
      crc.update(bytes, start, (body > at ? headerEnd : at) - start);
    } else {
      crc.update(bytes, start, headerEnd - start);
      crc.update(bytes, body, at - body);
    }
    Vantage vantage = decoding.vantage;
    return (this == ANNOUNCED ? vantage.announcedFcs : vantage.possibleFcs)
        .damaged((int) crc.getValue() == i32le(bytes, at));
  }
}
