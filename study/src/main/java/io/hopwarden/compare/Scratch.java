package io.hopwarden.compare;

import java.io.Closeable;
import java.io.IOException;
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

  static {
    Runtime.getRuntime().addShutdownHook(new Thread(() -> OPEN.forEach(Scratch::close)));
  }

  final Path folder;
  private volatile @Nullable Process process;

  Scratch() throws IOException {
    folder = Files.createTempDirectory("hopwarden-");
    OPEN.add(this);
  }

  Process start(ProcessBuilder command) throws IOException {
    Process started = command.start();
    process = started;
    return started;
  }

  @Override
  public void close() {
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
