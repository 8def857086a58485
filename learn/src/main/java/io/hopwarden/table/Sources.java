package io.hopwarden.table;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.file.FileVisitOption.FOLLOW_LINKS;

import io.hopwarden.capture.Compression;
import io.hopwarden.capture.InputException;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.ProviderNotFoundException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds the files behind some paths, and hands each to the reader of its kind. */
final class Sources {
  /** What data sets and desktops put beside tables. */
  private static final Pattern STRAY =
      Pattern.compile(
          "(?i)(\\.|~\\$|readme|licen[cs]e|sha\\d+sums|md5sums).*|.*\\.(md|names|pdf|html?|md5|h|ini|db)");

  private final List<String> notes = new ArrayList<>();
  private final Delimited delimited;
  private final Traces traces = new Traces();

  private Sources(Set<String> verbatim) {
    delimited = new Delimited(verbatim, notes);
  }

  static Table read(List<Path> paths, Set<String> verbatim) throws InputException {
    var sources = new Sources(verbatim);
    for (Path path : paths) {
      try {
        sources.add(path);
      } catch (IOException e) {
        throw InputException.of(path.toString(), e);
      } catch (UncheckedIOException e) {
        throw InputException.of(path.toString(), Objects.requireNonNull(e.getCause()));
      }
    }
    String name = paths.get(0) + (paths.size() > 1 ? " and " + (paths.size() - 1) + " more" : "");
    Table table = sources.delimited.table(name);
    if (!sources.traces.isEmpty()) {
      if (table.rows() > 0) {
        throw table.refuse("holds both tables and call traces");
      }
      return sources.traces.table(name, sources.notes);
    }
    if (table.rows() == 0) {
      throw table.refuse("has no rows of data");
    }
    return table;
  }

  private void add(Path path) throws IOException {
    if (Files.isDirectory(path)) {
      walk(path, "");
    } else if (Files.isRegularFile(path) && isZip(path)) {
      try (FileSystem zip = FileSystems.newFileSystem(path)) {
        if (Files.exists(zip.getPath("xl")) || Files.exists(zip.getPath("content.xml"))) {
          throw new InputException(path + ": is a workbook; save its sheet as CSV");
        }
        walk(zip.getPath("/"), path.toString());
      } catch (ProviderNotFoundException e) {
        throw new InputException(path + ": the zip archive is damaged or cut short");
      }
    } else {
      file(path, path.toString());
    }
  }

  private static boolean isZip(Path file) throws IOException {
    try (InputStream in = Files.newInputStream(file)) {
      return new String(in.readNBytes(4), ISO_8859_1).equals("PK\3\4");
    }
  }

  private void walk(Path folder, String archive) throws IOException {
    try (Stream<Path> entries = Files.walk(folder, FOLLOW_LINKS)) {
      for (Path file : entries.filter(Files::isRegularFile).sorted().toList()) {
        if (STRAY.matcher(file.getFileName().toString()).matches()) {
          notes.add(archive + file + ": skipped, as it is not a table");
        } else {
          file(file, archive + file);
        }
      }
    }
  }

  private void file(Path file, String name) throws InputException {
    try (InputStream in =
        Compression.unpack(name.equals("-") ? System.in : Files.newInputStream(file))) {
      byte[] head = in.readNBytes(Layout.HEAD_BYTES);
      if (Traces.isTrace(head)) {
        traces.add(file, name, head, in);
      } else {
        delimited.add(name, head, in);
      }
    } catch (EOFException e) {
      throw new InputException(name + ": the compressed data is cut short");
    } catch (IOException e) {
      throw InputException.of(name, e);
    }
  }
}
