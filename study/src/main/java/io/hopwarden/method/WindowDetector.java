package io.hopwarden.method;

import io.hopwarden.detect.Amends;
import io.hopwarden.detect.Blindness;
import io.hopwarden.detect.Detector;
import io.hopwarden.detect.Ledger;
import io.hopwarden.detect.NodeReport;
import io.hopwarden.features.Subject;
import io.hopwarden.features.View;
import io.hopwarden.features.Window;
import io.hopwarden.features.Windowing;
import io.hopwarden.features.Windows;
import io.hopwarden.protocol.Transmission;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** A method that judges each period's windows when it ends. The open period is not judged. */
public final class WindowDetector implements Detector {
  /** The part in which methods differ. It serves one run. */
  @FunctionalInterface
  public interface Judge {
    /** Takes the windows of one period, and enters those that it can judge in the docket. */
    void judge(List<Window> windows, Docket docket);

    /** Forgets what it holds against a node. */
    default void pardon(Subject node) {}

    /** See {@link Detector#lists}. */
    default Map<String, List<String>> lists() {
      return Map.of();
    }
  }

  private final class Account implements Ledger.Account {
    private final Subject node;

    Account(Subject node) {
      this.node = node;
    }

    @Override
    public Amends amends() {
      return docket.history(node).amends;
    }

    @Override
    public void reprieve() {
      docket.history(node).reprieve();
    }

    @Override
    public void pardon() {
      docket.history(node).pardon(windows.network().now());
      judge.pardon(node);
    }
  }

  private final Judge judge;
  private final Docket docket;
  private final Windows windows;

  /**
   * Starts a run.
   *
   * @param view what the judge takes from windows
   * @param unjudged why a well-heard node may have no window that could be judged
   */
  public WindowDetector(
      Windowing windowing,
      View view,
      Judge judge,
      Blindness unjudged,
      Consumer<NodeReport> listener) {
    var entries = new Docket(unjudged, listener);
    this.judge = judge;
    docket = entries;
    windows =
        new Windows(
            windowing,
            view,
            period -> {
              entries.count(period);
              judge.judge(period.stream().filter(entries::admits).toList(), entries);
            });
  }

  @Override
  public void accept(Transmission transmission) {
    windows.accept(transmission);
  }

  @Override
  public void advanceTo(long timeNanos) {
    windows.advanceTo(timeNanos);
  }

  @Override
  public void interrupt() {
    windows.interrupt();
  }

  @Override
  public List<NodeReport> nodes() {
    return windows.nodes().stream().map(docket::report).sorted(NodeReport.WORST_FIRST).toList();
  }

  @Override
  public Ledger ledger() {
    return new Ledger(windows.network(), radio -> List.of(new Account(Windows.subject(radio))));
  }

  @Override
  public Map<String, List<String>> lists() {
    return judge.lists();
  }

  @Override
  public List<String> notes() {
    return windows.network().notes();
  }
}
