package io.hopwarden.input;

import io.hopwarden.capture.InputException;
import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;

/** Lists the files behind the paths of a run: each once, as given, and by name within a folder. */
final class Inputs {
  private final List<Input> found = new ArrayList<>();
  private final Set<Object> seen = new HashSet<>();
  private final List<Path> paths;
  private final Notes notes;

  private Inputs(List<Path> paths, Notes notes) {
    this.paths = paths;
    this.notes = notes;
  }

  static List<Input> find(List<Path> paths, Notes notes) throws InputException {
    var inputs = new Inputs(paths, notes);
    for (Path path : paths) {
      if (!path.equals(Input.STANDARD_INPUT)) {
        inputs.visit(path, false);
      } else if (inputs.seen.add(path)) {
        inputs.found.add(new Input("standard input", path, true, false));
      }
    }
    return inputs.found;
  }

  private void visit(Path path, boolean inFolder) throws InputException {
    String name = (inFolder && paths.size() == 1 ? paths.get(0).relativize(path) : path).toString();
    if (inFolder && Files.isSymbolicLink(path) && !Files.exists(path)) {
      notes.skipped(name + ": a link to nothing");
      return;
    }
    try {
      var attributes = Files.readAttributes(path, BasicFileAttributes.class);
      Object key = attributes.fileKey();
      if (inFolder && attributes.isOther()) {
        notes.skipped(name + ": not a regular file");
      } else if (!seen.add(key != null ? key : path.toRealPath())) {
        notes.skipped(name + ": already among the inputs");
      } else if (attributes.isDirectory()) {
        for (Path entry : entries(path)) {
          visit(entry, true);
        }
      } else {
        found.add(new Input(name, path, attributes.isOther(), inFolder));
      }
    } catch (IOException e) {
      throw InputException.of(name, e);
    }
  }

  private static Set<Path> entries(Path folder) throws IOException {
    var sorted = new TreeSet<Path>();
    try (var entries = Files.newDirectoryStream(folder)) {
      for (Path entry : entries) {
        sorted.add(entry);
      }
    } catch (DirectoryIteratorException e) {
      throw Objects.requireNonNull(e.getCause());
    }
    return sorted;
  }
}
