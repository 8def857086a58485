package io.hopwarden.scenario;

/**
 * The link layer.
 *
 * @param queueDelaySeconds how long a frame may wait before it is dropped
 * @param arp whether link addresses are looked up on the air
 */
public record Mac(int queuePackets, double queueDelaySeconds, int retryLimit, boolean arp) {
  static Mac read(Section mac) {
    return new Mac(
        mac.integer("queue_packets", 500, 1, 10_000),
        mac.number("queue_delay_s", 0.5, 0.001, 60),
        mac.integer("retry_limit", 7, 1, 255),
        mac.flag("arp", true));
  }
}
