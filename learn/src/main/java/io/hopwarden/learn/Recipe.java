package io.hopwarden.learn;

import io.hopwarden.classifier.Tuning;
import java.util.List;
import java.util.OptionalDouble;

/**
 * Everything that decides a model, apart from the data.
 *
 * @param falseAlarms the share of held-out normal rows that the cut is to flag
 * @param order the classes that a cascade asks first; the others follow, most harmful first
 */
public record Recipe(
    Algorithm algorithm,
    Tuning tuning,
    Scale scale,
    Selection selection,
    OptionalDouble falseAlarms,
    List<String> order) {
  /** An autoencoder has no cut of its own. */
  private static final double AUTOENCODER_FALSE_ALARMS = 0.05;

  public Recipe {
    order = List.copyOf(order);
    if (falseAlarms.isEmpty() && algorithm == Algorithm.AUTOENCODER) {
      falseAlarms = OptionalDouble.of(AUTOENCODER_FALSE_ALARMS);
    }
    if (!falseAlarms.stream().allMatch(share -> share >= 0 && share < 1)) {
      throw new IllegalArgumentException(
          "the share of false alarms must be from 0 to below 1, such as 0.01");
    }
  }

  /** The algorithm with its defaults. */
  public static Recipe of(Algorithm algorithm, long seed) {
    var tuning =
        new Tuning(seed, algorithm.usualCost(), algorithm.usualBalance(), Tuning.HIDDEN, 0);
    return new Recipe(
        algorithm, tuning, Scale.LOG, Selection.NONE, OptionalDouble.empty(), List.of());
  }

  public Recipe selecting(Selection chosen) {
    return new Recipe(algorithm, tuning, scale, chosen, falseAlarms, order);
  }

  public Recipe flagging(double share) {
    return new Recipe(algorithm, tuning, scale, selection, OptionalDouble.of(share), order);
  }
}
