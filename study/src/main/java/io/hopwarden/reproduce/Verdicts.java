package io.hopwarden.reproduce;

import io.hopwarden.chart.Cell;
import io.hopwarden.compare.Tally;
import java.util.List;
import java.util.stream.Stream;

/** How a method's verdicts on nodes are scored and shown. */
final class Verdicts {
  private Verdicts() {}

  /** These columns, and then those of {@link #cells}. */
  static List<String> columns(String... first) {
    return Stream.concat(Stream.of(first), Stream.of("Attackers found", "Honest accused")).toList();
  }

  static List<Cell> cells(Tally tally) {
    return List.of(
        Cell.outOf(tally.found(), tally.attackers()), Cell.outOf(tally.accused(), tally.honest()));
  }

  /** The share of all nodes that are judged right. */
  static double accuracy(Tally tally) {
    return 1 - (double) tally.errors() / (tally.attackers() + tally.honest());
  }

  static Tally sum(List<Tally> tallies) {
    return new Tally(tallies.stream().flatMap(tally -> tally.draws().stream()).toList());
  }
}
