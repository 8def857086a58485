package io.hopwarden.observe;

import static io.hopwarden.protocol.Time.MILLISECOND;

import io.hopwarden.observe.Duty.Excuse;
import io.hopwarden.observe.Duty.Fate;
import io.hopwarden.protocol.Transmission.Log;
import io.hopwarden.protocol.Transmission.Receipt;
import org.jspecify.annotations.Nullable;

/** What the network explains so well that a duty leaves the count. */
record Excuses(Network network, Reach reach) {
  /** Linux sends a host one ICMP error a second. */
  private static final long ERROR_SPACING = 1500 * MILLISECOND;

  /** A little longer than ns-2 holds a packet that has no route, before it logs its loss. */
  private static final long AWAITING_ROUTE = 35_000 * MILLISECOND;

  /** A relay is mute once it has left out this many HELLOs, going by this many later packets. */
  private static final int SILENT_HELLOS = 10;

  private static final int SAMPLED = 16;

  @Nullable Excuse of(Duty duty) {
    Radio relay = duty.relay;
    long handed = duty.handed.timeNanos;
    if (!received(duty)) {
      return Excuse.NOT_RECEIVED;
    }
    if (duty.fate == Fate.LOST) {
      if (duty.log == Log.PARTIAL || relay.partlyLogged) {
        return Excuse.NOT_LOGGED;
      }
      if (!(duty.heardFromRelay() || duty.log != Log.NONE || onlyAcknowledges(duty))
          || (duty.log == Log.NONE && missed(relay, handed))) {
        return Excuse.NOT_HEARD;
      }
      if (duty.wrapped
          || network.strays.resembles(duty)
          || reach.leavesAt(relay, duty.destination)
          || relay.detours.mayExplain(duty)
          || Math.abs(handed - duty.lane.coalescedNanos) < ERROR_SPACING) {
        return Excuse.OTHER_LINK;
      }
      if (!duty.lured() && loggedTrouble(duty)) {
        return Excuse.LOGGED_TROUBLE;
      }
      if (!duty.lured() && lacksRoute(duty)) {
        return Excuse.NO_ROUTE;
      }
      if (!duty.lured() && relay.pace == Pace.FAST && relay.policy.filters(duty)) {
        return Excuse.FILTERED;
      }
    }
    return relay.congestion.overlaps(handed, handed) && !duty.lured() ? Excuse.CONGESTION : null;
  }

  /**
   * Whether a relay, where routers greet, has long sent nothing but acknowledgements, and we hear
   * nearly all of those: then we would hear anything else that it sent.
   */
  private static boolean onlyAcknowledges(Duty duty) {
    Hearing hearing = duty.relay.hearing;
    long interval = Math.max(hearing.helloIntervalNanos, duty.upstream.hearing.helloIntervalNanos);
    if (!hearing.exact() || interval == 0 || duty.receipt != Receipt.YES) {
      return false;
    }
    long silentUntil = duty.handed.timeNanos + SILENT_HELLOS * interval;
    var later = duty.relay.duties.descendingIterator();
    int acknowledged = 0;
    for (int left = SAMPLED; left > 0 && later.hasNext(); left--) {
      Duty other = later.next();
      acknowledged += other.handed.timeNanos > silentUntil && other.receipt == Receipt.YES ? 1 : 0;
    }
    return acknowledged >= SAMPLED - 1;
  }

  /** Whether we missed a frame of this radio when it would have sent the packet on. */
  static boolean missed(Radio radio, long handedNanos) {
    return radio.hearing.gaps.overlaps(handedNanos, handedNanos + radio.pace.forwarding);
  }

  /** Where no acknowledgement was captured at all, a frame that was not repeated got through. */
  private boolean received(Duty duty) {
    if (duty.receipt != Receipt.UNKNOWN) {
      return duty.receipt == Receipt.YES;
    }
    return !duty.acknowledgeable || (network.acknowledgements == 0 && !duty.retried);
  }

  /** Whether it has sent nothing that way since it logged a loss or began to repair the route. */
  private static boolean loggedTrouble(Duty duty) {
    Lane lane = duty.lane;
    return duty.log != Log.NONE
        && lane.troubledNanos >= Math.max(lane.sentNanos, lane.usedNanos)
        && duty.handed.timeNanos - lane.troubledNanos < AWAITING_ROUTE;
  }

  private static boolean lacksRoute(Duty duty) {
    Radio relay = duty.relay;
    long handed = duty.handed.timeNanos;
    Radio hop = duty.lane.nextHop;
    Lane back = relay.lanes.get(duty.handed.source);
    return relay.refusals.excuse(duty)
        || (back != null && handed - back.rejectedNanos < ERROR_SPACING)
        || (hop != null && relay.lookups.lacked(hop::has, handed));
  }
}
