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
import java.util.zip.CRC32C;

/**
 * A folder for the files of one report. It lists them with their checksums, so that the next
 * replaces only those, and none that a user has edited.
 */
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
    var report = new ReportFolder(folder);
    report.earlier();
    return report;
  }

  /** The names of the last report's files that are still there. */
  private Set<String> earlier() throws IOException {
    List<String> lines = listed();
    var names = new TreeSet<String>();
    for (String line : lines) {
      String name = line.substring(line.indexOf(' ') + 1);
      Path file = folder.resolve(name);
      if (name.matches("[a-z0-9-]+\\.[a-z]+") && Files.isRegularFile(file)) {
        if (!lines.contains(line(name, Files.readAllBytes(file)))) {
          throw new InputException(
              file + ": has been edited since it was written; move it, or name another folder");
        }
        names.add(name);
      }
    }
    return names;
  }

  void write(Map<String, String> files) throws IOException {
    try {
      Files.createDirectories(folder);
      Set<String> ours = earlier();
      for (String name : files.keySet()) {
        if (ours.add(name) && Files.exists(folder.resolve(name), NOFOLLOW_LINKS)) {
          throw new InputException(folder.resolve(name) + ": is in the way, and is not a report's");
        }
      }
      List<String> lines =
          files.entrySet().stream()
              .map(file -> line(file.getKey(), file.getValue().getBytes(UTF_8)))
              .toList();
      // An interruption leaves files of both reports.
      list(Stream.concat(listed().stream(), lines.stream()).toList());
      for (String name : ours) {
        String content = files.get(name);
        if (content == null) {
          Files.deleteIfExists(folder.resolve(name));
        } else {
          write(name, content);
        }
      }
      list(lines);
    } catch (IOException e) {
      throw InputException.of(folder.toString(), e);
    }
  }

  private static String line(String name, byte[] content) {
    var checksum = new CRC32C();
    checksum.update(content);
    return Long.toHexString(checksum.getValue()) + " " + name;
  }

  private List<String> listed() throws IOException {
    Path list = folder.resolve(LIST);
    return Files.exists(list) ? Files.readAllLines(list) : List.of();
  }

  private void list(List<String> lines) throws IOException {
    write(LIST, String.join("\n", lines) + "\n");
  }

  private void write(String name, String content) throws IOException {
    OutputFile.of(folder.resolve(name), name, List.of()).write(content.getBytes(UTF_8));
  }
}
