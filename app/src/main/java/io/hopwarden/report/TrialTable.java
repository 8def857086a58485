package io.hopwarden.report;

import io.hopwarden.defence.Trial;
import io.hopwarden.scenario.Capture;
import io.hopwarden.scenario.Scenario;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Simulated runs for people: one in full or a row for each, and what to try next. */
public final class TrialTable {
  private static final Set<String> NETWORK =
      Set.of(
          "delivery_ratio",
          "throughput_bps",
          "mean_delay_s",
          "mean_hops",
          "control_packets",
          "overhead",
          "energy_j",
          "lifetime_s");
  private static final Set<String> DEFENCE =
      Set.of(
          "delivery_ratio",
          "control_packets",
          "alarm_s",
          "time_to_detection_s",
          "time_to_recovery_s",
          "delivery_after_alarm",
          "baseline_delivery_after_alarm",
          "recovered_share");

  private TrialTable() {}

  /** If nested, each run has a folder of its own in the output. */
  public static String format(List<Trial> trials, Optional<Path> output, boolean nested) {
    Trial first = trials.get(0);
    Scenario scenario = first.scenario();
    String title =
        Text.printable(scenario.name())
            + (nested ? ", " + Text.count(trials.size(), "seed") : ", seed " + scenario.seed())
            + ": "
            + Text.count(scenario.field().nodes(), "node")
            + " for "
            + Text.seconds(first.measurement().overall().endNanos())
            + " s"
            + (first.defended()
                ? ", with a " + Text.word(scenario.defence().mode()) + " defence"
                : "");
    return title
        + "\n\n"
        + (nested ? rows(trials) : new TrialStory(first).tell())
        + "\n"
        + next(first, output, nested);
  }

  private static String rows(List<Trial> trials) {
    boolean defended = trials.get(0).defended();
    Set<String> keys = defended ? DEFENCE : NETWORK;
    List<NetworkFigure> means = TrialFigures.means(trials);
    var grid = new Grid();
    grid.row(
        "seed",
        Stream.concat(
            pick(means, keys).map(NetworkFigure::title),
            defended ? Stream.of("isolated") : Stream.empty()));
    for (Trial trial : trials) {
      String isolated =
          trial.attackersIsolated()
              + "/"
              + trial.attackers().size()
              + (trial.honestIsolated() > 0 ? " + " + trial.honestIsolated() + " honest" : "");
      grid.row(
          Long.toString(trial.scenario().seed()),
          Stream.concat(
              pick(TrialFigures.overall(trial), keys).map(NetworkFigure::rounded),
              defended ? Stream.of(isolated) : Stream.empty()));
    }
    grid.row("mean", pick(means, keys).map(NetworkFigure::rounded));
    if (!defended) {
      return grid.toString();
    }
    return grid
        + "\nIsolated: "
        + trials.stream().mapToLong(Trial::attackersIsolated).sum()
        + " of "
        + Text.count(trials.stream().mapToLong(trial -> trial.attackers().size()).sum(), "attacker")
        + ", and "
        + Text.count(trials.stream().mapToLong(Trial::honestIsolated).sum(), "honest node")
        + ".\nAfter the alarm, only flows between honest nodes count."
        + " The baseline is the same network without attackers.\n";
  }

  private static Stream<NetworkFigure> pick(List<NetworkFigure> figures, Set<String> keys) {
    return figures.stream().filter(figure -> keys.contains(figure.key()));
  }

  private static String next(Trial trial, Optional<Path> output, boolean nested) {
    Scenario scenario = trial.scenario();
    if (output.isEmpty()) {
      if (trial.attackers().isEmpty()) {
        return "Next: add --set attacker.kind=blackhole to attack it, or --output DIR to keep the captures.\n";
      }
      return "Next: add "
          + (trial.defended()
              ? nested ? "" : "--seeds 20 to repeat it, or "
              : "--defend evidence to fight back, or ")
          + "--output DIR to keep the captures.\n";
    }
    String folder = Text.printable(output.get().toString());
    String wrote =
        "Wrote " + (nested ? "a folder for each run" : "the run") + " to " + folder + ".\n";
    if (scenario.capture().vantage() == Capture.Vantage.NONE) {
      return wrote;
    }
    String reading = scenario.readingLayout().map(layout -> " --reading " + layout).orElse("");
    return wrote
        + "Next: hopwarden "
        + (nested ? "compare " + quoted(folder) : "detect " + quoted(folder + "/captures"))
        + reading
        + "\n";
  }

  /** As one word of a shell command. */
  public static String quoted(String word) {
    return word.matches("[\\w./:=+-]+") ? word : "'" + word.replace("'", "'\\''") + "'";
  }
}
