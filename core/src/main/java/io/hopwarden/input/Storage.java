package io.hopwarden.input;

import static java.nio.file.StandardOpenOption.DELETE_ON_CLOSE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import io.hopwarden.capture.BlockStream;
import io.hopwarden.capture.CaptureReader;
import io.hopwarden.capture.Compression;
import io.hopwarden.capture.InputException;
import java.io.Closeable;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.IdentityHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Opens any number of inputs at once within a fixed budget of descriptors and memory. Past the
 * budget, a plain file is opened anew for each read, and a compressed one is unpacked into a
 * temporary file. A stream among several inputs goes there too, because it is read twice.
 */
final class Storage implements Closeable {
  /** Shared by the open files: 64 plain or gzip files, 8 of zstd or 2 of xz. */
  private static final int BUDGET = 64;

  private static final int ALL_BUFFERS = 32 << 20;
  private static final int MIN_BUFFER = 2 << 10;
  private static final int MAX_BUFFER = 128 << 10;

  private final boolean rereads;
  private final int bufferSize;
  private final IdentityHashMap<CaptureReader, Integer> costs = new IdentityHashMap<>();
  private final IdentityHashMap<Input, Extent> copies = new IdentityHashMap<>();
  private int spent;
  private @Nullable FileChannel spool;

  /** Where in the temporary file an input's plain bytes lie, and whether they were cut short. */
  private record Extent(FileChannel file, long start, long end, boolean cut) {}

  Storage(int inputs) {
    rereads = inputs > 1;
    bufferSize = Math.max(MIN_BUFFER, Math.min(MAX_BUFFER, ALL_BUFFERS / Math.max(1, inputs)));
  }

  /** Starts reading an input from its beginning. Give the reader back with {@link #release}. */
  CaptureReader open(Input input) throws InputException {
    try {
      Extent copy = copies.get(input);
      if (copy != null) {
        return reader(input, read(copy), 0);
      }
      Path path = input.path();
      var plain =
          Compression.unpack(
              path.equals(Input.STANDARD_INPUT) ? System.in : Files.newInputStream(path));
      int cost = cost(plain.compression());
      if (spent + cost <= BUDGET && !(input.stream() && rereads)) {
        return reader(input, plain, cost);
      }
      try (plain) {
        if (plain.compression() == Compression.NONE && !input.stream()) {
          return reader(input, reopening(path), 0);
        }
        copies.put(input, copy(plain));
      }
      return open(input);
    } catch (IOException e) {
      throw InputException.of(input.name(), e);
    }
  }

  void release(CaptureReader reader) throws IOException {
    spent -= costs.getOrDefault(reader, 0);
    costs.remove(reader);
    reader.close();
  }

  @Override
  public void close() throws IOException {
    for (CaptureReader reader : costs.keySet()) {
      reader.close();
    }
    if (spool != null) {
      spool.close();
    }
  }

  private static int cost(Compression compression) {
    return switch (compression) {
      case NONE, GZIP -> 1;
      case ZSTD -> BUDGET / 8;
      case XZ -> BUDGET / 2;
    };
  }

  private CaptureReader reader(Input input, InputStream plain, int cost) throws IOException {
    var reader = CaptureReader.open(input.name(), plain, bufferSize);
    costs.put(reader, cost);
    spent += cost;
    return reader;
  }

  private Extent copy(InputStream plain) throws IOException {
    if (spool == null) {
      spool = temporaryFile();
    }
    long start = spool.position();
    boolean cut = false;
    try {
      plain.transferTo(Channels.newOutputStream(spool));
    } catch (EOFException e) {
      cut = true;
    }
    return new Extent(spool, start, spool.position(), cut);
  }

  private static FileChannel temporaryFile() throws IOException {
    try {
      return FileChannel.open(
          Files.createTempFile("hopwarden", null), READ, WRITE, DELETE_ON_CLOSE);
    } catch (IOException e) {
      throw new IOException("needs a temporary file, but cannot create " + e.getMessage(), e);
    }
  }

  private static InputStream read(Extent extent) {
    return new BlockStream() {
      private long at = extent.start;

      @Override
      public int read(byte[] bytes, int offset, int length) throws IOException {
        if (at == extent.end) {
          if (extent.cut) {
            throw new EOFException();
          }
          return -1;
        }
        int wanted = (int) Math.min(length, extent.end - at);
        int count = extent.file.read(ByteBuffer.wrap(bytes, offset, wanted), at);
        at += Math.max(0, count);
        return count;
      }
    };
  }

  private static InputStream reopening(Path path) {
    return new BlockStream() {
      private long at;

      @Override
      public int read(byte[] bytes, int offset, int length) throws IOException {
        try (var file = FileChannel.open(path)) {
          int count = file.read(ByteBuffer.wrap(bytes, offset, length), at);
          at += Math.max(0, count);
          return count;
        }
      }
    };
  }
}
