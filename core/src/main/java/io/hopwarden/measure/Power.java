package io.hopwarden.measure;

import io.hopwarden.protocol.Time;

/** What a radio draws in each state, which turns airtime into energy. */
public record Power(double transmitWatts, double receiveWatts, double idleWatts) {
  /** The defaults of ns-3's WifiRadioEnergyModel: 380, 313 and 273 mA at 3 V. */
  public static final Power WIFI = new Power(1.14, 0.939, 0.819);

  public Power {
    if (!(transmitWatts >= 0 && receiveWatts >= 0 && idleWatts >= 0)
        || Double.isInfinite(transmitWatts + receiveWatts + idleWatts)) {
      throw new IllegalArgumentException("a radio's power must be 0 W or more");
    }
  }

  /** The energy of a radio that was on for {@code onNanos}, and idle unless said otherwise. */
  public double joules(long transmitNanos, long receiveNanos, long onNanos) {
    return joules(Time.seconds(transmitNanos), Time.seconds(receiveNanos), Time.seconds(onNanos));
  }

  double joules(double transmitSeconds, double receiveSeconds, double onSeconds) {
    double idleSeconds = Math.max(0, onSeconds - transmitSeconds - receiveSeconds);
    return transmitWatts * transmitSeconds
        + receiveWatts * receiveSeconds
        + idleWatts * idleSeconds;
  }
}
