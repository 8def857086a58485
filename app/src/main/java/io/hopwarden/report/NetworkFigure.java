package io.hopwarden.report;

import io.hopwarden.chart.Cell;
import io.hopwarden.measure.Aspect;
import io.hopwarden.measure.Delivery;
import io.hopwarden.measure.Figures;
import io.hopwarden.measure.Measurement;
import io.hopwarden.protocol.Control;
import io.hopwarden.protocol.Time;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import tools.jackson.core.JsonGenerator;

/**
 * One figure of a network, as every report names it.
 *
 * @param key its name in JSON and CSV
 * @param title its name in a table; empty for one that tables leave out
 * @param pattern how a table spells it, after multiplying it by {@code scale}
 * @param value NaN if it is undefined or unknown
 */
record NetworkFigure(String key, String title, String pattern, double scale, double value) {
  private static final MathContext DIGITS = new MathContext(9);
  private static final String COUNT = "%,.0f";

  /** The figures of a whole run, without the values of the unknown aspects. */
  static List<NetworkFigure> of(Measurement run, Set<Aspect> unknown) {
    Figures overall = run.overall();
    List<NetworkFigure> figures = new ArrayList<>();
    figures.add(plain("nodes", "nodes", COUNT, run.nodes()));
    figures.add(plain("duration_s", "seconds", "%,.1f", Time.seconds(duration(overall))));
    figures.addAll(of(overall, unknown));
    double lifetime =
        run.lifetimeNanos().isPresent()
            ? Time.seconds(run.lifetimeNanos().getAsLong())
            : Double.NaN;
    figures.add(
        plain("lifetime_s", "lifetime s", "%,.1f", lifetime)
            .unless(unknown.contains(Aspect.LIFETIME)));
    return figures;
  }

  /** The figures of a stretch of time. */
  static List<NetworkFigure> of(Figures part, Set<Aspect> unknown) {
    boolean noDelivery = unknown.contains(Aspect.DELIVERY);
    boolean noControl = unknown.contains(Aspect.CONTROL);
    boolean noEnergy = unknown.contains(Aspect.ENERGY);
    boolean noAirtime = noEnergy || unknown.contains(Aspect.AIRTIME);
    List<NetworkFigure> figures = new ArrayList<>(of(part.data(), duration(part), noDelivery));
    figures.add(
        plain("control_packets", "control", COUNT, (double) part.controlPackets())
            .unless(noControl));
    for (Control type : Control.values()) {
      double count = part.control().getOrDefault(type, 0L).doubleValue();
      figures.add(plain("control_" + Text.word(type), "", COUNT, count).unless(noControl));
    }
    figures.add(
        plain("overhead", "overhead", "%,.2f", part.overhead()).unless(noControl || noDelivery));
    figures.add(plain("airtime_s", "", "%,.3f", part.airtimeSeconds()).unless(noAirtime));
    figures.add(plain("energy_j", "energy J", "%,.1f", part.energyJoules()).unless(noEnergy));
    figures.add(plain("traffic_energy_j", "", "%,.2f", part.trafficJoules()).unless(noAirtime));
    figures.add(plain("alive", "", COUNT, part.alive()).unless(unknown.contains(Aspect.LIFETIME)));
    return figures;
  }

  /** The figures of data packets that were sent over this long a time. */
  static List<NetworkFigure> of(Delivery data, long durationNanos, boolean unknown) {
    return List.of(
        plain("sent", "sent", COUNT, (double) data.sent()),
        plain("delivered", "delivered", COUNT, (double) data.delivered()).unless(unknown),
        new NetworkFigure("delivery_ratio", "delivery", "%.1f%%", 100, data.ratio())
            .unless(unknown),
        new NetworkFigure(
                "throughput_bps", "kb/s", "%,.1f", 1e-3, data.throughputBps(durationNanos))
            .unless(unknown),
        new NetworkFigure("mean_delay_s", "delay ms", "%,.1f", 1e3, data.meanDelaySeconds())
            .unless(unknown),
        plain("mean_hops", "hops", "%.2f", data.meanHops()).unless(unknown));
  }

  static long duration(Figures part) {
    return part.endNanos() - part.startNanos();
  }

  static NetworkFigure plain(String key, String title, String pattern, double value) {
    return new NetworkFigure(key, title, pattern, 1, value);
  }

  /** For a table. */
  String rounded() {
    return Double.isNaN(value) ? "-" : String.format(Locale.ROOT, pattern, scale * value);
  }

  /** For a document, with the decimals of {@link #rounded}. */
  Cell cell() {
    return Cell.of(scale * value, Character.digit(pattern.charAt(pattern.indexOf('.') + 1), 10));
  }

  /** The title with the unit, for a column or an axis whose numbers have none. */
  String heading() {
    return pattern.endsWith("%") ? title + " %" : title;
  }

  /** For JSON and CSV: never with an exponent, and empty if there is no value. */
  String exact() {
    if (Double.isNaN(value)) {
      return "";
    }
    BigDecimal number = BigDecimal.valueOf(value);
    return (value % 1 == 0 ? number : number.round(DIGITS)).stripTrailingZeros().toPlainString();
  }

  void write(JsonGenerator json) {
    json.writeName(key);
    if (Double.isNaN(value)) {
      json.writeNull();
    } else {
      json.writeNumber(exact());
    }
  }

  private NetworkFigure unless(boolean unknown) {
    return unknown ? new NetworkFigure(key, title, pattern, scale, Double.NaN) : this;
  }
}
