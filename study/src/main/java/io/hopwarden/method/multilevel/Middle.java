package io.hopwarden.method.multilevel;

import java.util.stream.DoubleStream;

/** The median of the values that are known, and a spread that outliers do not move; NaN of none. */
record Middle(double median, double spread) {
  /** Turns a median absolute deviation into a normal distribution's standard deviation. */
  private static final double MAD_TO_SIGMA = 1.4826;

  static Middle of(DoubleStream values) {
    double[] known = values.filter(Double::isFinite).toArray();
    double median = median(DoubleStream.of(known));
    return new Middle(
        median, MAD_TO_SIGMA * median(DoubleStream.of(known).map(x -> Math.abs(x - median))));
  }

  private static double median(DoubleStream values) {
    double[] sorted = values.sorted().toArray();
    return sorted.length == 0 ? Double.NaN : sorted[(sorted.length - 1) / 2];
  }
}
