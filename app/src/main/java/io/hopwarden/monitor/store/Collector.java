package io.hopwarden.monitor.store;

import io.hopwarden.detect.Detector;
import io.hopwarden.detect.Ledger;
import io.hopwarden.detect.NodeReport;
import io.hopwarden.features.Window;
import io.hopwarden.features.WindowColumn;
import io.hopwarden.features.Windowing;
import io.hopwarden.features.Windows;
import io.hopwarden.protocol.Address;
import io.hopwarden.protocol.Transmission;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** Stands in front of a detector, and cuts what passes into the windows of {@code features}. */
final class Collector implements Detector {
  /** Of one period. Forged addresses would otherwise push the real nodes' past out of the store. */
  private static final int MOST_WINDOWS = 2000;

  private static final Comparator<Window> BUSIEST_FIRST =
      Comparator.comparingLong(
          window ->
              -window.count(WindowColumn.FRAMES_PER_S) - window.count(WindowColumn.HANDED_PER_S));

  private final Detector detector;
  private final Windows windows;

  Collector(Detector detector, Windowing windowing, Consumer<List<WindowRows.Row>> listener) {
    this.detector = detector;
    windows = new Windows(windowing, period -> listener.accept(rows(period, detector.ledger())));
  }

  private static List<WindowRows.Row> rows(List<Window> period, Ledger ledger) {
    Map<String, Double> trust = ledger.trust();
    var rows = new ArrayList<WindowRows.Row>();
    for (Window window :
        period.size() > MOST_WINDOWS
            ? period.stream().sorted(BUSIEST_FIRST).limit(MOST_WINDOWS).toList()
            : period) {
      String node = window.node().address().toString();
      rows.add(WindowRows.Row.of(window, node, trust.getOrDefault(node, 1.0)));
    }
    return rows;
  }

  void finish() {
    windows.finish();
  }

  @Override
  public void accept(Transmission transmission) {
    windows.accept(transmission);
    detector.accept(transmission);
  }

  @Override
  public void advanceTo(long timeNanos) {
    windows.advanceTo(timeNanos);
    detector.advanceTo(timeNanos);
  }

  @Override
  public void interrupt() {
    windows.interrupt();
    detector.interrupt();
  }

  @Override
  public List<NodeReport> nodes() {
    return detector.nodes();
  }

  @Override
  public List<String> notes() {
    return detector.notes();
  }

  @Override
  public Ledger ledger() {
    return detector.ledger();
  }

  @Override
  public Map<String, List<String>> lists() {
    return detector.lists();
  }

  @Override
  public void member(Address address) {
    detector.member(address);
  }
}
