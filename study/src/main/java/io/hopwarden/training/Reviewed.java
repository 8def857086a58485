package io.hopwarden.training;

import io.hopwarden.features.Behaviour;
import io.hopwarden.features.Window;
import io.hopwarden.features.WindowColumn;
import io.hopwarden.method.Learned;
import java.io.IOException;
import java.util.function.Consumer;

/**
 * A window from a real network, with what its operator has said about it.
 *
 * @param session which of the network's watches recorded it
 * @param values in the order of {@link WindowColumn}
 * @param attack that of the alert which covers it, or empty
 */
@SuppressWarnings({"ArrayRecordComponent", "EnumOrdinal"})
public record Reviewed(
    long session, String node, Window.Period period, double[] values, Basis basis, String attack)
    implements Behaviour {
  /** What a label rests on. */
  public enum Basis {
    CONFIRMED,
    DISMISSED,
    /** An alert that nobody has decided covers it, or its node was accused at another time. */
    UNDECIDED,
    /** No alert stands against its node, and nobody has looked. */
    ASSUMED
  }

  /** Windows that can be read more than once. */
  @FunctionalInterface
  public interface Source {
    void forEach(Consumer<Reviewed> reader) throws IOException;
  }

  @Override
  public double value(WindowColumn column) {
    return values[column.ordinal()];
  }

  /** Empty if the truth is unknown, or if the confirmed attack does not show in this window. */
  public String label() {
    return label(Learned.MLP);
  }

  String label(Learned method) {
    return switch (basis) {
      case DISMISSED, ASSUMED -> Lesson.NORMAL;
      case UNDECIDED -> "";
      case CONFIRMED ->
          Lesson.isFor(method, attack) && Lesson.shows(method, attack, this) ? attack : "";
    };
  }
}
