package io.hopwarden.learn;

import java.util.Locale;

/**
 * How features are chosen in front of the algorithm.
 *
 * @param features how many mutual information keeps, or 0 for half
 * @param population of the genetic search
 * @param generations of the genetic search
 * @param common whether the cascade's machines share one subset
 */
public record Selection(
    Method method, int features, int population, int generations, boolean common) {
  public static final Selection NONE = by(Method.NONE);

  public enum Method {
    NONE,
    GA,
    MI,
    STEPWISE;

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  public Selection {
    if (features < 0) {
      throw new IllegalArgumentException("the number of features must be at least 1");
    }
    if (population < 2 || population > 10_000 || generations < 1 || generations > 10_000) {
      throw new IllegalArgumentException(
          "the population must be from 2, and the generations from 1, to 10000");
    }
  }

  public static Selection by(Method method) {
    return new Selection(method, 0, 30, 20, false);
  }
}
