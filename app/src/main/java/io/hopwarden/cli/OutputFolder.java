package io.hopwarden.cli;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;

import io.hopwarden.capture.InputException;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.UUID;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import java.util.zip.CRC32C;
import java.util.zip.CheckedInputStream;

/**
 * A folder whose files are drafted out of sight and then moved into place together. A list of them
 * with their checksums stays in the folder, so the next run replaces exactly what this one wrote,
 * and nothing that a user has added or changed.
 */
final class OutputFolder implements AutoCloseable {
  private final Path folder;
  private final String listName;
  private final Collection<String> names;
  private final Path work;
  private final Thread onInterrupt = new Thread(this::discard);

  /** For simulated runs. */
  OutputFolder(Path folder, Collection<String> names) throws IOException {
    this(folder, ".hopwarden-files", names);
  }

  /**
   * Checks, before any work is done, that these names may be written at the folder's top. Each kind
   * of output has a list of its own, so that a report never replaces the runs that it is about.
   */
  OutputFolder(Path folder, String listName, Collection<String> names) throws IOException {
    this.folder = folder;
    this.listName = listName;
    this.names = names;
    boolean exists = Files.exists(folder, NOFOLLOW_LINKS);
    if (exists && !Files.isDirectory(folder)) {
      throw new InputException(folder + ": is not a folder");
    }
    String hidden = ".hopwarden-" + UUID.randomUUID();
    work = exists ? folder.resolve(hidden) : folder.resolveSibling(hidden);
    try {
      earlier();
      Files.createDirectories(draft());
    } catch (IOException e) {
      throw InputException.of(folder.toString(), e);
    }
    Runtime.getRuntime().addShutdownHook(onInterrupt);
  }

  /** Where to write. */
  Path draft() {
    return work.resolve("new");
  }

  synchronized void commit() throws IOException {
    try {
      var lines = new ArrayList<String>();
      for (Path file : files(draft())) {
        lines.add(line(draft(), file));
      }
      Files.write(draft().resolve(listName), lines);
      if (!Files.exists(folder)) {
        Files.move(draft(), folder, ATOMIC_MOVE);
        return;
      }
      for (String name : earlier()) {
        Files.move(folder.resolve(name), work.resolve(name), ATOMIC_MOVE);
      }
      Files.move(draft().resolve(listName), folder.resolve(listName), ATOMIC_MOVE);
      for (String name : names) {
        Files.move(draft().resolve(name), folder.resolve(name), ATOMIC_MOVE);
      }
    } catch (IOException e) {
      throw InputException.of(folder.toString(), e);
    }
  }

  /** The entries at the top that must go: an earlier run's, provided that they are all its own. */
  private Set<String> earlier() throws IOException {
    Path list = folder.resolve(listName);
    Set<String> lines = new HashSet<>(Files.exists(list) ? Files.readAllLines(list) : List.of());
    Set<String> tops = new TreeSet<>(names);
    lines.stream()
        .map(line -> line.replaceAll("^\\S* |/.*", ""))
        .filter(top -> top.matches("\\w[\\w.-]*"))
        .forEach(tops::add);
    tops.removeIf(top -> !Files.exists(folder.resolve(top), NOFOLLOW_LINKS));
    for (String top : tops) {
      for (Path file : files(folder.resolve(top))) {
        if (!Files.isRegularFile(file, NOFOLLOW_LINKS) || !lines.contains(line(folder, file))) {
          throw new InputException(
              file
                  + ": is in the way, and is not as an earlier run wrote it; move it, or name another folder");
        }
      }
    }
    return tops;
  }

  private static String line(Path root, Path file) throws IOException {
    try (var in = new CheckedInputStream(Files.newInputStream(file), new CRC32C())) {
      in.transferTo(OutputStream.nullOutputStream());
      return Long.toHexString(in.getChecksum().getValue())
          + " "
          + root.relativize(file).toString().replace('\\', '/');
    }
  }

  private static List<Path> files(Path root) throws IOException {
    return tree(root).stream().filter(path -> !Files.isDirectory(path, NOFOLLOW_LINKS)).toList();
  }

  /** Each folder comes after what it holds. Links are not followed. */
  private static List<Path> tree(Path root) throws IOException {
    try (Stream<Path> paths = Files.walk(root)) {
      return paths.sorted(Comparator.reverseOrder()).toList();
    } catch (UncheckedIOException e) {
      throw Objects.requireNonNull(e.getCause());
    }
  }

  private synchronized void discard() {
    try {
      // Under a new name it gets no more files from threads that are still at work.
      Path waste = Files.move(work, work.resolveSibling(work.getFileName() + "-old"));
      for (Path path : tree(waste)) {
        Files.delete(path);
      }
    } catch (IOException e) {
      // What remains is hidden and harms no later run, and there may be a worse fault to report.
    }
  }

  @Override
  public void close() {
    discard();
    try {
      Runtime.getRuntime().removeShutdownHook(onInterrupt);
    } catch (IllegalStateException e) {
      // The process is ending on a signal. The failures that this has caused are no news.
      LockSupport.park();
    }
  }
}
