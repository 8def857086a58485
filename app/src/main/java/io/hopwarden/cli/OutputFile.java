package io.hopwarden.cli;

import static java.nio.file.FileVisitOption.FOLLOW_LINKS;
import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.WRITE;

import io.hopwarden.capture.InputException;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.UUID;
import java.util.stream.Stream;

/** A file that appears whole or not at all, and never in the place of an input. */
final class OutputFile {
  /** What a file holds. It may close the stream. */
  interface Content {
    void writeTo(OutputStream out) throws IOException;
  }

  private final Path path;

  private OutputFile(Path path) {
    this.path = path;
  }

  /** Checks the place before any work is done. */
  static OutputFile of(Path path, String extension, List<Path> inputs) throws IOException {
    // Where an option's value was forgotten, the first capture would be taken for it.
    if (!path.toString().toLowerCase(Locale.ROOT).endsWith(extension)) {
      throw new InputException(path + ": the name of this output must end in " + extension);
    }
    if (!Files.isDirectory(path.resolveSibling("."))) {
      throw new InputException(path + ": its folder does not exist");
    }
    if (Files.exists(path)) {
      if (!Files.isRegularFile(path)) {
        throw new InputException(path + ": is not a regular file");
      }
      for (Path input : inputs) {
        if (holds(input.toString().equals("-") ? Path.of("/dev/stdin") : input, path)) {
          throw new InputException(path + ": is one of the inputs; write the output elsewhere");
        }
      }
    }
    return new OutputFile(path);
  }

  private static boolean holds(Path input, Path file) throws IOException {
    if (!Files.exists(input)) {
      return false;
    }
    try (Stream<Path> entries = Files.walk(input, FOLLOW_LINKS)) {
      for (Path entry : entries.filter(Files::isRegularFile).toList()) {
        if (Files.isSameFile(entry, file)) {
          return true;
        }
      }
      return false;
    } catch (UncheckedIOException e) {
      throw InputException.of(input.toString(), Objects.requireNonNull(e.getCause()));
    }
  }

  void write(byte[] content) throws IOException {
    write(out -> out.write(content));
  }

  void write(Content content) throws IOException {
    Path draft = path.resolveSibling(".hopwarden-" + UUID.randomUUID());
    try {
      draft.toFile().deleteOnExit();
      try (var out = new BufferedOutputStream(Files.newOutputStream(draft, CREATE_NEW))) {
        content.writeTo(out);
      }
      try (var written = FileChannel.open(draft, WRITE)) {
        written.force(true);
      }
      Files.move(draft, path, ATOMIC_MOVE);
    } catch (IOException e) {
      throw InputException.of(path.toString(), e);
    } finally {
      Files.deleteIfExists(draft);
    }
  }
}
