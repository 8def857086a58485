package io.hopwarden.chart;

import java.util.stream.DoubleStream;

/** A figure and the ends of its confidence interval. Whatever is not known is NaN. */
public record Estimate(double value, double low, double high) {
  public static final Estimate UNKNOWN = of(Double.NaN);

  /** A figure without an interval. */
  public static Estimate of(double value) {
    return new Estimate(value, Double.NaN, Double.NaN);
  }

  public boolean bounded() {
    return Double.isFinite(low) && Double.isFinite(high);
  }

  /** In another unit: 100 turns a share into a percentage. */
  public Estimate times(double factor) {
    return new Estimate(value * factor, low * factor, high * factor);
  }

  DoubleStream numbers() {
    return DoubleStream.of(value, low, high);
  }
}
