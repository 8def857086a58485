package io.hopwarden.input;

import io.hopwarden.capture.BlockStream;
import io.hopwarden.capture.CaptureReader;
import io.hopwarden.capture.Compression;
import io.hopwarden.capture.InputException;
import io.hopwarden.trace.Traces;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import org.jspecify.annotations.Nullable;

/**
 * Opens any number of inputs at once within a fixed budget of descriptors and memory. Past the
 * budget, a plain file is opened anew for each read, and a compressed one is unpacked into a
 * temporary file.
 */
final class Storage implements Closeable {
  /** Shared by the open files: 64 plain or gzip files, 8 of zstd or 2 of xz. */
  private static final int BUDGET = 64;

  private static final int ALL_BUFFERS = 32 << 20;
  private static final int MIN_BUFFER = 2 << 10;
  private static final int MAX_BUFFER = 128 << 10;

  private final Opener opener;
  private final int bufferSize;
  private final IdentityHashMap<CaptureReader, Integer> costs = new IdentityHashMap<>();
  private final IdentityHashMap<Input, Future<Spool.Copy>> copies = new IdentityHashMap<>();
  private final List<Spool> spools = new ArrayList<>();
  private @Nullable Spool overflow;
  private int spent;

  /** Gives the bytes of a file or stream. */
  interface Opener {
    InputStream open(Path path) throws IOException;
  }

  Storage(int inputs, Opener opener) {
    this.opener = opener;
    bufferSize = Math.max(MIN_BUFFER, Math.min(MAX_BUFFER, ALL_BUFFERS / Math.max(1, inputs)));
  }

  /** Lets a stream be opened again. It is copied on a thread, so that no pipe waits for another. */
  void keep(Input stream) throws InputException {
    Spool spool = newSpool(stream);
    var copying = new FutureTask<>(() -> spool.copy(unpack(stream.path())));
    var thread = new Thread(copying, "copying " + stream.name());
    thread.setDaemon(true);
    thread.start();
    copies.put(stream, copying);
  }

  /** Starts reading an input from its beginning. Give the reader back with {@link #release}. */
  CaptureReader open(Input input) throws InputException {
    try {
      Future<Spool.Copy> copy = copies.get(input);
      if (copy != null) {
        return reader(input, await(copy).open(), 0);
      }
      Compression.Unpacked plain = unpack(input.path());
      int cost = cost(plain.compression());
      if (spent + cost <= BUDGET) {
        return reader(input, plain, cost);
      }
      if (plain.compression() == Compression.NONE) {
        plain.close();
        return reader(input, reopening(input.path()), 0);
      }
      if (overflow == null) {
        overflow = newSpool(input);
      }
      copies.put(input, CompletableFuture.completedFuture(overflow.copy(plain)));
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
    for (Spool spool : spools) {
      spool.close();
    }
  }

  static InputStream bytesOf(Path path) throws IOException {
    return path.equals(Input.STANDARD_INPUT) ? System.in : Files.newInputStream(path);
  }

  private Compression.Unpacked unpack(Path path) throws IOException {
    return Compression.unpack(opener.open(path));
  }

  private static int cost(Compression compression) {
    return switch (compression) {
      case NONE, GZIP -> 1;
      case ZSTD -> BUDGET / 8;
      case XZ -> BUDGET / 2;
    };
  }

  private CaptureReader reader(Input input, InputStream plain, int cost) throws IOException {
    var reader = CaptureReader.open(input.name(), plain, bufferSize, Traces::open);
    costs.put(reader, cost);
    spent += cost;
    return reader;
  }

  private Spool newSpool(Input input) throws InputException {
    try {
      var spool = new Spool();
      spools.add(spool);
      return spool;
    } catch (IOException e) {
      throw InputException.of(input.name(), e);
    }
  }

  private static Spool.Copy await(Future<Spool.Copy> copying) throws IOException {
    try {
      return copying.get();
    } catch (ExecutionException e) {
      if (e.getCause() instanceof IOException failure) {
        throw failure;
      }
      throw new IllegalStateException(e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new InterruptedIOException("interrupted");
    }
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
