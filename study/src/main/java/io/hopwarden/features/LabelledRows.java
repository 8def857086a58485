package io.hopwarden.features;

import io.hopwarden.capture.InputException;
import io.hopwarden.protocol.Time;
import io.hopwarden.protocol.TransmissionSink;
import io.hopwarden.truth.Truth;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.DoubleStream;

/** One run's windows in memory, for a simulation whose truth is known only when it has ended. */
public final class LabelledRows {
  private final List<Window> windows = new ArrayList<>();
  private final Windows source;

  /** Where the view is of messages, rows of any view can be taken; else those of windows. */
  public LabelledRows(Windowing windowing, View view) {
    source = new Windows(windowing, view, windows::addAll);
  }

  /** Takes the run's transmissions. */
  public TransmissionSink sink() {
    return source;
  }

  /** The windows so far, in order of time. */
  public List<Window> windows() {
    return List.copyOf(windows);
  }

  /** Ends the run, and gives its rows under the view's {@link View#header header}. */
  public List<List<Object>> rows(View view, String run, Truth truth) throws InputException {
    source.finish();
    var labels = new Labels(run, truth, source);
    var rows = new ArrayList<List<Object>>();
    for (Window window : windows) {
      String node = window.node().address().toString();
      for (View.Row row : view.rows(window)) {
        var cells = new ArrayList<Object>(List.of(run, node, window.node().ip()));
        if (view.perMessage()) {
          cells.add(row.receiver().toString());
        }
        cells.add(window.period().index());
        cells.add(Time.seconds(row.timeNanos()));
        DoubleStream.of(row.values()).forEach(cells::add);
        cells.add(labels.of(node, row.timeNanos()));
        rows.add(cells);
      }
    }
    return rows;
  }
}
