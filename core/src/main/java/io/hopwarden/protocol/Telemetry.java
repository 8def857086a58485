package io.hopwarden.protocol;

/**
 * What only a simulator's log can tell, and no verdict rests on. A {@link TransmissionSink} that
 * implements this is told; for any other, such lines are not even parsed.
 */
public interface Telemetry {
  /** An application made a data packet. */
  void made(Transmission packet);

  /** A data packet reached its destination, over so many links. It may do so more than once. */
  void delivered(Transmission packet, int hops);

  /** A node's battery holds this much. */
  void battery(Address node, long timeNanos, double joules);
}
