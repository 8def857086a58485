package io.hopwarden.monitor.store;

import io.hopwarden.detect.Ledger;
import io.hopwarden.features.Window;
import io.hopwarden.features.WindowColumn;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/**
 * Hands each period's windows to the backlog, with the trust that the detector has in their nodes.
 */
record Collector(Ledger ledger, Backlog backlog) implements Consumer<List<Window>> {
  /** Of one period. Forged addresses would otherwise push the real nodes' past out of the store. */
  private static final int MOST_WINDOWS = 2000;

  private static final Comparator<Window> BUSIEST_FIRST =
      Comparator.comparingLong(
          window ->
              -window.count(WindowColumn.FRAMES_PER_S) - window.count(WindowColumn.HANDED_PER_S));

  @Override
  public void accept(List<Window> period) {
    Map<String, Double> trust = ledger.trust();
    var rows = new ArrayList<WindowRows.Row>();
    for (Window window :
        period.size() > MOST_WINDOWS
            ? period.stream().sorted(BUSIEST_FIRST).limit(MOST_WINDOWS).toList()
            : period) {
      String node = window.node().address().toString();
      rows.add(WindowRows.Row.of(window, node, trust.getOrDefault(node, 1.0)));
    }
    backlog.add(rows);
  }
}
