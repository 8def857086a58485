package io.hopwarden.compare;

import io.hopwarden.capture.InputException;
import io.hopwarden.features.CaseFolder;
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

/** Finds the labelled cases behind paths: each once, as given, and by name within a folder. */
public final class Cases {
  private static final Pattern ARCHIVE = Pattern.compile("(?i).*\\.(tar(\\.(xz|gz|zst))?|t[gx]z)");
  private static final Pattern TABLE = Pattern.compile("(?i).*\\.(csv|tsv|txt)");
  private static final String LABELS = "labels.csv";
  private static final Pattern CAPTURE = Pattern.compile("(?i).*\\.(p?cap|pcapng|tr)(\\.\\w+)?");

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
        found.add(new Case.Archived(path.toString(), path));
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
    if (CaseFolder.is(folder)) {
      Truth truth = Truth.read(CaseFolder.truth(folder));
      found.add(new Case.Captured(folder.toString(), CaseFolder.captures(folder), truth));
      return true;
    }
    if (Files.exists(folder.resolve(LABELS))) {
      boolean any = visit(folder.resolve(LABELS), false);
      noteUnlisted(folder);
      return any;
    }
    boolean any = false;
    for (Path entry : CaseFolder.below(folder, notes)) {
      if (unpackedBeside(entry)) {
        notes.accept(entry + ": passed over for the folder of the same name");
      } else {
        any |= visit(entry, false);
      }
    }
    return any;
  }

  /** Those who list only their attackers would lose the clean runs, where false alarms show. */
  private void noteUnlisted(Path folder) throws InputException {
    List<Path> listed =
        found.stream()
            .filter(Case.Captured.class::isInstance)
            .map(run -> ((Case.Captured) run).path().toAbsolutePath().normalize())
            .toList();
    for (Path entry : CaseFolder.below(folder, unused -> {})) {
      Path place = entry.toAbsolutePath().normalize();
      if ((Files.isDirectory(entry) || CAPTURE.matcher(entry.toString()).matches())
          && listed.stream().noneMatch(run -> run.startsWith(place) || place.startsWith(run))) {
        notes.accept(entry + ": has no row in " + LABELS + ", so it is passed over");
      }
    }
  }

  /** Counted twice, a case would pass for two independent ones. */
  private static boolean unpackedBeside(Path archive) {
    String name = String.valueOf(archive.getFileName());
    var matcher = ARCHIVE.matcher(name);
    return matcher.matches()
        && CaseFolder.is(archive.resolveSibling(name.substring(0, matcher.start(1) - 1)));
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
        found.add(new Case.Captured(run.toString(), run, entry.getValue()));
      }
    }
    return !truths.isEmpty();
  }
}
