package io.hopwarden.capture;

/** Reads numbers out of bytes, in network order unless the name ends in {@code le}. */
public final class Wire {
  private Wire() {}

  public static int u8(byte[] bytes, int at) {
    return bytes[at] & 0xff;
  }

  public static int u16(byte[] bytes, int at) {
    return (bytes[at] & 0xff) << 8 | (bytes[at + 1] & 0xff);
  }

  public static int u16le(byte[] bytes, int at) {
    return (bytes[at + 1] & 0xff) << 8 | (bytes[at] & 0xff);
  }

  public static int i32(byte[] bytes, int at) {
    return u16(bytes, at) << 16 | u16(bytes, at + 2);
  }

  public static int i32le(byte[] bytes, int at) {
    return u16le(bytes, at + 2) << 16 | u16le(bytes, at);
  }

  public static long u32(byte[] bytes, int at) {
    return Integer.toUnsignedLong(i32(bytes, at));
  }

  public static long u48(byte[] bytes, int at) {
    return u32(bytes, at) << Short.SIZE | u16(bytes, at + Integer.BYTES);
  }

  public static long i64(byte[] bytes, int at) {
    return u32(bytes, at) << Integer.SIZE | u32(bytes, at + Integer.BYTES);
  }
}
