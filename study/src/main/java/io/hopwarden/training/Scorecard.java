package io.hopwarden.training;

import io.hopwarden.capture.InputException;
import io.hopwarden.chart.Block;
import io.hopwarden.chart.Cell;
import io.hopwarden.chart.Document;
import io.hopwarden.chart.Table;
import io.hopwarden.features.View;
import io.hopwarden.learn.Model;
import io.hopwarden.learn.Predictions;
import io.hopwarden.method.Classifier;
import io.hopwarden.method.Learned;
import io.hopwarden.training.Reviewed.Basis;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToIntFunction;
import java.util.stream.DoubleStream;
import java.util.stream.LongStream;

/** An old and a new model, side by side on windows and runs that neither was trained on. */
final class Scorecard {
  private static final int BATCH = 4096;
  private static final int OLD = 0;
  private static final int NEW = 1;

  private static final class Count {
    long windows;
    final long[] flagged = new long[2];
  }

  private final Learned method;
  private final List<Model> models;
  private final List<Reviewed> waiting = new ArrayList<>();
  private final Map<Basis, Count> counts = new EnumMap<>(Basis.class);
  private final List<List<Cell>> rows = new ArrayList<>();
  private final List<String> better = new ArrayList<>();
  private final List<String> worse = new ArrayList<>();

  Scorecard(Learned method, Model old, Model fresh) {
    this.method = method;
    models = List.of(old, fresh);
  }

  void add(Reviewed window) {
    waiting.add(window);
    if (waiting.size() == BATCH) {
      score();
    }
  }

  private void score() {
    if (waiting.isEmpty()) {
      return;
    }
    var table =
        io.hopwarden.table.Table.of(
            "windows",
            View.WINDOWS.headings(),
            waiting.stream().map(w -> DoubleStream.of(w.values()).boxed().toList()).toList());
    try {
      for (int model = OLD; model <= NEW; model++) {
        Predictions predictions = models.get(model).predict(table);
        for (int row = 0; row < waiting.size(); row++) {
          count(waiting.get(row).basis()).flagged[model] += predictions.score(row) > 0 ? 1 : 0;
        }
      }
    } catch (InputException e) {
      throw new UncheckedIOException(e);
    }
    waiting.forEach(window -> count(window.basis()).windows++);
    waiting.clear();
  }

  private Count count(Basis basis) {
    return counts.computeIfAbsent(basis, unused -> new Count());
  }

  Document report(ToIntFunction<Basis> taught, int simulated) throws IOException {
    score();
    row("confirmed windows flagged", Basis.CONFIRMED);
    row("dismissed windows flagged", Basis.DISMISSED);
    row("assumed normal windows flagged", Basis.ASSUMED);
    int tested = (simulated + 2) / 3;
    examine(tested);
    return new Document(
        method + ", retrained",
        List.of(
            new Block.Prose(
                ("Trained on %d confirmed windows, %d dismissed ones, %d that are assumed normal"
                        + " as no alert stands against their nodes, and %d simulated runs.")
                    .formatted(
                        taught.applyAsInt(Basis.CONFIRMED),
                        taught.applyAsInt(Basis.DISMISSED),
                        taught.applyAsInt(Basis.ASSUMED),
                        simulated)),
            new Table(
                "scores",
                ("On the third of the stored time that is always held out, and on %d other"
                        + " simulated runs. The stored windows are of the same nodes and attacks"
                        + " as those trained on, so they flatter the new model.")
                    .formatted(tested),
                List.of("Measure", "Best", "Old", "New"),
                rows),
            new Block.Prose(
                "The new model is better in %s. It is worse in %s."
                    .formatted(listed(better), listed(worse)))));
  }

  /** On runs beyond those that trained the shipped models and set their cuts. */
  private void examine(int runs) throws IOException {
    var old = Classifier.of("the old model", models.get(OLD), method.view());
    var fresh = Classifier.of("the new model", models.get(NEW), method.view());
    List<List<List<Exam.Candidate>>> marked =
        LongStream.range(0, runs)
            .parallel()
            .mapToObj(n -> Rebuild.simulate(Rebuild.TRAINING_RUNS + Rebuild.TUNING_RUNS + n))
            .map(
                run ->
                    List.of(Exam.candidates(method, old, run), Exam.candidates(method, fresh, run)))
            .toList();
    Exam.Result before = sit(marked, OLD);
    Exam.Result after = sit(marked, NEW);
    row("simulated attackers found", true, before.found(), after.found(), before.wanted());
    row(
        "simulated honest nodes accused",
        false,
        before.accused(),
        after.accused(),
        before.honest());
  }

  private Exam.Result sit(List<List<List<Exam.Candidate>>> runs, int model) throws IOException {
    return Exam.sit(
        runs.stream().flatMap(run -> run.get(model).stream()).toList(), 0, method.quorum());
  }

  private void row(String measure, Basis basis) {
    Count count = count(basis);
    row(measure, basis == Basis.CONFIRMED, count.flagged[OLD], count.flagged[NEW], count.windows);
  }

  private void row(String measure, boolean wanted, long old, long fresh, long of) {
    rows.add(
        List.of(
            Cell.of(measure),
            Cell.of(wanted ? "all" : "none"),
            Cell.outOf(old, of),
            Cell.outOf(fresh, of)));
    if (old != fresh) {
      ((fresh > old) == wanted ? better : worse).add(measure);
    }
  }

  private static String listed(List<String> measures) {
    return measures.isEmpty() ? "nothing" : String.join(", ", measures);
  }
}
