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

  /** Free space at 2.4 GHz. */
  public static final double LOSS_AT_ONE_METRE_DB = 40.05;

  private static final double POWER_DBM = 16;
  private static final double SENSITIVITY_DBM = -82;

  /** Gives the default radio a range of 250 m. */
  private static final double LOSS_EXPONENT = 2.4167;

  private static final double LEAST_METRES = 2;
  private static final double MOST_METRES = 50_000;

  private static final List<Double> DSSS_MBPS = List.of(1.0, 2.0, 5.5, 11.0);
  private static final List<Double> OFDM_MBPS =
      List.of(6.0, 9.0, 12.0, 18.0, 24.0, 36.0, 48.0, 54.0);

  static Radio read(Section radio) {
    Standard standard = radio.choice("standard", Standard.B);
    List<Double> rates = standard == Standard.B ? DSSS_MBPS : OFDM_MBPS;
    double power = radio.number("tx_power_dbm", POWER_DBM, -10, 40);
    double sensitivity = radio.number("sensitivity_dbm", SENSITIVITY_DBM, -100, -60);
    var read =
        new Radio(
            standard,
            rate(radio, "data_rate_mbps", standard == Standard.B ? 11 : 24, rates),
            rate(radio, "basic_rate_mbps", rates.get(0), rates),
            power,
            range(radio, power - sensitivity),
            sensitivity,
            radio.number("nakagami_m", 0, 0, 100));
    if (read.nakagamiM > 0 && read.nakagamiM < 0.5) {
      radio.refuse("nakagami_m", read.nakagamiM, "at least 0.5, or 0 for no fading");
    }
    return read;
  }

  /** The range is given, or else follows from the link budget and the exponent, to a decimetre. */
  private static double range(Section radio, double budgetDb) {
    if (radio.oneOf("loss_exponent", "range_m").equals("range_m")) {
      return radio.number("range_m", 250, LEAST_METRES, MOST_METRES);
    }
    double exponent = radio.number("loss_exponent", LOSS_EXPONENT, 1.5, 6);
    double metres = StrictMath.pow(10, (budgetDb - LOSS_AT_ONE_METRE_DB) / (10 * exponent));
    if (metres < LEAST_METRES || metres > MOST_METRES) {
      radio.refuse("loss_exponent", "gives this radio a range outside 2 m to 50 km");
    }
    return Math.rint(10 * metres) / 10;
  }

  private static double rate(Section radio, String key, double fallback, List<Double> rates) {
    double rate = radio.number(key, fallback, 0, Double.MAX_VALUE);
    if (!rates.contains(rate)) {
      radio.refuse(key, rate, "one of this standard's rates, " + Values.toml(rates));
    }
    return rate;
  }
}
