package io.hopwarden.capture;

import com.github.luben.zstd.ZstdInputStreamNoFinalizer;
import java.io.EOFException;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PushbackInputStream;
import java.util.Arrays;
import java.util.Locale;
import java.util.zip.GZIPInputStream;
import org.jspecify.annotations.Nullable;

/** The ways in which an input may be packed, told apart by their first bytes. */
public enum Compression {
  NONE,
  GZIP,
  XZ,
  ZSTD;

  /** RFC 1952, section 2.3.1, with the method, which is always deflate. */
  private static final int GZIP_MAGIC = 0x1f8b08;

  private static final int XZ_MAGIC = 0xfd377a58;

  /** RFC 8878, section 3.1. Parallel compressors begin with a skippable frame. */
  private static final int ZSTD_MAGIC = 0x28b52ffd;

  private static final int ZSTD_SKIPPABLE_MAGIC = 0x502a4d18;
  private static final int ZSTD_SKIPPABLE_MASK = 0xf0ffffff;

  private static final int STEP = 16 * 1024;

  /** Gives the plain bytes of a stream, which it closes with itself. */
  public static Unpacked unpack(InputStream in) throws IOException {
    var packed = new Packed(in);
    try {
      byte[] head = packed.readNBytes(Integer.BYTES);
      packed.unread(head);
      return new Unpacked(of(Wire.i32(Arrays.copyOf(head, Integer.BYTES), 0)), packed);
    } catch (IOException e) {
      in.close();
      throw e;
    }
  }

  private static Compression of(int magic) {
    if (magic == ZSTD_MAGIC || (magic & ZSTD_SKIPPABLE_MASK) == ZSTD_SKIPPABLE_MAGIC) {
      return ZSTD;
    }
    return magic >>> Byte.SIZE == GZIP_MAGIC ? GZIP : magic == XZ_MAGIC ? XZ : NONE;
  }

  /** Plain bytes. Reading throws {@link EOFException} where compressed data is cut short. */
  public static final class Unpacked extends BlockStream {
    private final Compression compression;
    private final Packed packed;
    private @Nullable InputStream plain;

    private Unpacked(Compression compression, Packed packed) {
      this.compression = compression;
      this.packed = packed;
    }

    public Compression compression() {
      return compression;
    }

    @Override
    public int read(byte[] bytes, int offset, int length) throws IOException {
      if (compression == NONE) {
        return packed.read(bytes, offset, length);
      }
      String name = compression.name().toLowerCase(Locale.ROOT);
      try {
        if (plain == null) {
          plain = Codecs.open(compression, packed);
        }
        // A codec that fails loses what it had unpacked in that call.
        return plain.read(bytes, offset, Math.min(length, STEP));
      } catch (IOException e) {
        throw packed.ended ? new EOFException() : new IOException(name + ": " + e.getMessage(), e);
      } catch (LinkageError e) {
        throw new IOException(
            "the " + name + " library cannot be loaded; unpack the file first", e);
      }
    }

    @Override
    public void close() throws IOException {
      (plain == null ? packed : plain).close();
    }
  }

  /** Apart, so that plain input loads none of these libraries. */
  private static final class Codecs {
    static InputStream open(Compression compression, InputStream in) throws IOException {
      return switch (compression) {
        case NONE -> in;
        case GZIP -> new GZIPInputStream(neverDrained(in), STEP);
        case XZ -> new XzStream(in);
        case ZSTD -> new ZstdInputStreamNoFinalizer(in);
      };
    }

    /** The JDK looks for a further gzip member only if bytes are available at that instant. */
    private static InputStream neverDrained(InputStream packed) {
      return new FilterInputStream(packed) {
        @Override
        public int available() {
          return 1;
        }
      };
    }
  }

  /** Remembers having reached its end, which tells data that is cut from data that is damaged. */
  private static final class Packed extends PushbackInputStream {
    boolean ended;

    Packed(InputStream in) {
      super(in, Integer.BYTES);
    }

    @Override
    public int read() throws IOException {
      return noting(super.read());
    }

    @Override
    public int read(byte[] bytes, int offset, int length) throws IOException {
      return noting(super.read(bytes, offset, length));
    }

    @Override
    public int available() {
      return 0;
    }

    private int noting(int result) {
      ended |= result < 0;
      return result;
    }
  }
}
