package io.hopwarden.view;

import io.hopwarden.Report;
import io.hopwarden.detect.Detector;
import io.hopwarden.detect.NodeReport;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A method for one run, whose first detector is recorded with its changes of verdict. */
public final class Recording implements Detector.Method {
  private static final int MOST_EVENTS = 20_000;

  private final Detector.Method method;
  private final List<Event> events = new ArrayList<>();
  private @Nullable Recorder recorder;

  public Recording(Detector.Method method) {
    this.method = method;
  }

  @Override
  public Detector start(Consumer<NodeReport> listener) {
    if (recorder != null) {
      return method.start(listener);
    }
    Detector detector = method.start(listener.andThen(this::changed));
    recorder = new Recorder(detector, () -> detector.ledger().trust());
    return recorder;
  }

  private void changed(NodeReport node) {
    if (events.size() < MOST_EVENTS) {
      events.add(Event.verdict(node.firstAlarmNanos().orElse(recorder().nowNanos()), node));
    }
  }

  /** Once the run over these inputs is over. */
  public Snapshot snapshot(List<Path> inputs, Report report) {
    String first = inputs.get(0).toString();
    String title = first.equals("-") ? "standard input" : first;
    int more = inputs.size() - 1;
    return snapshot(more == 0 ? title : title + " and " + more + " more", report);
  }

  Snapshot snapshot(String title, Report report) {
    return recorder().snapshot(title, report, events);
  }

  Recorder recorder() {
    return Objects.requireNonNull(recorder, "no detector was started");
  }
}
