package io.hopwarden.monitor.store;

import io.hopwarden.detect.Ledger;
import io.hopwarden.features.Window;
import io.hopwarden.features.WindowColumn;
import io.hopwarden.features.Windowing;
import io.hopwarden.features.Windows;
import io.hopwarden.monitor.Monitor;
import io.hopwarden.observe.Network;
import io.hopwarden.protocol.Time;
import io.hopwarden.protocol.Transmission;
import io.hopwarden.protocol.TransmissionSink;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;

/**
 * Cuts a run into the windows of {@code features}, for the backlog. It works on the loop's thread:
 * handing the frames to another costs about as much as cutting them.
 */
final class Collector implements TransmissionSink {
  /** Of one period. Forged addresses would otherwise push the real nodes' past out of the store. */
  private static final int MOST_WINDOWS = 2000;

  /**
   * Once addresses have had to be forgotten, so many new senders a second are taken up. A real node
   * gets in without that as soon as a known one sends to it.
   */
  private static final int MOST_NEWCOMERS = 20;

  private static final Comparator<Window> BUSIEST_FIRST =
      Comparator.comparingLong(
          window ->
              -window.count(WindowColumn.FRAMES_PER_S) - window.count(WindowColumn.HANDED_PER_S));

  private final Ledger ledger;
  private final Backlog backlog;
  private final Windows windows;
  private long secondNanos = Time.NEVER;
  private int newcomers;

  Collector(Windowing windowing, Ledger ledger, Backlog backlog) {
    this.ledger = ledger;
    this.backlog = backlog;
    windows = new Windows(windowing, this::handOver);
    windows.network().remember(Monitor.MOST_ADDRESSES);
  }

  @Override
  public void accept(Transmission transmission) {
    if (admits(transmission)) {
      windows.accept(transmission);
    } else {
      windows.advanceTo(transmission.timeNanos);
    }
  }

  private boolean admits(Transmission heard) {
    Network network = windows.network();
    if (network.forgotten() == 0 || !heard.sender.known() || network.find(heard.sender) != null) {
      return true;
    }
    if (heard.timeNanos - secondNanos >= Time.SECOND) {
      secondNanos = heard.timeNanos;
      newcomers = 0;
    }
    return ++newcomers <= MOST_NEWCOMERS;
  }

  @Override
  public void advanceTo(long timeNanos) {
    windows.advanceTo(timeNanos);
  }

  @Override
  public void interrupt() {
    windows.interrupt();
  }

  void finish() {
    windows.finish();
  }

  private void handOver(List<Window> period) {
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
