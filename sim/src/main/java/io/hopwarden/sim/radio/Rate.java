package io.hopwarden.sim.radio;

import io.hopwarden.measure.Airtime;
import java.util.Arrays;

/**
 * The rates of 802.11b, with the long preamble, and of 802.11g. Each has the SINR at which a frame
 * of 128 bytes has an even chance under the error models of ns-3, where 10% and 90% lie about 2 dB
 * apart.
 */
public enum Rate {
  DSSS_1(1, -5.2, true),
  DSSS_2(2, -0.8, true),
  CCK_5_5(5.5, 1.9, true),
  CCK_11(11, 4.9, true),
  OFDM_6(6, -0.5, true),
  OFDM_9(9, 1.0, false),
  OFDM_12(12, 2.4, true),
  OFDM_18(18, 4.9, false),
  OFDM_24(24, 7.9, true),
  OFDM_36(36, 11.0, false),
  OFDM_48(48, 15.0, false),
  OFDM_54(54, 16.4, false);

  static final long MICROSECOND = 1000;

  public final double mbps;
  public final boolean ofdm;
  final double minSinr;
  private final boolean mandatory;

  Rate(double mbps, double minSinrDb, boolean mandatory) {
    this.mbps = mbps;
    this.mandatory = mandatory;
    ofdm = name().startsWith("OFDM");
    minSinr = Channel.linear(minSinrDb);
  }

  public static Rate of(double mbps) {
    return Arrays.stream(values()).filter(rate -> rate.mbps == mbps).findFirst().orElseThrow();
  }

  /** The rate of the ACK that answers this one: the fastest mandatory rate that is no faster. */
  Rate ofAck() {
    Rate answer = this;
    for (Rate rate : values()) {
      if (rate.mandatory && rate.ofdm == ofdm && rate.mbps <= mbps) {
        answer = rate;
      }
    }
    return answer;
  }

  long airtimeNanos(int bytes) {
    return Airtime.nanos(bytes, mbps);
  }
}
