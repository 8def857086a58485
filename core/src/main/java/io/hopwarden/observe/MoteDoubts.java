package io.hopwarden.observe;

import io.hopwarden.protocol.Transmission.Receipt;

/**
 * {@link Doubts} for 802.15.4, where packets come minutes apart. An outage is over once the relay
 * shows that it has a route, so a loss after that begins anew.
 */
final class MoteDoubts {
  /** A mote has few buffers, and may discard a packet that it has acknowledged. */
  private static final double NO_BUFFER = 0.05;

  /** It may have room to reassemble only one packet at a time. */
  private static final double NO_REASSEMBLY = 0.2;

  /** Without acknowledgements, nobody learns that a link is poor. */
  private static final double UNRATED_LINK = 0.3;

  /** Contiki lets a node that has lost its parent wait this many seconds to ask for another. */
  private static final double OUTAGE = 60;

  private MoteDoubts() {}

  static Duty.Odds odds(Duty duty) {
    Radio relay = duty.relay;
    Lane lane = duty.lane;
    boolean received = duty.receipt == Receipt.YES;
    // One link that loses everything explains one neighbour's packets, but not several's.
    boolean doubted =
        !relay.hearing.exact()
            || (!received && relay.losingFrom.size() < 2)
            || !relay.uplink.hasRoute(duty)
            || relay.lookups.lacked(target -> true, duty.handed.timeNanos);
    double chance =
        NO_BUFFER
            + (duty.fragmented ? NO_REASSEMBLY : 0)
            + (received ? 0 : UNRATED_LINK + relay.hearing.missed.value());
    boolean anew = !doubted && duty.routeShownNanos > relay.uplink.lostNanos;
    if (duty.fate == Duty.Fate.LOST) {
      relay.uplink.lostNanos = duty.handed.timeNanos;
    }
    if (anew) {
      lane.lostInARow = 0;
    }
    // Without a certain route, only a loss that follows a packet which went on tells anything.
    boolean proven =
        lane.lostInARow == 0 && duty.handed.timeNanos - lane.sentNanos < relay.pace.memory;
    return new Duty.Odds(
        doubted && !proven ? 1 : Math.min(1, chance),
        doubted ? Double.POSITIVE_INFINITY : OUTAGE,
        lane.lostInARow,
        anew ? Math.max(lane.sentNanos, duty.routeShownNanos) : lane.sentNanos,
        received && relay.hearing.exact(),
        false);
  }
}
