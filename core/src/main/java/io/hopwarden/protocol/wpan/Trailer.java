package io.hopwarden.protocol.wpan;

import static io.hopwarden.capture.Wire.i32le;
import static io.hopwarden.capture.Wire.u16le;

import io.hopwarden.protocol.Decoding;
import io.hopwarden.protocol.Vantage;
import java.util.zip.CRC32;

/** What follows a frame's payload (IEEE 802.15.4-2015, 7.2.10). */
public enum Trailer {
  NONE(0),
  /**
   * The FCS, or what TI's CC24xx radios put in its place: the signal strength, and a byte whose top
   * bit says that the FCS was right. No header tells which, so each source's record decides.
   */
  TWO_BYTES(2),
  FOUR_BYTES(4);

  /** The ITU-T polynomial, lowest bit first. */
  private static final int POLYNOMIAL = 0x8408;

  private static final char[] REMAINDERS = remainders();

  final int length;

  Trailer(int length) {
    this.length = length;
  }

  /**
   * Checks a frame whose trailer is at {@code at}, and reads the signal strength if it is there.
   */
  boolean damaged(Decoding decoding, byte[] bytes, int start, int at) {
    Vantage vantage = decoding.vantage;
    if (this == FOUR_BYTES) {
      var crc = new CRC32();
      crc.update(bytes, start, at - start);
      return vantage.announcedFcs.damaged((int) crc.getValue() == i32le(bytes, at));
    }
    int stated = this == NONE ? 0 : u16le(bytes, at);
    if (stated == 0) {
      return false;
    }
    boolean right = crc(bytes, start, at) == stated;
    boolean damaged = vantage.possibleFcs.damaged(right);
    if (damaged || right) {
      return damaged;
    }
    boolean passed = bytes[at + 1] < 0;
    if (passed) {
      decoding.transmission.powerDbm = bytes[at];
    }
    return vantage.radioVerdict.damaged(passed);
  }

  private static int crc(byte[] bytes, int start, int end) {
    int crc = 0;
    for (int at = start; at < end; at++) {
      crc = crc >>> Byte.SIZE ^ REMAINDERS[(crc ^ bytes[at]) & 0xff];
    }
    return crc;
  }

  private static char[] remainders() {
    char[] table = new char[1 << Byte.SIZE];
    for (int value = 0; value < table.length; value++) {
      int crc = value;
      for (int bit = 0; bit < Byte.SIZE; bit++) {
        crc = crc >>> 1 ^ (crc & 1) * POLYNOMIAL;
      }
      table[value] = (char) crc;
    }
    return table;
  }
}
