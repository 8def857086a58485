package io.hopwarden.input;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.concurrent.CompletableFuture;

/** Real named pipes, and threads that write to them. */
final class Pipes {
  interface Writer {
    void write(OutputStream out) throws IOException, InterruptedException;
  }

  private Pipes() {}

  static Path named(Path path) throws IOException {
    assumeTrue(Files.exists(Path.of("/usr/bin/mkfifo")), "mkfifo is not installed");
    new ProcessBuilder("/usr/bin/mkfifo", path.toString()).start().onExit().join();
    return path;
  }

  /** A new pipe through which these bytes come as fast as they are taken. */
  static Path of(Path path, byte[] bytes) throws IOException {
    return of(path, out -> out.write(bytes));
  }

  static Path of(Path path, Writer writer) throws IOException {
    connect(named(path), writer);
    return path;
  }

  static void connect(Path pipe, Writer writer) {
    var thread =
        new Thread(
            () -> {
              try (OutputStream out = Files.newOutputStream(pipe, StandardOpenOption.WRITE)) {
                writer.write(out);
              } catch (IOException e) {
                throw new UncheckedIOException(e);
              } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
              }
            });
    thread.setDaemon(true);
    thread.start();
  }

  /** Writes the first bytes, and the rest only once told to. */
  static Writer hanging(byte[] bytes, int first, CompletableFuture<?> resume) {
    return out -> {
      out.write(bytes, 0, first);
      resume.join();
      out.write(bytes, first, bytes.length - first);
    };
  }
}
