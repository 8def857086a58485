package io.hopwarden.training;

import io.hopwarden.capture.InputException;
import io.hopwarden.classifier.Progress;
import io.hopwarden.compare.Panel;
import io.hopwarden.compare.Score;
import io.hopwarden.compare.Tally;
import io.hopwarden.compare.Workers;
import io.hopwarden.detect.Readings;
import io.hopwarden.detect.Settings;
import io.hopwarden.features.Windowing;
import io.hopwarden.method.multilevel.Multilevel;
import io.hopwarden.method.multilevel.MultilevelSettings;
import io.hopwarden.method.multilevel.MultilevelSettings.Weights;
import io.hopwarden.scenario.Scenario;
import io.hopwarden.sim.Simulation;
import io.hopwarden.truth.Truth;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.LongStream;

/** Prints how multilevel does with each of some weights and α, on runs that score nothing else. */
public final class MultilevelGrid {
  private static final List<Weights> WEIGHTS =
      List.of(
          new Weights(0.8, 0.1, 0.1),
          new Weights(0.6, 0.1, 0.3),
          new Weights(0.4, 0.1, 0.5),
          new Weights(0.4, 0.3, 0.3));

  private static final List<Double> ALPHAS = List.of(1.0, 1.5, 2.0, 2.5);
  private static final List<String> ITS_ATTACKS =
      List.of("injection", "sinkhole", "blackhole", "greyhole", "flooding");

  private static final int FIRST_RUN = 500;
  private static final int RUNS = 150;

  private MultilevelGrid() {}

  public static void main(String[] args) throws IOException {
    MultilevelSettings usual = MultilevelSettings.DEFAULT;
    var grid = new ArrayList<MultilevelSettings>();
    WEIGHTS.forEach(w -> ALPHAS.forEach(a -> grid.add(usual.with(w).with(a, usual.scope()))));
    List<Long> numbers = LongStream.range(FIRST_RUN, FIRST_RUN + RUNS).boxed().toList();
    List<List<Score>> scores =
        new Workers(Progress.NONE)
            .map("", numbers, n -> scores(n, grid)).stream().flatMap(Optional::stream).toList();
    System.out.println("weights\talpha\tmissed\taccused");
    for (MultilevelSettings settings : grid) {
      Tally all = Tally.of(scores.stream().map(run -> run.get(grid.indexOf(settings))).toList());
      long missed =
          ITS_ATTACKS.stream().map(all::under).mapToLong(t -> t.attackers() - t.found()).sum();
      System.out.println(
          settings.weights() + "\t" + settings.alpha() + "\t" + missed + "\t" + all.accused());
    }
  }

  /** Empty for a drawn scenario whose nodes lie too close together for its flows. */
  private static Optional<List<Score>> scores(long number, List<MultilevelSettings> grid)
      throws IOException {
    Scenario scenario = Curriculum.scenario(number);
    Optional<Readings> readings = scenario.readingLayout().map(Readings::parse);
    var windowing =
        new Windowing(
            Windowing.DEFAULT.seconds(),
            readings.map(Settings.DEFAULT::withReadings).orElse(Settings.DEFAULT));
    var panel = new Panel(grid.stream().map(one -> Multilevel.method(windowing, one)).toList());
    Simulation simulation;
    try {
      simulation = new Simulation(scenario);
    } catch (InputException impossible) {
      return Optional.empty();
    }
    simulation.feed(panel);
    Truth truth = simulation.run().truth();
    return Optional.of(panel.opinions().stream().map(opinion -> opinion.score(truth)).toList());
  }
}
