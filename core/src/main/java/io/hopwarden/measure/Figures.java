package io.hopwarden.measure;

import io.hopwarden.protocol.Control;
import java.util.Map;

/**
 * The figures of one stretch of a run. A data packet belongs to the stretch in which it was sent.
 *
 * @param control IP transmissions of control packets: every hop counts, and no MAC retry
 * @param airtimeSeconds the length of all frames, retries and acknowledgements included
 * @param energyJoules what all radios drew, idle time included
 * @param trafficJoules the part of it that they drew while they transmitted or received
 * @param alive how many nodes were running at the end
 */
public record Figures(
    long startNanos,
    long endNanos,
    Delivery data,
    Map<Control, Long> control,
    double airtimeSeconds,
    double energyJoules,
    double trafficJoules,
    int alive) {
  public long controlPackets() {
    return control.values().stream().mapToLong(Long::longValue).sum();
  }

  /** Control packets per delivered packet, also called normalised routing load. NaN for none. */
  public double overhead() {
    return Delivery.per(controlPackets(), data.delivered());
  }
}
