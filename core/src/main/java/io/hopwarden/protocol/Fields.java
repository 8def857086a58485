package io.hopwarden.protocol;

import io.hopwarden.capture.Wire;

/**
 * Reads fields one after another, for headers whose layout depends on their flags. Past the end it
 * gives zeros, so that a decoder checks {@link #overrun} once.
 */
public final class Fields {
  public final byte[] bytes;
  private int at;
  private int end;

  public Fields(byte[] bytes, int start, int end) {
    this.bytes = bytes;
    this.at = start;
    this.end = end;
  }

  /** Where the next field starts. */
  public int at() {
    return at;
  }

  public int end() {
    return end;
  }

  public int left() {
    return end - at;
  }

  public boolean overrun() {
    return at > end;
  }

  /** Reads nothing from here on. */
  public void limit(int newEnd) {
    end = Math.min(end, newEnd);
  }

  public void skip(int length) {
    at += length;
  }

  /** The next byte, which stays unread. */
  public int peek() {
    return at < end ? bytes[at] & 0xff : 0;
  }

  public int u8() {
    int value = peek();
    at++;
    return value;
  }

  public int u16() {
    return u8() << Byte.SIZE | u8();
  }

  public int u16le() {
    return u8() | u8() << Byte.SIZE;
  }

  /** A number of this many bytes in network order; of more than eight, the last eight. */
  public long number(int length) {
    if (length == Long.BYTES && left() >= length) {
      at += length;
      return Wire.i64(bytes, at - length);
    }
    long value = 0;
    for (int i = 0; i < length; i++) {
      value = value << Byte.SIZE | u8();
    }
    return value;
  }

  /** A number of one to eight bytes, the lowest first. */
  public long littleEndian(int length) {
    return Long.reverseBytes(number(length)) >>> (Byte.SIZE * (Long.BYTES - length));
  }
}
