package io.hopwarden.reproduce;

import io.hopwarden.capture.InputException;
import io.hopwarden.compare.Panel;
import io.hopwarden.compare.Score;
import io.hopwarden.compare.Tally;
import io.hopwarden.compare.Workers;
import io.hopwarden.defence.Trial;
import io.hopwarden.detect.Detector;
import io.hopwarden.detect.Readings;
import io.hopwarden.detect.Settings;
import io.hopwarden.features.LabelledRows;
import io.hopwarden.features.View;
import io.hopwarden.features.Windowing;
import io.hopwarden.protocol.TransmissionSink;
import io.hopwarden.scenario.Scenario;
import io.hopwarden.scenario.Scenarios;
import io.hopwarden.sim.Simulation;
import io.hopwarden.table.Table;
import io.hopwarden.truth.Truth;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Several runs of a built-in scenario, and what can be taken from them. */
record Runs(String title, List<Scenario> scenarios, Workers workers) {
  /** Seeds below the first block are left to the training and tuning of the shipped methods. */
  private static final long SEED_BLOCK = 1_000_000;

  /** No seed serves both. */
  enum Use {
    TRAINING,
    TEST
  }

  /** The title is for the progress bar, and the settings are those of {@code simulate --set}. */
  static Runs of(
      Conditions conditions, String title, Use use, int count, String name, List<String> settings)
      throws InputException {
    Scenario scenario = Scenarios.load(name, settings);
    long first = (2 * conditions.seed() + (use == Use.TRAINING ? 1 : 2)) * SEED_BLOCK;
    return new Runs(
        title,
        IntStream.range(0, count).mapToObj(i -> scenario.withSeed(first + i)).toList(),
        new Workers(conditions.progress()));
  }

  Runs and(Runs more) {
    return new Runs(
        title, Stream.concat(scenarios.stream(), more.scenarios.stream()).toList(), workers);
  }

  /** The usual windows, with the place of these runs' sensor readings. */
  Windowing windowing() {
    Optional<Readings> readings = scenarios.get(0).readingLayout().map(Readings::parse);
    return new Windowing(
        Windowing.DEFAULT.seconds(),
        readings.map(Settings.DEFAULT::withReadings).orElse(Settings.DEFAULT));
  }

  /** Labelled rows, as {@code features} writes them. */
  Table table(View view, Windowing windowing) throws IOException {
    List<List<List<Object>>> rows =
        workers.map(
            title,
            IntStream.range(0, scenarios.size()).boxed().toList(),
            run -> {
              var recorder = new LabelledRows(windowing, view);
              Truth truth = simulate(scenarios.get(run), recorder.sink());
              return recorder.rows(view, "run-" + (run + 1), truth);
            });
    return Table.of(title, view.header(true), rows.stream().flatMap(List::stream).toList());
  }

  /** How each method judges the nodes. */
  List<Tally> judge(List<Detector.Method> methods) throws IOException {
    List<List<Score>> scores =
        workers.map(
            title,
            scenarios,
            scenario -> {
              var panel = new Panel(methods);
              Truth truth = simulate(scenario, panel);
              return panel.opinions().stream().map(opinion -> opinion.score(truth)).toList();
            });
    var tallies = new ArrayList<Tally>();
    for (int i = 0; i < methods.size(); i++) {
      int method = i;
      tallies.add(Tally.of(scores.stream().map(run -> run.get(method)).toList()));
    }
    return tallies;
  }

  /** With the method, if there is one, isolating the nodes that it accuses. */
  List<Trial> defend(Optional<Detector.Method> method) throws IOException {
    return workers.map(
        title, scenarios, run -> Trial.run(run, new Simulation(run), method, share -> {}));
  }

  private static Truth simulate(Scenario scenario, TransmissionSink sink) throws IOException {
    var simulation = new Simulation(scenario);
    simulation.feed(sink);
    return Trial.run(scenario, simulation, Optional.empty(), share -> {}).truth();
  }
}
