package io.hopwarden.sim.radio;

/**
 * Raises numbers to one fixed power, to six digits, by interpolating in a table. {@code Math.pow}
 * may differ between platforms, and {@code StrictMath.pow} would take most of a run's time.
 */
final class PowerCurve {
  private static final int FRACTION_BITS = 52;
  private static final int STEP_BITS = 9;
  private static final int REST_BITS = FRACTION_BITS - STEP_BITS;
  private static final int STEPS = 1 << STEP_BITS;

  private final double[] ofOctave = new double[Long.SIZE];
  private final double[] ofStep = new double[STEPS + 1];

  PowerCurve(double power) {
    for (int octave = 0; octave < ofOctave.length; octave++) {
      ofOctave[octave] = StrictMath.pow(2, octave * power);
    }
    for (int step = 0; step <= STEPS; step++) {
      ofStep[step] = StrictMath.pow(1 + (double) step / STEPS, power);
    }
  }

  /** Takes anything under 1 as 1. The base must be under 2^64. */
  double of(double base) {
    if (base <= 1) {
      return 1;
    }
    long bits = Double.doubleToRawLongBits(base);
    int step = (int) (bits >>> REST_BITS) & (STEPS - 1);
    double rest = (bits & ((1L << REST_BITS) - 1)) * (1.0 / (1L << REST_BITS));
    return ofOctave[(int) (bits >>> FRACTION_BITS) - Double.MAX_EXPONENT]
        * (ofStep[step] + rest * (ofStep[step + 1] - ofStep[step]));
  }
}
