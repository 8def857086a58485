package io.hopwarden.input;

import static java.nio.file.StandardOpenOption.DELETE_ON_CLOSE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import io.hopwarden.capture.BlockStream;
import java.io.Closeable;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;

/** A temporary file that holds copies of streams, one after another, until it is closed. */
final class Spool implements Closeable {
  private final FileChannel file;

  /** Where a stream's bytes lie, and whether it was cut short. */
  record Copy(FileChannel file, long start, long end, boolean cut) {
    /** Gives the bytes again, and ends as the stream did. */
    InputStream open() {
      return new BlockStream() {
        private long at = start;

        @Override
        public int read(byte[] bytes, int offset, int length) throws IOException {
          if (at == end) {
            if (cut) {
              throw new EOFException();
            }
            return -1;
          }
          int count =
              file.read(ByteBuffer.wrap(bytes, offset, (int) Math.min(length, end - at)), at);
          at += Math.max(0, count);
          return count;
        }
      };
    }
  }

  Spool() throws IOException {
    try {
      file =
          FileChannel.open(Files.createTempFile("hopwarden", null), READ, WRITE, DELETE_ON_CLOSE);
    } catch (IOException e) {
      throw new IOException("a temporary file is needed, and cannot be made: " + e.getMessage(), e);
    }
  }

  /** Reads a stream to its end and closes it. */
  Copy copy(InputStream in) throws IOException {
    long start = file.position();
    boolean cut = false;
    try (in) {
      in.transferTo(Channels.newOutputStream(file));
    } catch (EOFException e) {
      cut = true;
    }
    return new Copy(file, start, file.position(), cut);
  }

  @Override
  public void close() throws IOException {
    file.close();
  }
}
