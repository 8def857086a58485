package io.hopwarden.measure;

import io.hopwarden.protocol.Transmission;

/** How long an 802.11a, b or g frame is on the air (IEEE 802.11-2020, 16.3.4 and 17.4.3). */
public final class Airtime {
  private static final long MICROSECOND = 1000;

  /** The long preamble and PHY header of DSSS. */
  private static final int DSSS_PREAMBLE_MICROS = 192;

  private static final int OFDM_PREAMBLE_MICROS = 20;
  private static final int OFDM_SYMBOL_MICROS = 4;
  private static final int OFDM_SERVICE_AND_TAIL_BITS = 22;

  private Airtime() {}

  /** For a captured frame; 0 if its rate is not known. */
  public static long nanos(Transmission heard) {
    return heard.rateKbps == Transmission.UNKNOWN ? 0 : nanos(heard.airBytes, heard.rateKbps / 1e3);
  }

  /** For a frame of this many bytes, from its MAC header to its FCS. */
  public static long nanos(int frameBytes, double rateMbps) {
    double bits = (double) frameBytes * Byte.SIZE;
    if (rateMbps < 6 || rateMbps == 11) {
      return MICROSECOND * (DSSS_PREAMBLE_MICROS + (long) Math.ceil(bits / rateMbps));
    }
    double symbols = (OFDM_SERVICE_AND_TAIL_BITS + bits) / (OFDM_SYMBOL_MICROS * rateMbps);
    return MICROSECOND * (OFDM_PREAMBLE_MICROS + OFDM_SYMBOL_MICROS * (long) Math.ceil(symbols));
  }
}
