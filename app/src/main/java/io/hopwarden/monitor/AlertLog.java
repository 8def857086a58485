package io.hopwarden.monitor;

import io.hopwarden.capture.InputException;
import io.hopwarden.report.Names;
import io.hopwarden.report.Text;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Writes alerts as EVE lines. Those that cannot be written wait, while detection goes on. */
public final class AlertLog {
  private static final int MOST_WAITING = 10_000;

  /** Where the lines go. */
  @FunctionalInterface
  public interface Outlet {
    /** Writes one line. Returns false if its reader has left for good. */
    boolean write(String line) throws IOException;
  }

  private final Outlet outlet;
  private final Names names;
  private final ArrayDeque<String> waiting = new ArrayDeque<>();
  private @Nullable IOException failure;
  private long lost;
  private boolean abandoned;

  public AlertLog(Outlet outlet, Names names) {
    this.outlet = outlet;
    this.names = names;
  }

  void add(Alert alert, Consumer<String> operator) {
    if (waiting.size() < MOST_WAITING) {
      waiting.add(Eve.line(alert, names));
    } else {
      lost++;
    }
    flush(operator);
  }

  void flush(Consumer<String> operator) {
    try {
      for (; !waiting.isEmpty(); waiting.remove()) {
        if (!abandoned && !outlet.write(waiting.element())) {
          abandoned = true;
          operator.accept("stopping, since nobody reads the alerts any more");
        }
      }
      if (failure != null) {
        operator.accept(
            "alerts are written again" + (lost > 0 ? ", but " + lost + " are lost" : ""));
      }
      failure = null;
    } catch (IOException e) {
      if (failure == null) {
        operator.accept(e.getMessage() + "; alerts wait until they can be written");
      }
      failure = e;
    }
  }

  boolean abandoned() {
    return abandoned;
  }

  /** Fails if alerts are still waiting. */
  void finish() throws InputException {
    if (failure != null) {
      throw new InputException(
          failure.getMessage()
              + "; "
              + Text.count(waiting.size() + lost, "alert")
              + " not written");
    }
  }
}
