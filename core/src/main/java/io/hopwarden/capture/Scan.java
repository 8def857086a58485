package io.hopwarden.capture;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/** Searches text eight bytes at a time (Mycroft's test for a zero byte). */
public final class Scan {
  private static final VarHandle LONGS =
      MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
  private static final long ONES = 0x0101010101010101L;
  private static final long HIGH_BITS = 0x8080808080808080L;

  private Scan() {}

  /** The eight bytes from here on, the first lowest, of an array that has at least eight. */
  public static long word(byte[] bytes, int at) {
    int from = Math.min(at, bytes.length - Long.BYTES);
    return (long) LONGS.get(bytes, from) >>> (Byte.SIZE * (at - from));
  }

  /** Marks each byte of the word that is this ASCII character, by its highest bit. */
  public static long marks(long word, int wanted) {
    long difference = word ^ (ONES * wanted);
    return ~(((difference & ~HIGH_BITS) + ~HIGH_BITS) | difference) & HIGH_BITS;
  }

  /** How many bytes come before the first mark; eight if there is none. */
  public static int first(long marks) {
    return Long.numberOfTrailingZeros(marks) >>> 3;
  }

  /** Where this ASCII character first stands, or {@code end}. */
  public static int indexOf(byte[] bytes, int wanted, int start, int end) {
    long pattern = ONES * wanted;
    int at = start;
    for (int last = Math.min(end - 1, bytes.length - Long.BYTES); at <= last; at += Long.BYTES) {
      long word = (long) LONGS.get(bytes, at) ^ pattern;
      long zeros = (word - ONES) & ~word & HIGH_BITS;
      if (zeros != 0) {
        return Math.min(end, at + first(zeros));
      }
    }
    while (at < end && bytes[at] != wanted) {
      at++;
    }
    return Math.min(at, end);
  }
}
