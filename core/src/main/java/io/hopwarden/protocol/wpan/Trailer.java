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

  private static final int STRIDE = 8;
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

  /** Takes eight bytes at a time, of which only two wait for the result so far. */
  private static int crc(byte[] bytes, int start, int end) {
    int crc = 0;
    int at = start;
    for (; end - at >= STRIDE; at += STRIDE) {
      crc =
          remainder(5, bytes[at + 2])
              ^ remainder(4, bytes[at + 3])
              ^ remainder(3, bytes[at + 4])
              ^ remainder(2, bytes[at + 5])
              ^ remainder(1, bytes[at + 6])
              ^ remainder(0, bytes[at + 7])
              ^ remainder(7, bytes[at] ^ crc)
              ^ remainder(6, bytes[at + 1] ^ (crc >>> Byte.SIZE));
    }
    for (; at < end; at++) {
      crc = (crc >>> Byte.SIZE) ^ remainder(0, bytes[at] ^ crc);
    }
    return crc;
  }

  /** Of a byte that so many zero bytes follow. */
  private static int remainder(int zeros, int value) {
    return REMAINDERS[(zeros << Byte.SIZE) + (value & 0xff)];
  }

  private static char[] remainders() {
    char[] table = new char[STRIDE << Byte.SIZE];
    for (int index = 0; index < table.length; index++) {
      int crc = index < 1 << Byte.SIZE ? index : table[index - (1 << Byte.SIZE)];
      for (int bit = 0; bit < Byte.SIZE; bit++) {
        crc = (crc >>> 1) ^ ((crc & 1) * POLYNOMIAL);
      }
      table[index] = (char) crc;
    }
    return table;
  }
}
