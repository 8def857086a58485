package io.hopwarden.features;

import io.hopwarden.capture.InputException;
import io.hopwarden.truth.Truth;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Sorts paths into runs, and gives each run its truth. */
public final class Captures {
  private Captures() {}

  /** A case folder, wherever it lies under a path, is a run of its own and brings its truth. */
  public static List<Capture> find(List<Path> paths, boolean each, Consumer<String> notes)
      throws InputException {
    var runs = new ArrayList<Capture>();
    var together = new ArrayList<Path>();
    for (Path path : paths) {
      var passedOver = new ArrayList<String>();
      List<Path> cases = cases(path, new HashSet<>(), passedOver::add);
      for (Path folder : cases) {
        Path truth = CaseFolder.truth(folder);
        runs.add(Capture.unlabelled(List.of(folder)).labelled(Truth.read(truth), truth));
      }
      if (!cases.isEmpty()) {
        passedOver.forEach(notes);
      } else if (each) {
        runs.add(Capture.unlabelled(List.of(path)));
      } else {
        together.add(path);
      }
    }
    if (!together.isEmpty()) {
      runs.add(Capture.unlabelled(together));
    }
    // The same run under two names would land on both sides of a split by run.
    var seen = new HashSet<Path>();
    return runs.stream().filter(run -> seen.add(real(run.paths().get(0)))).toList();
  }

  private static List<Path> cases(Path path, Set<Path> seen, Consumer<String> notes)
      throws InputException {
    if (!Files.isDirectory(path) || !seen.add(real(path))) {
      return List.of();
    } else if (CaseFolder.is(path)) {
      return List.of(path);
    }
    var cases = new ArrayList<Path>();
    for (Path entry : CaseFolder.below(path, notes)) {
      cases.addAll(cases(entry, seen, notes));
    }
    return cases;
  }

  /** What to read: of a case folder, its captures alone. */
  static List<Path> inputs(Capture run) {
    return run.paths().stream()
        .map(path -> CaseFolder.is(path) ? CaseFolder.captures(path) : path)
        .toList();
  }

  /** Labels the runs from a {@code truth.json}, or from a table that {@link LabelFile} reads. */
  public static List<Capture> labelled(List<Capture> runs, Path file, Consumer<String> notes)
      throws InputException {
    Map<Path, Truth> truths =
        file.toString().toLowerCase(Locale.ROOT).endsWith(".json")
            ? Map.of(LabelFile.ANY_FILE, Truth.read(file))
            : LabelFile.readAsWritten(file, notes);
    Truth forAll = truths.get(LabelFile.ANY_FILE);
    if (forAll != null) {
      if (runs.size() > 1) {
        notes.accept(file + ": names no file, so it labels all " + runs.size() + " runs alike");
      }
      return runs.stream().map(run -> run.labelled(forAll, file)).toList();
    }
    Map<Capture, List<Truth.Node>> attackers = assign(runs, truths, file);
    var labelled = new ArrayList<Capture>();
    for (Capture run : runs) {
      List<Truth.Node> own = attackers.get(run);
      if (own == null && run.truth().isPresent()) {
        labelled.add(run);
        continue;
      } else if (own == null) {
        notes.accept(file + ": has no row for " + run.name() + ", so that run is all normal");
      }
      labelled.add(run.labelled(Truth.of(run.name(), own == null ? List.of() : own), file));
    }
    return labelled;
  }

  private static Map<Capture, List<Truth.Node>> assign(
      List<Capture> runs, Map<Path, Truth> truths, Path table) throws InputException {
    var attackers = new LinkedHashMap<Capture, List<Truth.Node>>();
    var unmatched = new ArrayList<Path>();
    for (var entry : truths.entrySet()) {
      List<Capture> matches = matches(runs, entry.getKey(), table);
      if (matches.size() > 1) {
        throw new InputException(
            "%s: '%s' fits both %s and %s; give more of its path"
                .formatted(table, entry.getKey(), matches.get(0).name(), matches.get(1).name()));
      } else if (matches.isEmpty()) {
        unmatched.add(entry.getKey());
      } else {
        List<Truth.Node> own = entry.getValue().nodes();
        List<Truth.Node> earlier = attackers.put(matches.get(0), own);
        if (earlier != null && !Set.copyOf(earlier).equals(Set.copyOf(own))) {
          throw new InputException(
              ("%s: '%s' has other attackers than a file before it, but both are read as one run;"
                      + " if they are separate runs, list them after --each")
                  .formatted(table, entry.getKey()));
        }
      }
    }
    for (Path name : unmatched) {
      // One table may serve a whole collection, of which only a part is asked for.
      if (attackers.size() < runs.size() || !Files.exists(table.resolveSibling(name))) {
        throw new InputException(table + ": the file '" + name + "' is none of the inputs");
      }
    }
    return attackers;
  }

  /** By its place beside the table; failing that, by how an input's path ends. */
  private static List<Capture> matches(List<Capture> runs, Path name, Path table) {
    Path place = absolute(table.resolveSibling(name));
    List<Capture> exact =
        runs.stream()
            .filter(
                run ->
                    Files.exists(place)
                        && paths(run)
                            .anyMatch(path -> place.startsWith(path) || holds(place, path)))
            .toList();
    return !exact.isEmpty()
        ? exact
        : runs.stream().filter(run -> paths(run).anyMatch(path -> isNamed(path, name))).toList();
  }

  private static boolean holds(Path folder, Path input) {
    return folder.equals(input.getParent());
  }

  private static boolean isNamed(Path input, Path name) {
    Path bare = Path.of(input.toString().replaceFirst("(\\.p?cap\\w*)(\\.\\w+)?$", ""));
    return input.endsWith(name)
        || bare.endsWith(name)
        || input.endsWith(name.resolve(CaseFolder.CAPTURES))
        || (!name.isAbsolute() && Files.isRegularFile(input.resolve(name)));
  }

  private static Stream<Path> paths(Capture run) {
    return run.paths().stream().map(Captures::absolute);
  }

  /** A path that cannot be resolved is refused when it is read. */
  private static Path real(Path path) {
    try {
      return path.toRealPath();
    } catch (IOException e) {
      return absolute(path);
    }
  }

  private static Path absolute(Path path) {
    return path.toAbsolutePath().normalize();
  }
}
