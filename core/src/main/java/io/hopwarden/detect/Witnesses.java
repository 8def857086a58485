package io.hopwarden.detect;

import java.util.List;
import java.util.stream.DoubleStream;

/**
 * The sensors nearest to one node, and what their latest readings say of its own.
 *
 * @param reporting those whose readings are current
 * @param all those too that have fallen silent, which can still speak for the node
 */
record Witnesses(List<Sensor> reporting, List<Sensor> all) {
  /** With fewer, one liar is no minority. */
  static final int FEWEST = 3;

  /** A neighbour that shows this much of a deviation shares it. */
  private static final double SHARED = 0.25;

  /** Sensors are taken to resolve this share of their reading at least. */
  private static final double COARSEST = 0.01;

  /** NaN if none has a number. */
  double median() {
    return median(reporting.stream().mapToDouble(sensor -> sensor.value));
  }

  /** How far a reading lies from theirs, as a rule. */
  double differenceFrom(double reading) {
    return median(reporting.stream().mapToDouble(sensor -> Math.abs(sensor.value - reading)));
  }

  /** How far their readings lie from their own witnesses', as a rule; NaN if not yet known. */
  double usualDifference() {
    return median(reporting.stream().mapToDouble(sensor -> sensor.difference));
  }

  /** The step of their readings, within which equal readings may hide a difference. */
  double resolution() {
    double finest = all.stream().mapToDouble(sensor -> sensor.resolution).min().orElse(0);
    return Math.min(finest, COARSEST * Math.abs(median()));
  }

  /**
   * Whether one of them lies well out on the same side, or has no number either. Those that share
   * an event move the median, so it is measured from the quartile on the far side.
   */
  boolean share(double reading, double deviation) {
    if (Double.isNaN(deviation)) {
      return all.stream().anyMatch(sensor -> Double.isNaN(sensor.value));
    }
    double[] sorted = sorted(reporting.stream().mapToDouble(sensor -> sensor.value));
    int quartile = (sorted.length - 1) / 4;
    double base = sorted[deviation > 0 ? quartile : sorted.length - 1 - quartile];
    return all.stream()
        .anyMatch(
            sensor ->
                (sensor.value - base) / (reading - base) >= SHARED
                    || sensor.deviation / deviation >= SHARED);
  }

  boolean allRestless() {
    return reporting.stream().allMatch(Sensor::restless);
  }

  private static double median(DoubleStream values) {
    double[] sorted = sorted(values);
    int count = sorted.length;
    return count == 0 ? Double.NaN : (sorted[(count - 1) / 2] + sorted[count / 2]) / 2;
  }

  private static double[] sorted(DoubleStream values) {
    return values.filter(value -> !Double.isNaN(value)).sorted().toArray();
  }
}
