package io.hopwarden.compare;

import java.io.Closeable;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A temporary folder, and perhaps a process at work in it. Neither outlives Ctrl-C. */
final class Scratch implements Closeable {
  private static final Set<Scratch> OPEN = ConcurrentHashMap.newKeySet();

  private static volatile boolean exiting;

  static {
    Runtime.getRuntime().addShutdownHook(new Thread(Scratch::exit));
  }

  final Path folder;
  private volatile @Nullable Process process;

  Scratch() throws IOException {
    stopIfExiting();
    folder = Files.createTempDirectory("hopwarden-");
    OPEN.add(this);
  }

  Process start(ProcessBuilder command) throws IOException {
    Process started = command.start();
    process = started;
    return started;
  }

  /** Work whose files were taken from under it must not pass for a result. */
  @Override
  public void close() throws InterruptedIOException {
    clear();
    stopIfExiting();
  }

  private static void exit() {
    exiting = true;
    OPEN.forEach(Scratch::clear);
  }

  private static void stopIfExiting() throws InterruptedIOException {
    if (exiting) {
      throw new InterruptedIOException("interrupted");
    }
  }

  private void clear() {
    Process running = process;
    if (running != null) {
      // Once the parent is gone, its children can no longer be found.
      var children = running.descendants().toList();
      running.destroyForcibly();
      children.forEach(ProcessHandle::destroyForcibly);
    }
    try (Stream<Path> paths = Files.walk(folder)) {
      paths.sorted(Comparator.reverseOrder()).forEach(path -> path.toFile().delete());
    } catch (IOException | UncheckedIOException ignored) {
      // What is left in the temporary folder is not worth a result.
    }
    OPEN.remove(this);
  }
}
