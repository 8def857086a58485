package io.hopwarden.training;

import io.hopwarden.classifier.Progress;
import io.hopwarden.learn.Dataset;
import io.hopwarden.learn.Model;
import io.hopwarden.learn.ModelFile;
import io.hopwarden.learn.Provenance;
import io.hopwarden.learn.Recipe;
import io.hopwarden.learn.Roles;
import io.hopwarden.learn.Trainer;
import io.hopwarden.method.Classifier;
import io.hopwarden.method.Learned;
import io.hopwarden.table.Table;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.LongStream;

/** Trains each learned method on one set of runs, and sets its thresholds on another. */
public final class Rebuild {
  static final int TRAINING_RUNS = 240;
  static final int TUNING_RUNS = 160;
  private static final List<Learned> METHODS = List.of(Learned.values());

  private Rebuild() {}

  /** Takes the folder to write the models to. */
  public static void main(String[] args) throws IOException {
    if (args.length != 1 || !Files.isDirectory(Path.of(args[0]))) {
      System.err.println("usage: Rebuild FOLDER");
      System.exit(2);
    }
    System.out.print(write(Path.of(args[0]), TRAINING_RUNS, TUNING_RUNS));
  }

  /** Returns a table of how each method did on the tuning runs. */
  static String write(Path folder, int trainingRuns, int tuningRuns) throws IOException {
    Map<Learned, List<List<Object>>> rows =
        gather(0, trainingRuns, (method, run) -> run.examples(method));
    var files = new EnumMap<Learned, ModelFile>(Learned.class);
    var classifiers = new EnumMap<Learned, Classifier>(Learned.class);
    for (Learned method : METHODS) {
      ModelFile file = train(method, of(rows, method));
      files.put(method, file);
      classifiers.put(method, Classifier.of(method.toString(), file.model(), method.view()));
    }
    Map<Learned, List<Exam.Candidate>> candidates =
        gather(
            trainingRuns,
            tuningRuns,
            (method, run) -> Exam.candidates(method, of(classifiers, method), run));

    var quorums = new StringBuilder("# Written by study/rebuild-models.\n");
    var table = new StringBuilder("| Method | Rows | Cut | Quorum | Found | Falsely accused |\n");
    for (Learned method : METHODS) {
      List<Exam.Candidate> nodes = of(candidates, method);
      // pder's paper fixes the cut, at a probability of one half.
      var best = Exam.best(nodes, method == Learned.PDER ? List.of(0f) : Exam.cuts(nodes));
      ModelFile file = of(files, method);
      Files.write(
          folder.resolve(method.modelFile()),
          new ModelFile(file.provenance(), withCut(file.model(), best.cut(), nodes)).bytes());
      quorums.append(method).append('=').append(best.quorum()).append('\n');
      table.append(line(method, file.provenance().rows(), best));
    }
    Files.writeString(folder.resolve(Learned.QUORUMS_FILE), quorums);
    return table.toString();
  }

  /** Simulates runs on all cores, and keeps what each method takes from them, in their order. */
  static <T> Map<Learned, List<T>> gather(
      int first, int count, BiFunction<Learned, Lesson, List<T>> take) {
    List<List<List<T>>> taken =
        LongStream.range(first, first + count)
            .parallel()
            .mapToObj(Rebuild::simulate)
            .map(run -> METHODS.stream().map(method -> take.apply(method, run)).toList())
            .toList();
    var all = new EnumMap<Learned, List<T>>(Learned.class);
    for (Learned method : METHODS) {
      int place = METHODS.indexOf(method);
      all.put(method, taken.stream().flatMap(run -> run.get(place).stream()).toList());
    }
    return all;
  }

  static Lesson simulate(long number) {
    try {
      return Lesson.simulate(number);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  static ModelFile train(Learned method, List<List<Object>> rows) throws IOException {
    return train(method, method.recipe(0), rows, Progress.NONE);
  }

  static ModelFile train(Learned method, Recipe recipe, List<List<Object>> rows, Progress progress)
      throws IOException {
    var header = new ArrayList<>(List.of("run"));
    header.addAll(method.view().headings());
    header.add("label");
    Roles roles = method == Learned.PDER ? Roles.INFERRED.asBinary() : Roles.INFERRED;
    var data = new Dataset(Table.of(method.toString(), header, rows), roles);
    Model model = new Trainer(data, recipe).train(progress);
    return new ModelFile(Provenance.of(data, List.of()), model);
  }

  private static Model withCut(Model model, float level, List<Exam.Candidate> nodes) {
    List<Exam.Mark> honest =
        nodes.stream().filter(n -> !n.node().attacker()).flatMap(n -> n.marks().stream()).toList();
    int flagged = (int) honest.stream().filter(mark -> mark.score() > level).count();
    return new Model(
        model.recipe(),
        model.labelling(),
        model.encoder(),
        model.stages(),
        model.positions(),
        Optional.of(new Model.Cut(level, honest.size(), flagged)),
        model.parameters());
  }

  private static String line(Learned method, int rows, Exam.Result best) {
    return String.format(
        Locale.ROOT,
        "| `%s` | %,d | %.2f | %d | %d of %d | %d of %,d |\n",
        method,
        rows,
        best.cut(),
        best.quorum(),
        best.found(),
        best.wanted(),
        best.accused(),
        best.honest());
  }

  private static <T> T of(Map<Learned, T> byMethod, Learned method) {
    return Objects.requireNonNull(byMethod.get(method));
  }
}
