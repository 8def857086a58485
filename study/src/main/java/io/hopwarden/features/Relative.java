package io.hopwarden.features;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;

/** Fills in the columns that hold a node against the others of its period. */
final class Relative {
  /** Of two that differ, neither is the odd one. */
  private static final int FEWEST = 3;

  private static final int ENOUGH_READINGS = 6;
  private static final int MOST_HOPS = 4;

  private Relative() {}

  static void fill(List<Window> windows) {
    power(windows.stream().map(window -> window.counts).toList());
    readings(windows);
  }

  /** One measure serves all, or the column would show whose own capture is missing. */
  private static void power(List<Counts> nodes) {
    boolean stated =
        nodes.stream().allMatch(c -> c.transmitDbm.count > 0 || c.signalDbm.count == 0);
    ToDoubleFunction<Counts> dbm = c -> (stated ? c.transmitDbm : c.signalDbm).value();
    double usual = median(nodes.stream().mapToDouble(dbm));
    for (Counts counts : nodes) {
      counts.powerDb = dbm.applyAsDouble(counts) - usual;
      for (Sent message : counts.messages) {
        message.powerDb = (stated ? message.transmitDbm : message.signalDbm) - usual;
      }
    }
  }

  private static void readings(List<Window> windows) {
    var sensors = new HashMap<Subject, Window>();
    windows.forEach(window -> sensors.put(window.node(), window));
    for (Window window : windows) {
      if (window.counts.reading.count > 0) {
        window.counts.readingDeviation =
            Math.abs(window.counts.reading.value() - median(nearbyReadings(window, sensors)));
      }
    }
    double usual = median(windows.stream().mapToDouble(w -> w.counts.readingDeviation));
    windows.forEach(window -> window.counts.usualDeviation = usual);
  }

  /** Widens hop by hop, since a leaf of the network has a single partner. */
  private static DoubleStream nearbyReadings(Window centre, Map<Subject, Window> windows) {
    Set<Subject> seen = new HashSet<>(Set.of(centre.node()));
    var readings = new ArrayList<Double>();
    List<Window> ring = List.of(centre);
    for (int hops = 0; hops < MOST_HOPS && readings.size() < ENOUGH_READINGS; hops++) {
      var next = new ArrayList<Window>();
      for (Window inner : ring) {
        for (Subject neighbour : inner.neighbours()) {
          Window theirs = windows.get(neighbour);
          if (theirs != null && seen.add(neighbour)) {
            next.add(theirs);
          }
        }
      }
      next.stream()
          .filter(window -> window.counts.reading.count > 0)
          .forEach(window -> readings.add(window.counts.reading.value()));
      ring = next;
    }
    return readings.stream().mapToDouble(Double::doubleValue);
  }

  private static double median(DoubleStream values) {
    double[] known = values.filter(value -> !Double.isNaN(value)).sorted().toArray();
    int count = known.length;
    return count < FEWEST ? Double.NaN : (known[(count - 1) / 2] + known[count / 2]) / 2;
  }
}
