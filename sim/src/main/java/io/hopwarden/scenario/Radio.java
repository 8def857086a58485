package io.hopwarden.scenario;

import java.util.List;

/**
 * The radio of every node.
 *
 * @param basicRateMbps the rate of broadcasts
 * @param rangeMetres where a frame falls to the sensitivity, which sets the loss exponent
 * @param nakagamiM the shape of the fading, or 0 for none
 */
public record Radio(
    Standard standard,
    double dataRateMbps,
    double basicRateMbps,
    double txPowerDbm,
    double rangeMetres,
    double sensitivityDbm,
    double nakagamiM) {

  /** The amendment of IEEE 802.11. */
  public enum Standard {
    B,
    G
  }

  private static final List<Double> DSSS_MBPS = List.of(1.0, 2.0, 5.5, 11.0);
  private static final List<Double> OFDM_MBPS =
      List.of(6.0, 9.0, 12.0, 18.0, 24.0, 36.0, 48.0, 54.0);

  static Radio read(Section radio) {
    Standard standard = radio.choice("standard", Standard.B);
    List<Double> rates = standard == Standard.B ? DSSS_MBPS : OFDM_MBPS;
    var read =
        new Radio(
            standard,
            rate(radio, "data_rate_mbps", standard == Standard.B ? 11 : 24, rates),
            rate(radio, "basic_rate_mbps", rates.get(0), rates),
            radio.number("tx_power_dbm", 16, -10, 40),
            radio.number("range_m", 250, 5, 50_000),
            radio.number("sensitivity_dbm", -82, -100, -60),
            radio.number("nakagami_m", 0, 0, 100));
    if (read.nakagamiM > 0 && read.nakagamiM < 0.5) {
      radio.refuse("nakagami_m", read.nakagamiM, "at least 0.5, or 0 for no fading");
    }
    return read;
  }

  private static double rate(Section radio, String key, double fallback, List<Double> rates) {
    double rate = radio.number(key, fallback, 0, Double.MAX_VALUE);
    if (!rates.contains(rate)) {
      radio.refuse(key, rate, "one of this standard's rates, " + Values.toml(rates));
    }
    return rate;
  }
}
