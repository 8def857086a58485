package io.hopwarden.scenario;

import java.util.Optional;

/**
 * A sensor reading in each data packet, as a big-endian 32-bit float.
 *
 * @param offset where in the payload it lies
 * @param amplitude how far the measured quantity strays from its mean, smoothly in space and time
 * @param noise the standard deviation of each sensor's error
 */
public record Readings(int offset, double mean, double amplitude, double noise) {
  static Optional<Readings> read(Section readings, Traffic traffic) {
    boolean enabled = readings.flag("enabled", !readings.isEmpty());
    var read =
        new Readings(
            readings.integer(
                "offset", Traffic.HEADER_BYTES, Traffic.HEADER_BYTES, Traffic.MAX_PAYLOAD_BYTES),
            readings.number("mean", 20, -1e9, 1e9),
            readings.number("amplitude", 2, 0, 1e9),
            readings.number("noise", 0.2, 0, 1e9));
    int needed = read.offset + Float.BYTES;
    if (enabled && needed > traffic.payloadBytes()) {
      readings.refuse("offset", "lies past the payload; raise traffic.payload_bytes to " + needed);
    }
    return enabled ? Optional.of(read) : Optional.empty();
  }
}
