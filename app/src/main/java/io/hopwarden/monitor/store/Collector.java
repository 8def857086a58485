package io.hopwarden.monitor.store;

import io.hopwarden.detect.Ledger;
import io.hopwarden.features.Window;
import io.hopwarden.features.WindowColumn;
import io.hopwarden.features.Windowing;
import io.hopwarden.features.Windows;
import io.hopwarden.input.Sidecar;
import io.hopwarden.monitor.Monitor;
import io.hopwarden.protocol.Time;
import io.hopwarden.protocol.Transmission;
import io.hopwarden.protocol.TransmissionSink;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.concurrent.ConcurrentSkipListMap;

/**
 * Cuts a run into the windows of {@code features}, for the backlog. That takes half as long as
 * judging the run, so it moves to another thread. Trust is read on the loop's.
 */
final class Collector implements TransmissionSink {
  /** Of one period. Forged addresses would otherwise push the real nodes' past out of the store. */
  private static final int MOST_WINDOWS = 2000;

  /** More than the other thread can lag. Periods without a window would pile up. */
  private static final int MOST_PERIODS = 10_000;

  private static final Comparator<Window> BUSIEST_FIRST =
      Comparator.comparingLong(
          window ->
              -window.count(WindowColumn.FRAMES_PER_S) - window.count(WindowColumn.HANDED_PER_S));

  private final Ledger ledger;
  private final Backlog backlog;
  private final long lengthNanos;
  private final Windows windows;
  private final Sidecar sidecar;

  /** By capture time, at the end of each period that has yet to be handed over. */
  private final NavigableMap<Long, Map<String, Double>> trusts = new ConcurrentSkipListMap<>();

  private long endNanos = Time.NEVER;

  Collector(Windowing windowing, Ledger ledger, Backlog backlog) {
    this.ledger = ledger;
    this.backlog = backlog;
    lengthNanos = windowing.lengthNanos();
    windows = new Windows(windowing, this::handOver);
    windows.network().remember(Monitor.MOST_ADDRESSES);
    sidecar = Sidecar.whenWorthwhile(windows);
  }

  @Override
  public void accept(Transmission transmission) {
    if (endNanos == Time.NEVER) {
      endNanos = transmission.timeNanos + lengthNanos;
    }
    reach(transmission.timeNanos);
    sidecar.accept(transmission);
  }

  @Override
  public void advanceTo(long timeNanos) {
    reach(timeNanos);
    sidecar.advanceTo(timeNanos);
  }

  @Override
  public void interrupt() {
    sidecar.interrupt();
  }

  private void reach(long timeNanos) {
    if (timeNanos >= endNanos && endNanos != Time.NEVER) {
      trusts.put(endNanos, ledger.trust());
      endNanos += ((timeNanos - endNanos) / lengthNanos + 1) * lengthNanos;
      if (trusts.size() > MOST_PERIODS) {
        trusts.pollFirstEntry();
      }
    }
  }

  void flush() {
    sidecar.flush();
  }

  void finish() {
    trusts.put(Long.MAX_VALUE, ledger.trust());
    sidecar.close();
    windows.finish();
  }

  private void handOver(List<Window> period) {
    long end = period.get(0).period().endNanos();
    trusts.headMap(end).clear();
    var entry = trusts.firstEntry();
    Map<String, Double> trust = entry == null ? Map.of() : entry.getValue();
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
