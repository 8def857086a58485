package io.hopwarden.trace;

import io.hopwarden.capture.LineReader;
import io.hopwarden.capture.Lines;
import io.hopwarden.protocol.Telemetry;
import io.hopwarden.protocol.Transmission;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A simulator's record of a run, one event to a line. */
public abstract class Trace extends LineReader {
  final Fields line = new Fields();
  @Nullable Telemetry telemetry;
  private long malformed;
  private long firstMalformed;

  Trace(Lines text) {
    super(text);
  }

  /** Also reads the lines that only this listener has a use for. */
  public final void tell(Telemetry listener) {
    telemetry = listener;
  }

  /** Hands on what the line at hand says, as of this time on the run's clock. */
  public abstract void emit(long timeNanos, int vantage, Consumer<Transmission> out);

  /** Whether it records every node, so that another file cannot belong to the same run. */
  public abstract boolean isWholeRun();

  /** How many lines began like events and could not be read. */
  public final long malformed() {
    return malformed;
  }

  /** What a user should know of the lines that were read. */
  public List<String> notes() {
    return malformed == 0
        ? List.of()
        : List.of(
            malformed == 1
                ? "skipped line " + firstMalformed + ", which cannot be read"
                : "skipped "
                    + malformed
                    + " lines that cannot be read, from line "
                    + firstMalformed);
  }

  /** Ends the parsing of a line, and says whether it was sound. */
  final boolean accept(long stampNanos) {
    if (line.failed()) {
      firstMalformed = malformed++ == 0 ? frames() : firstMalformed;
      return false;
    }
    frame().stampNanos = stampNanos;
    return true;
  }
}
