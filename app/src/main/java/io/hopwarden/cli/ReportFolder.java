package io.hopwarden.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import io.hopwarden.capture.InputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/** A folder for the files of one report. It lists them, so that the next replaces only those. */
final class ReportFolder {
  private static final String LIST = ".hopwarden-report";

  private final Path folder;

  private ReportFolder(Path folder) {
    this.folder = folder;
  }

  /** Checks the place before any work is done. */
  static ReportFolder of(Path folder) throws IOException {
    if (Files.isDirectory(folder)) {
      try (Stream<Path> entries = Files.list(folder)) {
        if (!Files.exists(folder.resolve(LIST)) && entries.findAny().isPresent()) {
          throw new InputException(folder + ": holds other files; name a new or empty folder");
        }
      } catch (IOException e) {
        throw InputException.of(folder.toString(), e);
      }
    } else if (Files.exists(folder, NOFOLLOW_LINKS)) {
      throw new InputException(folder + ": is not a folder");
    } else if (!Files.isDirectory(folder.resolveSibling("."))) {
      throw new InputException(folder + ": the folder above it does not exist");
    }
    if (!Files.isWritable(Files.exists(folder) ? folder : folder.resolveSibling("."))) {
      throw new InputException(folder + ": permission denied");
    }
    return new ReportFolder(folder);
  }

  void write(Map<String, String> files) throws IOException {
    try {
      Path list = Files.createDirectories(folder).resolve(LIST);
      var ours = new TreeSet<>(Files.exists(list) ? Files.readAllLines(list) : List.of());
      ours.removeIf(name -> !name.matches("[a-z0-9-]+\\.[a-z]+"));
      for (String name : files.keySet()) {
        if (ours.add(name) && Files.exists(folder.resolve(name), NOFOLLOW_LINKS)) {
          throw new InputException(folder.resolve(name) + ": is in the way, and is not a report's");
        }
      }
      list(ours);
      for (String name : ours) {
        String content = files.get(name);
        if (content == null) {
          Files.deleteIfExists(folder.resolve(name));
        } else {
          write(name, content);
        }
      }
      list(files.keySet());
    } catch (IOException e) {
      throw InputException.of(folder.toString(), e);
    }
  }

  private void list(Set<String> names) throws IOException {
    write(LIST, String.join("\n", names) + "\n");
  }

  private void write(String name, String content) throws IOException {
    OutputFile.of(folder.resolve(name), name, List.of()).write(content.getBytes(UTF_8));
  }
}
