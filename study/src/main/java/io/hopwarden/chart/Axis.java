package io.hopwarden.chart;

/**
 * What one direction of a chart measures.
 *
 * @param label with its unit: "Delay (s)"
 * @param min where it starts, or NaN to follow the data
 * @param max where it ends, or NaN to follow the data
 */
public record Axis(String label, double min, double max) {
  public static Axis of(String label) {
    return between(label, Double.NaN, Double.NaN);
  }

  public static Axis fromZero(String label) {
    return between(label, 0, Double.NaN);
  }

  public static Axis between(String label, double min, double max) {
    return new Axis(label, min, max);
  }
}
