package io.hopwarden.method.multilevel;

import java.util.Arrays;

/** A node's own history: the running mean and variance of each signal, and its mean energy. */
final class Pattern {
  /** Past this many windows, older ones fade. */
  private static final int MEMORY = 24;

  private final int[] windows = new int[Signal.ALL.size()];
  private final double[] mean = new double[windows.length];
  private final double[] variance = new double[windows.length];
  private int energyWindows;
  private double energy;

  void learn(double[] behaviour, double energyNow) {
    for (int i = 0; i < mean.length; i++) {
      if (Double.isFinite(behaviour[i])) {
        windows[i] = Math.min(MEMORY, windows[i] + 1);
        double weight = 1.0 / windows[i];
        double change = behaviour[i] - mean[i];
        mean[i] += weight * change;
        variance[i] = (1 - weight) * (variance[i] + weight * change * change);
      }
    }
    if (Double.isFinite(energyNow)) {
      energyWindows = Math.min(MEMORY, energyWindows + 1);
      energy += (energyNow - energy) / energyWindows;
    }
  }

  Norm norm() {
    double[] centre = new double[mean.length];
    Arrays.setAll(centre, i -> windows[i] == 0 ? Double.NaN : mean[i]);
    return new Norm(centre, Arrays.stream(variance).map(Math::sqrt).toArray());
  }

  /** From 0, for its usual energy or an unknown one, to 1. */
  double energyDrift(double energyNow) {
    double drift = Math.abs(energyNow - energy) / (energyNow + energy);
    return energyWindows > 0 && Double.isFinite(drift) ? drift : 0;
  }
}
