package io.hopwarden.sim;

import io.hopwarden.protocol.Time;
import io.hopwarden.scenario.Readings;
import io.hopwarden.sim.event.Dice;
import io.hopwarden.sim.radio.Place;

/** What the sensors measure: the mean of a few slow plane waves, each in its own direction. */
final class Phenomenon {
  private static final int WAVES = 3;

  /** In radio ranges, so that neighbours read much the same and distant nodes do not. */
  private static final double WAVELENGTH = 12;

  private static final double PERIOD_SECONDS = 600;
  private static final double TURN = 2 * Math.PI;

  final Readings readings;
  private final double[] perMetreX = new double[WAVES];
  private final double[] perMetreY = new double[WAVES];
  private final double[] phase = new double[WAVES];

  Phenomenon(Readings readings, double rangeMetres, long seed) {
    this.readings = readings;
    var dice = new Dice(seed, Dice.Purpose.READINGS, 0);
    for (int wave = 0; wave < WAVES; wave++) {
      double direction = dice.between(0, TURN);
      perMetreX[wave] = StrictMath.cos(direction) * TURN / (WAVELENGTH * rangeMetres);
      perMetreY[wave] = StrictMath.sin(direction) * TURN / (WAVELENGTH * rangeMetres);
      phase[wave] = dice.between(0, TURN);
    }
  }

  float read(Place at, long now, Dice noise) {
    double drift = TURN * Time.seconds(now) / PERIOD_SECONDS;
    double sum = 0;
    for (int wave = 0; wave < WAVES; wave++) {
      sum +=
          StrictMath.sin(perMetreX[wave] * at.x() + perMetreY[wave] * at.y() + phase[wave] + drift);
    }
    return (float)
        (readings.mean() + readings.amplitude() * sum / WAVES + readings.noise() * noise.normal());
  }
}
