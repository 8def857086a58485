package io.hopwarden.monitor.dashboard;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toMap;

import io.hopwarden.monitor.store.Stretch;
import io.hopwarden.view.Sample;
import io.hopwarden.view.Sample.Point;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Turns the store's past into samples whose totals lead up to 0, where this run's begin. */
final class EarlierRuns {
  private EarlierRuns() {}

  static List<Sample> samples(List<Stretch> stretches) {
    TreeMap<Long, Map<String, Stretch>> byEnd =
        stretches.stream()
            .collect(
                groupingBy(Stretch::endNanos, TreeMap::new, toMap(Stretch::node, each -> each)));
    Map<String, Point> totals = new TreeMap<>();
    stretches.forEach(each -> totals.put(each.node(), new Point(each.node(), 0, 0, each.trust())));
    var samples = new ArrayList<Sample>();
    byEnd
        .descendingMap()
        .forEach(
            (endNanos, own) -> {
              own.forEach(
                  (node, stretch) -> totals.merge(node, trustOf(stretch), EarlierRuns::less));
              samples.add(new Sample(endNanos, 0, List.copyOf(totals.values())));
              own.forEach(
                  (node, stretch) -> totals.merge(node, countsOf(stretch), EarlierRuns::less));
            });
    Collections.reverse(samples);
    return samples;
  }

  private static Point trustOf(Stretch stretch) {
    return new Point(stretch.node(), 0, 0, stretch.trust());
  }

  private static Point countsOf(Stretch stretch) {
    return new Point(stretch.node(), stretch.handed(), stretch.sentOn(), stretch.trust());
  }

  private static Point less(Point total, Point part) {
    return new Point(
        total.id(), total.handed() - part.handed(), total.sentOn() - part.sentOn(), part.trust());
  }
}
