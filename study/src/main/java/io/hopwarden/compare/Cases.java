package io.hopwarden.compare;

import io.hopwarden.capture.InputException;
import io.hopwarden.features.LabelFile;
import io.hopwarden.truth.Truth;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds the labelled cases behind paths: each once, as given, and by name within a folder. */
public final class Cases {
  private static final Pattern ARCHIVE = Pattern.compile("(?i).*\\.(tar(\\.(xz|gz|zst))?|t[gx]z)");
  private static final Pattern TABLE = Pattern.compile("(?i).*\\.(csv|tsv|txt)");
  private static final String LABELS = "labels.csv";
  private static final String CAPTURES = "captures";

  private final List<Case> found = new ArrayList<>();
  private final Set<Path> seen = new HashSet<>();
  private final Consumer<String> notes;

  private Cases(Consumer<String> notes) {
    this.notes = notes;
  }

  public static List<Case> find(List<Path> paths, Consumer<String> notes) throws InputException {
    var cases = new Cases(notes);
    for (Path path : paths) {
      if (!cases.visit(path, true)) {
        throw new InputException(
            path
                + ": no labelled case here; give folders with a truth.json, tar archives of"
                + " such folders, a CSV file of labels, or a scenario");
      }
    }
    return List.copyOf(cases.found);
  }

  /** Says whether there is any case here. */
  private boolean visit(Path path, boolean named) throws InputException {
    String name = String.valueOf(path.getFileName());
    try {
      if (!named && !Files.exists(path)) {
        return false;
      }
      if (!seen.add(path.toRealPath())) {
        return true;
      }
      if (Files.isDirectory(path)) {
        return folder(path);
      } else if (ARCHIVE.matcher(name).matches() && Files.isRegularFile(path)) {
        found.add(new Case.Archived(path.toString(), path.toString()));
      } else if (named && name.equals(Truth.FILE_NAME)) {
        return visit(path.getParent() == null ? Path.of(".") : path.getParent(), true);
      } else if (named ? TABLE.matcher(name).matches() : name.equals(LABELS)) {
        return labels(path);
      } else {
        return false;
      }
      return true;
    } catch (IOException e) {
      throw InputException.of(path.toString(), e);
    }
  }

  private boolean folder(Path folder) throws IOException {
    Path captures = folder.resolve(CAPTURES);
    if (Files.exists(folder.resolve(Truth.FILE_NAME))) {
      Truth truth = Truth.read(folder.resolve(Truth.FILE_NAME));
      String path = (Files.isDirectory(captures) ? captures : folder).toString();
      found.add(new Case.Captured(folder.toString(), path, truth));
      return true;
    }
    if (Files.exists(folder.resolve(LABELS))) {
      return visit(folder.resolve(LABELS), false);
    }
    if (Files.isDirectory(captures)) {
      notes.accept(folder + ": has no " + Truth.FILE_NAME + ", so its captures are not scored");
    }
    boolean any = false;
    try (Stream<Path> entries = Files.list(folder)) {
      for (Path entry : entries.sorted().toList()) {
        String name = String.valueOf(entry.getFileName());
        if (unpackedBeside(entry)) {
          notes.accept(entry + ": passed over for the folder of the same name");
        } else if (!name.startsWith(".")) {
          any |= visit(entry, false);
        }
      }
    }
    return any;
  }

  /** Counted twice, a case would pass for two independent ones. */
  private static boolean unpackedBeside(Path archive) {
    String name = String.valueOf(archive.getFileName());
    var matcher = ARCHIVE.matcher(name);
    return matcher.matches()
        && Files.exists(
            archive
                .resolveSibling(name.substring(0, matcher.start(1) - 1))
                .resolve(Truth.FILE_NAME));
  }

  private boolean labels(Path csv) throws IOException {
    Map<Path, Truth> truths = LabelFile.read(csv, notes);
    for (var entry : truths.entrySet()) {
      Path run = entry.getKey().toString().isEmpty() ? Path.of(".") : entry.getKey();
      if (!Files.exists(run)) {
        throw new InputException(csv + ": names " + run + ", which does not exist");
      }
      // A table without a column of files speaks of the folder that it lies in.
      if (seen.add(run.toRealPath()) || entry.getValue().name().isEmpty()) {
        found.add(new Case.Captured(run.toString(), run.toString(), entry.getValue()));
      }
    }
    return !truths.isEmpty();
  }
}
