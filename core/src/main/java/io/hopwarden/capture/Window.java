package io.hopwarden.capture;

import java.io.ByteArrayInputStream;
import java.io.Closeable;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.util.Arrays;

/** A buffer that slides over a stream, so that records are read in place. */
final class Window implements Closeable {
  byte[] bytes;

  /** Where the next unread byte lies in {@link #bytes}. */
  int at;

  /** The byte order of the numbers that this window reads. */
  boolean bigEndian;

  /** Where the bytes that have been read so far end. */
  int end;

  private final InputStream in;
  private long passed;
  private boolean brokenOff;

  Window(InputStream in, int size) {
    this.in = in;
    this.bytes = new byte[size];
  }

  /** Makes {@code count} bytes readable from {@link #at}, unless the stream ends first. */
  boolean has(int count) throws IOException {
    return end - at >= count || fill(count);
  }

  /** Passes over {@code count} bytes, unless the stream ends first. */
  boolean skip(long count) throws IOException {
    long left = count;
    while (left > 0 && has(1)) {
      int step = (int) Math.min(left, end - at);
      at += step;
      left -= step;
    }
    return left == 0;
  }

  /** Gives up what is unread, as a stream. */
  InputStream rest() {
    return new SequenceInputStream(new ByteArrayInputStream(bytes, at, end - at), in);
  }

  /** The place of the next unread byte in the stream. */
  long position() {
    return passed + at;
  }

  /** Whether the stream has ended with its compression unfinished. */
  boolean brokenOff() {
    return brokenOff;
  }

  int u16(int offset) {
    return bigEndian ? Wire.u16(bytes, at + offset) : Wire.u16le(bytes, at + offset);
  }

  int i32(int offset) {
    return bigEndian ? Wire.i32(bytes, at + offset) : Wire.i32le(bytes, at + offset);
  }

  long u32(int offset) {
    return Integer.toUnsignedLong(i32(offset));
  }

  long i64(int offset) {
    long bits = Wire.i64(bytes, at + offset);
    return bigEndian ? bits : Long.reverseBytes(bits);
  }

  /** Waits for no more than is needed, so that a live stream is never held up. */
  private boolean fill(int count) throws IOException {
    System.arraycopy(bytes, at, bytes, 0, end - at);
    passed += at;
    end -= at;
    at = 0;
    try {
      while (end < count && !brokenOff) {
        if (end == bytes.length) {
          bytes = Arrays.copyOf(bytes, Math.min(count, 2 * end));
        }
        int read = in.read(bytes, end, bytes.length - end);
        if (read < 0) {
          return false;
        }
        end += read;
      }
    } catch (EOFException e) {
      brokenOff = true;
    }
    return end >= count;
  }

  @Override
  public void close() throws IOException {
    in.close();
  }
}
