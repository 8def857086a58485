package io.hopwarden.sim.radio;

import static io.hopwarden.scenario.Radio.LOSS_AT_ONE_METRE_DB;

import org.jspecify.annotations.Nullable;

/** Log-distance loss with optional fading, and the levels that receivers go by, in milliwatts. */
public final class Channel {
  /** Thermal noise in 20 MHz is -101 dBm; with a noise figure of 7 dB it lies 12 under -82. */
  private static final double NOISE_UNDER_SENSITIVITY_DB = 12;

  private static final double NOISE_FIGURE_DB = 7;

  /** The weakest frame that is received, and that holds others back from sending. */
  final double sensitivity;

  final double noise;

  /** The weakest signal that interferes: one at the thermal noise. */
  final double faintest;

  private final double exponent;
  private final double gainAtOneMetre = linear(-LOSS_AT_ONE_METRE_DB);
  private final PowerCurve loss;
  private final @Nullable Fading fading;

  /**
   * A channel in which a sender of this power is received up to this range, fading aside.
   *
   * @param nakagami the shape m, or 0 for no fading
   */
  public Channel(double powerDbm, double rangeMetres, double sensitivityDbm, double nakagami) {
    sensitivity = linear(sensitivityDbm);
    noise = linear(sensitivityDbm - NOISE_UNDER_SENSITIVITY_DB);
    faintest = noise / linear(NOISE_FIGURE_DB);
    exponent = (powerDbm - LOSS_AT_ONE_METRE_DB - sensitivityDbm) / decibels(rangeMetres);
    loss = new PowerCurve(-exponent / 2);
    fading = nakagami > 0 ? new Fading(nakagami) : null;
  }

  public static double linear(double decibels) {
    return StrictMath.pow(10, decibels / 10);
  }

  public static double decibels(double linear) {
    return 10 * StrictMath.log10(linear);
  }

  /** The power of a signal at a radio, where that last was. */
  double power(Signal signal, Radio at) {
    double mean = meanPower(signal, at.place.squareTo(signal.x, signal.y));
    return fading == null ? mean : mean * fading.factor(signal.key, at.index);
  }

  double meanPower(Signal signal, double squareMetres) {
    return signal.milliwatts * gainAtOneMetre * loss.of(squareMetres);
  }

  /** How far a sender of this power can be received, at the best of fading. */
  double reachMetres(double milliwatts) {
    return metres(milliwatts * (fading == null ? 1 : fading.largest()), sensitivity);
  }

  /** How far a sender of this power interferes. */
  double disturbanceMetres(double milliwatts) {
    return Math.max(metres(milliwatts, faintest), 3 * reachMetres(milliwatts));
  }

  private double metres(double milliwatts, double level) {
    return StrictMath.pow(milliwatts * gainAtOneMetre / level, 1 / exponent);
  }
}
