package io.hopwarden.measure;

import io.hopwarden.protocol.Time;

/**
 * What became of the data packets that were sent in some stretch of time. A mean over no packets is
 * NaN.
 *
 * @param sent packets that their sources made, whether or not they reached the air
 * @param aired those that their sources transmitted, which is all that a capture can show
 * @param delivered those that reached their destinations unaltered, each counted once
 * @param payloadBytes the payload of the delivered packets
 * @param hops the links that they crossed
 * @param delayNanos their times from making to arrival, summed
 * @param airDelayNanos their times from first transmission to arrival, summed
 */
public record Delivery(
    long sent,
    long aired,
    long delivered,
    long payloadBytes,
    long hops,
    long delayNanos,
    long airDelayNanos) {
  public double ratio() {
    return per(delivered, sent);
  }

  /** The delivery ratio of the packets that reached the air. */
  public double airRatio() {
    return per(delivered, aired);
  }

  public double meanHops() {
    return per(hops, delivered);
  }

  public double meanDelaySeconds() {
    return per(delayNanos, delivered) / Time.SECOND;
  }

  /** Without the wait at the source, for a route or in its queue. */
  public double meanAirDelaySeconds() {
    return per(airDelayNanos, delivered) / Time.SECOND;
  }

  /** Delivered payload, in bits a second. */
  public double throughputBps(long durationNanos) {
    return per(payloadBytes * Byte.SIZE, durationNanos) * Time.SECOND;
  }

  static double per(long amount, long count) {
    return count == 0 ? Double.NaN : (double) amount / count;
  }
}
