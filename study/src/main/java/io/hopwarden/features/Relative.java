package io.hopwarden.features;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.DoubleStream;

/** Fills in the columns that hold a node against the others of its period. */
final class Relative {
  /** Of two that differ, neither is the odd one. */
  private static final int FEWEST = 3;

  private Relative() {}

  static void fill(List<Window> windows) {
    double transmit = median(windows.stream().mapToDouble(w -> w.counts.transmitDbm.value()));
    double signal = median(windows.stream().mapToDouble(w -> w.counts.signalDbm.value()));
    var sensors = new HashMap<Subject, Window>();
    for (Window window : windows) {
      Counts counts = window.counts;
      counts.powerDb =
          either(counts.transmitDbm.value() - transmit, counts.signalDbm.value() - signal);
      for (Sent message : counts.messages) {
        message.powerDb = either(message.transmitDbm - transmit, message.signalDbm - signal);
      }
      sensors.put(window.node(), window);
    }
    for (Window window : windows) {
      if (window.counts.reading.count > 0) {
        window.counts.readingDeviation =
            Math.abs(window.counts.reading.value() - median(nearbyReadings(window, sensors)));
      }
    }
  }

  private static DoubleStream nearbyReadings(Window window, Map<Subject, Window> windows) {
    Set<Subject> nearby = new HashSet<>(window.neighbours());
    for (Subject neighbour : window.neighbours()) {
      Window theirs = windows.get(neighbour);
      nearby.addAll(theirs == null ? List.of() : theirs.neighbours());
    }
    nearby.remove(window.node());
    return nearby.stream()
        .map(windows::get)
        .mapToDouble(other -> other == null ? Double.NaN : other.counts.reading.value());
  }

  private static double either(double first, double second) {
    return Double.isNaN(first) ? second : first;
  }

  private static double median(DoubleStream values) {
    double[] known = values.filter(value -> !Double.isNaN(value)).sorted().toArray();
    int count = known.length;
    return count < FEWEST ? Double.NaN : (known[(count - 1) / 2] + known[count / 2]) / 2;
  }
}
