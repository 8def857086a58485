package io.hopwarden.report;

import io.hopwarden.chart.Axis;
import io.hopwarden.chart.Block;
import io.hopwarden.chart.Cell;
import io.hopwarden.chart.Estimate;
import io.hopwarden.compare.Comparison;
import io.hopwarden.compare.Service;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** How the simulated networks fared with each method defending them. */
final class DefenceReport {
  private enum Column {
    DELIVERY("Delivery (%)", "Honest packets that arrived unaltered."),
    DELAY("Delay (ms)", "Mean delay of the packets that arrived."),
    ENERGY("Energy (J)", "Energy drawn by all radios, idle time included."),
    TRAFFIC_ENERGY("Traffic energy (J)", "Energy drawn while transmitting or receiving."),
    LIFETIME("Lifetime (s)", "Time until the first node died, or the whole run if none did."),
    ISOLATED("Honest isolated", "Honest nodes isolated, per run.");

    final String title;
    final String caption;

    Column(String title, String caption) {
      this.title = title;
      this.caption = caption;
    }

    double of(Service service) {
      return switch (this) {
        case DELIVERY -> service.deliveryRatio() * 100;
        case DELAY -> service.delaySeconds() * 1000;
        case ENERGY -> service.energyJoules();
        case TRAFFIC_ENERGY -> service.trafficJoules();
        case LIFETIME -> service.lifetimeSeconds();
        case ISOLATED -> (double) service.honestIsolated();
      };
    }

    /** Student's interval knows nothing of what a figure can be. */
    Cell cell(Estimate mean) {
      double most = this == DELIVERY ? 100 : Double.MAX_VALUE;
      return Cell.of(
          new Estimate(mean.value(), Math.max(0, mean.low()), Math.min(most, mean.high())),
          this == ENERGY ? 0 : 1);
    }
  }

  private static final List<String> TITLES =
      Stream.of(Column.values()).map(column -> column.title).toList();

  private DefenceReport() {}

  static List<Block> of(Comparison comparison) {
    var blocks = new ArrayList<Block>();
    if (comparison.defences().isEmpty()) {
      return blocks;
    }
    blocks.add(new Block.Heading("With each method defending"));
    blocks.add(
        new Block.Prose(
            "Means over the seeds, with Student's 95% intervals. Lifetime ends when the first node"
                + " dies, or else with the run. An outside command cannot defend."));
    add(blocks, comparison, "", Map.of("", comparison));
    comparison.keys().forEach(key -> add(blocks, comparison, key, comparison.by(key)));
    return blocks;
  }

  private static void add(
      List<Block> blocks, Comparison all, String key, Map<String, Comparison> parts) {
    Breakdown figures =
        Breakdown.of(
            key,
            parts,
            all.defences(),
            TITLES,
            (part, defence) ->
                Stream.of(Column.values())
                    .map(column -> column.cell(part.mean(defence, column::of)))
                    .toList());
    String by = key.isEmpty() ? "" : " by " + key;
    blocks.add(
        figures.table(
            "defence" + by, "The network under each defence" + by + ".", "Defence", TITLES));
    for (Column column : Column.values()) {
      if (all.keys().isEmpty() || !key.isEmpty()) {
        blocks.add(
            figures.chart(
                column + by,
                column.caption + ComparisonReport.WHISKERS,
                column.title,
                Axis.fromZero(column.title)));
      }
    }
  }
}
