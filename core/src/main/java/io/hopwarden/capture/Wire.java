package io.hopwarden.capture;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/** Reads numbers out of bytes, in network order unless the name ends in {@code le}. */
public final class Wire {
  private static final VarHandle SHORT =
      MethodHandles.byteArrayViewVarHandle(short[].class, ByteOrder.LITTLE_ENDIAN);
  private static final VarHandle INT =
      MethodHandles.byteArrayViewVarHandle(int[].class, ByteOrder.LITTLE_ENDIAN);

  private Wire() {}

  public static int u8(byte[] bytes, int at) {
    return bytes[at] & 0xff;
  }

  public static int u16(byte[] bytes, int at) {
    return Character.reverseBytes((char) u16le(bytes, at));
  }

  public static int u16le(byte[] bytes, int at) {
    return (short) SHORT.get(bytes, at) & 0xffff;
  }

  public static int i32(byte[] bytes, int at) {
    return Integer.reverseBytes(i32le(bytes, at));
  }

  public static int i32le(byte[] bytes, int at) {
    return (int) INT.get(bytes, at);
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
