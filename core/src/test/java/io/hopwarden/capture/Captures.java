package io.hopwarden.capture;

import static java.nio.ByteOrder.LITTLE_ENDIAN;

import com.github.luben.zstd.ZstdOutputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.zip.GZIPOutputStream;
import org.tukaani.xz.LZMA2Options;
import org.tukaani.xz.XZOutputStream;

/** Builds capture files. */
public final class Captures {
  private Captures() {}

  /** A frame to be written, of which {@code bytes} may be only the start. */
  @SuppressWarnings("ArrayRecordComponent") // never compared
  public record Stamped(long nanos, byte[] bytes, int originalLength) {
    public Stamped(long nanos, byte[] bytes) {
      this(nanos, bytes, bytes.length);
    }

    public Stamped at(long otherNanos) {
      return new Stamped(otherNanos, bytes, originalLength);
    }

    public Stamped snapped(int length) {
      byte[] kept = Arrays.copyOf(bytes, Math.min(length, bytes.length));
      return new Stamped(nanos, kept, originalLength);
    }
  }

  /** Little-endian, with nanoseconds. */
  public static byte[] pcap(int linkType, List<Stamped> frames) {
    return pcap(LITTLE_ENDIAN, 0xa1b23c4d, linkType, frames);
  }

  static byte[] pcap(ByteOrder order, int magic, int linkType, List<Stamped> frames) {
    var out = new ByteArrayOutputStream();
    out.writeBytes(
        join(ints(order, magic), shorts(order, 2, 4), ints(order, 0, 0, 65535, linkType)));
    for (Stamped frame : frames) {
      int seconds = (int) (frame.nanos / 1_000_000_000);
      int fraction = (int) (frame.nanos % 1_000_000_000) / (magic == 0xa1b23c4d ? 1 : 1000);
      out.writeBytes(ints(order, seconds, fraction, frame.bytes.length, frame.originalLength));
      out.writeBytes(new byte[magic == 0xa1b2cd34 ? 8 : 0]);
      out.writeBytes(frame.bytes);
    }
    return out.toByteArray();
  }

  public static byte[] section(ByteOrder order) {
    return block(
        order, 0x0a0d0d0a, ints(order, 0x1a2b3c4d), shorts(order, 1, 0), ints(order, -1, -1));
  }

  public static byte[] describeInterface(ByteOrder order, int linkType, byte[]... options) {
    return block(order, 1, shorts(order, linkType, 0), ints(order, 0), join(options));
  }

  public static byte[] option(ByteOrder order, int code, byte[] value) {
    return join(shorts(order, code, value.length), padded(value));
  }

  public static byte[] packet(ByteOrder order, int interfaceId, long ticks, byte[] frame) {
    int high = (int) (ticks >>> 32);
    return block(
        order, 6, ints(order, interfaceId, high, (int) ticks, frame.length, frame.length), frame);
  }

  public static byte[] block(ByteOrder order, int type, byte[]... parts) {
    byte[] body = padded(join(parts));
    return join(ints(order, type, body.length + 12), body, ints(order, body.length + 12));
  }

  public static byte[] compress(Compression compression, byte[] plain) throws IOException {
    var packed = new ByteArrayOutputStream();
    try (OutputStream out =
        switch (compression) {
          case NONE -> packed;
          case GZIP -> new GZIPOutputStream(packed);
          case XZ -> new XZOutputStream(packed, new LZMA2Options(0));
          case ZSTD -> new ZstdOutputStream(packed).setChecksum(true);
        }) {
      out.write(plain);
    }
    return packed.toByteArray();
  }

  /** Takes hex digits with spaces anywhere. */
  public static byte[] hex(String digits) {
    return HexFormat.of().parseHex(digits.replace(" ", ""));
  }

  public static byte[] join(byte[]... parts) {
    var out = new ByteArrayOutputStream();
    for (byte[] part : parts) {
      out.writeBytes(part);
    }
    return out.toByteArray();
  }

  public static byte[] padded(byte[] bytes) {
    return Arrays.copyOf(bytes, (bytes.length + 3) & ~3);
  }

  public static byte[] ints(ByteOrder order, int... values) {
    var buffer = ByteBuffer.allocate(4 * values.length).order(order);
    buffer.asIntBuffer().put(values);
    return buffer.array();
  }

  public static byte[] shorts(ByteOrder order, int... values) {
    var buffer = ByteBuffer.allocate(2 * values.length).order(order);
    for (int value : values) {
      buffer.putShort((short) value);
    }
    return buffer.array();
  }
}
