package io.hopwarden.chart;

import java.util.Locale;

/** A value in a table. People see it rounded, and programs get it whole. */
public sealed interface Cell {
  /** How a number that is not known is shown. */
  String UNKNOWN = "–";

  /** As people see it. */
  String text();

  static Cell of(String text) {
    return new Words(text);
  }

  static Cell of(long count) {
    return new Amount((double) count, 0);
  }

  static Cell of(double value, int decimals) {
    return new Amount(value, decimals);
  }

  static Cell of(Estimate estimate, int decimals) {
    return new Interval(estimate, decimals);
  }

  static Cell outOf(long part, long whole) {
    return new Fraction(part, whole);
  }

  /** Text. */
  record Words(String text) implements Cell {}

  /** A number, or NaN. Its unit belongs in the column's title. */
  record Amount(double value, int decimals) implements Cell {
    @Override
    public String text() {
      if (!Double.isFinite(value)) {
        return Double.isNaN(value) ? UNKNOWN : value > 0 ? "∞" : "-∞";
      }
      return String.format(Locale.ROOT, "%,." + decimals + "f", value)
          .replaceFirst("^-(?=[0.]+$)", "");
    }
  }

  /** A number with its confidence interval. */
  record Interval(Estimate estimate, int decimals) implements Cell {
    @Override
    public String text() {
      String value = text(estimate.value());
      return estimate.bounded() && estimate.low() < estimate.high()
          ? value + " [" + text(estimate.low()) + ", " + text(estimate.high()) + "]"
          : value;
    }

    private String text(double value) {
      return new Amount(value, decimals).text();
    }
  }

  /** So many out of so many. */
  record Fraction(long part, long whole) implements Cell {
    @Override
    public String text() {
      return part + "/" + whole;
    }
  }
}
