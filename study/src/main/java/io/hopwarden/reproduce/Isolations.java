package io.hopwarden.reproduce;

import io.hopwarden.chart.Cell;
import io.hopwarden.compare.Intervals;
import io.hopwarden.defence.Trial;
import io.hopwarden.measure.Figures;
import io.hopwarden.protocol.Time;
import java.util.List;
import java.util.function.ToDoubleFunction;

/** A table of what attack and defence do to a network, a row for each set of runs. */
final class Isolations {
  private final Page.Rows rows;

  Isolations(Page page, String caption) {
    rows =
        page.table(
            "isolation",
            caption,
            "Network",
            "Delivery (%)",
            "Delay (ms)",
            "Energy (J)",
            "Lifetime (s)",
            "Attackers isolated",
            "Honest isolated");
  }

  /** Returns the mean delivery ratio. */
  double add(String network, List<Trial> trials) {
    double delivery = overall(trials, figures -> figures.data().ratio());
    rows.add(
        network,
        Cell.of(100 * delivery, 1),
        Cell.of(1000 * overall(trials, figures -> figures.data().meanDelaySeconds()), 2),
        Cell.of(overall(trials, Figures::trafficJoules), 1),
        Cell.of(mean(trials, Isolations::lifetimeSeconds), 1),
        Cell.outOf(
            trials.stream().mapToLong(Trial::attackersIsolated).sum(),
            trials.stream().mapToLong(trial -> trial.attackers().size()).sum()),
        trials.stream().mapToLong(Trial::honestIsolated).sum());
    return delivery;
  }

  private static double lifetimeSeconds(Trial trial) {
    return trial.measurement().lifetimeNanos().stream()
        .mapToDouble(Time::seconds)
        .findFirst()
        .orElse(Double.NaN);
  }

  private static double overall(List<Trial> trials, ToDoubleFunction<Figures> figure) {
    return mean(trials, trial -> figure.applyAsDouble(trial.measurement().overall()));
  }

  private static double mean(List<Trial> trials, ToDoubleFunction<Trial> figure) {
    return Intervals.mean(trials.stream().mapToDouble(figure)).value();
  }
}
