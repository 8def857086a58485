package io.hopwarden.sim.radio;

import io.hopwarden.sim.event.Dice;

/**
 * Nakagami fading: a factor on the power, with a mean of 1, for each frame at each receiver. It is
 * a quantile picked by a hash, so that one more listener changes nothing for the others.
 */
final class Fading {
  private static final int QUANTILE_BITS = 10;
  private static final int STEPS = 8000;

  /** Less than a millionth of the distribution lies beyond this amplitude, for any m from 0.5. */
  private static final double LARGEST_AMPLITUDE = 5;

  private final double[] quantiles = new double[1 << QUANTILE_BITS];

  Fading(double m) {
    var cumulative = new double[STEPS + 1];
    for (int step = 0; step < STEPS; step++) {
      double amplitude = (step + 0.5) * LARGEST_AMPLITUDE / STEPS;
      double logDensity = (2 * m - 1) * StrictMath.log(amplitude) - m * (amplitude * amplitude - 1);
      cumulative[step + 1] = cumulative[step] + StrictMath.exp(logDensity);
    }
    int step = 0;
    for (int i = 0; i < quantiles.length; i++) {
      double wanted = (i + 0.5) / quantiles.length * cumulative[STEPS];
      while (cumulative[step + 1] < wanted) {
        step++;
      }
      double part = (wanted - cumulative[step]) / (cumulative[step + 1] - cumulative[step]);
      double amplitude = (step + part) * LARGEST_AMPLITUDE / STEPS;
      quantiles[i] = amplitude * amplitude;
    }
  }

  double factor(long frameKey, int receiver) {
    return quantiles[(int) (Dice.hash(frameKey, receiver) >>> (Long.SIZE - QUANTILE_BITS))];
  }

  double largest() {
    return quantiles[quantiles.length - 1];
  }
}
