package io.hopwarden.method.multilevel;

import io.hopwarden.protocol.Address;
import java.util.Collections;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;

/**
 * What the paper leaves open. The defaults are chosen on simulated runs.
 *
 * @param alpha how many standard deviations above the mean score the threshold lies
 * @param known the addresses of the registered nodes; if there are none, every node is admitted
 */
public record MultilevelSettings(
    Weights weights, double alpha, Scope scope, Set<Stage> without, Set<Address> known) {
  public static final MultilevelSettings DEFAULT =
      new MultilevelSettings(new Weights(0.6, 0.1, 0.3), 1.5, Scope.NETWORK, Set.of(), Set.of());

  /** Whose scores set a node's threshold. */
  public enum Scope {
    /** As in the paper's pseudo-code. */
    NETWORK,
    /** As in its text. */
    NEIGHBOURHOOD;

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  /** What the three parts of a score count for. Only their proportions matter. */
  public record Weights(double anomaly, double energy, double drop) {
    public Weights {
      double sum = anomaly + energy + drop;
      if (!(anomaly >= 0 && energy >= 0 && drop >= 0 && sum > 0 && Double.isFinite(sum))) {
        throw new IllegalArgumentException("the weights must be at least 0, and not all 0");
      }
    }

    double score(double anomalyRate, double energyDrift, double dropRate) {
      return (anomaly * anomalyRate + energy * energyDrift + drop * dropRate)
          / (anomaly + energy + drop);
    }

    /** As {@code --weights} takes them. */
    @Override
    public String toString() {
      return anomaly + "," + energy + "," + drop;
    }
  }

  public MultilevelSettings {
    without = Collections.unmodifiableSet(new TreeSet<>(without));
    known = Collections.unmodifiableSet(new TreeSet<>(known));
    if (!(alpha >= 0 && alpha <= 100)) {
      throw new IllegalArgumentException("alpha must be from 0 to 100");
    }
  }

  boolean has(Stage stage) {
    return !without.contains(stage);
  }

  public MultilevelSettings off(Stage... stages) {
    return new MultilevelSettings(weights, alpha, scope, Set.of(stages), known);
  }

  public MultilevelSettings with(Weights others) {
    return new MultilevelSettings(others, alpha, scope, without, known);
  }

  public MultilevelSettings with(double otherAlpha, Scope otherScope) {
    return new MultilevelSettings(weights, otherAlpha, otherScope, without, known);
  }
}
