package io.hopwarden.capture;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.tukaani.xz.BasicArrayCache;
import org.tukaani.xz.XZInputStream;

/**
 * Unpacks xz. The library gives nothing of a chunk that is cut short, and a small file is a single
 * chunk. So a small file that is cut is unpacked twice more, filled up with zeros and with ones:
 * the true range code lies between the two, so whatever they agree on is right.
 */
final class XzStream extends BlockStream {
  /** Enough for {@code xz -9}. */
  private static final int MEMORY_KIB = 70 << 10;

  private static final int SMALL_FILE = 1 << 20;
  private static final int MAX_PACKED_CHUNK = 1 << 16;
  private static final int MAX_PLAIN_CHUNK = 1 << 21;

  private final ByteArrayOutputStream head = new ByteArrayOutputStream();
  private final InputStream packed;
  private final InputStream plain;
  private long delivered;
  private @Nullable InputStream salvaged;

  XzStream(InputStream packed) throws IOException {
    this.packed = packed;
    plain =
        open(
            new BlockStream() {
              @Override
              public int read(byte[] bytes, int offset, int length) throws IOException {
                int count = packed.read(bytes, offset, length);
                if (count > 0 && head.size() < SMALL_FILE) {
                  head.write(bytes, offset, count);
                }
                return count;
              }
            });
  }

  @Override
  public int read(byte[] bytes, int offset, int length) throws IOException {
    if (salvaged == null) {
      try {
        int count = plain.read(bytes, offset, length);
        delivered += Math.max(0, count);
        return count;
      } catch (EOFException e) {
        if (head.size() >= SMALL_FILE) {
          throw e;
        }
        byte[] low = rest((byte) 0);
        int agreed = Arrays.mismatch(low, rest((byte) -1));
        salvaged = new ByteArrayInputStream(low, 0, agreed < 0 ? low.length : agreed);
      }
    }
    if (salvaged.available() == 0) {
      throw new EOFException();
    }
    return salvaged.read(bytes, offset, length);
  }

  @Override
  public void close() throws IOException {
    try (packed) {
      plain.close();
    }
  }

  /** What follows the bytes delivered so far if the file goes on with {@code filler}. */
  private byte[] rest(byte filler) throws IOException {
    plain.close(); // frees its dictionary
    byte[] filled = Arrays.copyOf(head.toByteArray(), head.size() + MAX_PACKED_CHUNK);
    Arrays.fill(filled, head.size(), filled.length, filler);
    var rest = new ByteArrayOutputStream();
    try (InputStream again = open(new ByteArrayInputStream(filled))) {
      again.skipNBytes(delivered);
      for (int next; rest.size() < 2 * MAX_PLAIN_CHUNK && (next = again.read()) >= 0; ) {
        rest.write(next);
      }
    } catch (IOException expected) {
      // The filler soon stops making sense.
    }
    return rest.toByteArray();
  }

  private static InputStream open(InputStream packed) throws IOException {
    return new XZInputStream(packed, MEMORY_KIB, BasicArrayCache.getInstance());
  }
}
