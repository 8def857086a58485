package io.hopwarden.detect;

import io.hopwarden.observe.Capped;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** One radio's sensors, and the radios that it has been seen to hear or be heard by. */
final class Neighbourhood {
  private static final int MOST_NEIGHBOURS = 24;
  private static final int MOST_PORTS = 8;

  /** Sensors further off than this many hops need not read alike. */
  private static final int MOST_HOPS = 3;

  private final Map<Neighbourhood, Boolean> neighbours = new Capped<>(MOST_NEIGHBOURS);
  private final Map<Integer, Sensor> sensors = new Capped<>(MOST_PORTS);

  /** Whether its readings are known to be false, so that they witness nothing. */
  boolean discredited;

  void join(Neighbourhood other) {
    neighbours.put(other, true);
    other.neighbours.put(this, true);
  }

  Sensor sensor(int port) {
    return sensors.computeIfAbsent(port, unused -> new Sensor());
  }

  /** The sensors one hop away, and those of further hops while they are too few. */
  Witnesses witnesses(int port, long now) {
    var witnesses = new Witnesses(new ArrayList<>(), new ArrayList<>());
    Set<Neighbourhood> seen = new HashSet<>(Set.of(this));
    List<Neighbourhood> ring = List.of(this);
    for (int hop = 0; hop < MOST_HOPS && witnesses.reporting().size() < Witnesses.FEWEST; hop++) {
      List<Neighbourhood> next = new ArrayList<>();
      ring.forEach(
          inner -> inner.neighbours.keySet().stream().filter(seen::add).forEach(next::add));
      for (Neighbourhood other : next) {
        Sensor sensor = other.discredited ? null : other.sensors.get(port);
        if (sensor != null) {
          witnesses.all().add(sensor);
          if (sensor.reporting(now)) {
            witnesses.reporting().add(sensor);
          }
        }
      }
      ring = next;
    }
    return witnesses;
  }
}
