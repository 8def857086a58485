package io.hopwarden.measure;

import io.hopwarden.protocol.Control;
import java.util.Collections;
import java.util.EnumMap;
import java.util.Map;

/** The running sums of one stretch or flow. */
@SuppressWarnings("EnumOrdinal") // the counters are private, and a map would box them
final class Counts {
  private static final Control[] TYPES = Control.values();

  private final long[] control = new long[TYPES.length];
  long sent;
  long aired;
  long transmitNanos;
  long receiveNanos;
  double drainedJoules;
  private long delivered;
  private long payloadBytes;
  private long hops;
  private long delayNanos;
  private long airDelayNanos;

  void deliver(int bytes, int links, long delay, long airDelay) {
    delivered++;
    payloadBytes += bytes;
    hops += links;
    delayNanos += delay;
    airDelayNanos += airDelay;
  }

  void count(Control type) {
    control[type.ordinal()]++;
  }

  void add(Counts other) {
    sent += other.sent;
    aired += other.aired;
    transmitNanos += other.transmitNanos;
    receiveNanos += other.receiveNanos;
    drainedJoules += other.drainedJoules;
    delivered += other.delivered;
    payloadBytes += other.payloadBytes;
    hops += other.hops;
    delayNanos += other.delayNanos;
    airDelayNanos += other.airDelayNanos;
    for (int type = 0; type < control.length; type++) {
      control[type] += other.control[type];
    }
  }

  Delivery delivery() {
    return new Delivery(sent, aired, delivered, payloadBytes, hops, delayNanos, airDelayNanos);
  }

  Map<Control, Long> controlByType() {
    Map<Control, Long> byType = new EnumMap<>(Control.class);
    for (Control type : TYPES) {
      byType.put(type, control[type.ordinal()]);
    }
    return Collections.unmodifiableMap(byType);
  }
}
