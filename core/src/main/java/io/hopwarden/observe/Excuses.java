package io.hopwarden.observe;

import static io.hopwarden.protocol.Time.MILLISECOND;
import static io.hopwarden.protocol.Time.NEVER;
import static io.hopwarden.protocol.Time.SECOND;

import io.hopwarden.observe.Duty.Excuse;
import io.hopwarden.observe.Duty.Fate;
import io.hopwarden.protocol.RoutingProtocol.Style;
import io.hopwarden.protocol.Time;
import io.hopwarden.protocol.Transmission.Receipt;
import org.jspecify.annotations.Nullable;

/**
 * What the network explains. An excuse takes a duty out of the count. A doubt is weaker: it would
 * explain an outage of any length, but not packets that vanish between others that go through.
 */
final class Excuses {
  /** How long a relay without a queue takes to send a packet on, with a wide margin. */
  static final long FORWARDING = 100 * MILLISECOND;

  /** An unused route expires after this (RFC 3561's ACTIVE_ROUTE_TIMEOUT). */
  private static final long IDLE = 3 * SECOND;

  /** Linux sends a host one ICMP error a second. */
  private static final long ERROR_SPACING = 1500 * MILLISECOND;

  /**
   * So many packets that turn up elsewhere, each within this time of the last, show a hidden link.
   */
  private static final int DETOURS = 3;

  static final long LINK_MEMORY = 60 * SECOND;

  /** The honest chance of loss where a route may just have expired or been withdrawn. */
  private static final double UNPROVEN_ROUTE = 0.05;

  /** The honest chance that a route error with no cause that we saw comes with the next packet. */
  private static final double UNPROVOKED_ERROR = 0.01;

  /** A link that loses more of its HELLOs than this may have broken. */
  private static final double FAILING_LINK = 0.25;

  /** On-demand routers do not rate their links, and keep using one that has failed. */
  private static final double UNRATED_LINK = 0.3;

  /** How long an honest, silent outage lasts, in seconds; docs/detection.md gives the reasons. */
  private static final double ON_DEMAND_OUTAGE = 0.25;

  private static final double PROACTIVE_OUTAGE = 0.5;
  private static final double UNKNOWN_OUTAGE = 3;

  private final Network network;
  private final Reach reach;

  Excuses(Network network) {
    this.network = network;
    reach = new Reach(network);
  }

  /** Whether the relay drew the packet in by a route that it cannot have. */
  static boolean lured(Duty duty) {
    Claim claim = duty.claim;
    return claim != null
        && claim.invented()
        && (duty.receipt == Receipt.YES || !duty.acknowledgeable)
        && stands(claim, duty);
  }

  /** Whether nothing has replaced the route since the relay claimed it. */
  private static boolean stands(Claim claim, Duty duty) {
    long claimed = claim.reply().timeNanos;
    return duty.lane.offeredNanos <= claimed
        && (claim.invented() || duty.destination.requestedNanos <= claimed);
  }

  void weigh(Duty duty) {
    duty.excuse = excuse(duty);
    if (duty.excuse != null) {
      return;
    }
    Radio relay = duty.relay;
    boolean confirmed = relay.hearing.exact() && duty.receipt == Receipt.YES;
    double chance = confirmed ? 0 : linkLoss(duty) + relay.hearing.missed.value();
    boolean idle = duty.handed.timeNanos - duty.lane.sentNanos > IDLE;
    boolean continued =
        duty.lane.losing
            || (duty.receipt != Receipt.YES && relay.losingFrom.containsKey(duty.upstream));
    boolean weighty = idle || continued || duty.fate == Fate.LOST;
    double outage = weighty && doubted(duty) ? Double.POSITIVE_INFINITY : outageSeconds(duty);
    if (provokedError(duty)) {
      chance += UNPROVOKED_ERROR;
    } else if (!lured(duty) && (idle || refused(duty))) {
      chance += Double.isInfinite(outage) && idle ? 1 : UNPROVEN_ROUTE;
    }
    duty.odds =
        new Duty.Odds(
            Math.min(1, chance), outage, continued, duty.lane.sentNanos, confirmed, lured(duty));
  }

  private @Nullable Excuse excuse(Duty duty) {
    Radio relay = duty.relay;
    long handed = duty.handed.timeNanos;
    if (!received(duty)) {
      return Excuse.NOT_RECEIVED;
    }
    if (duty.fate == Fate.LOST) {
      boolean silent =
          relay.hearing.lastNanos - handed < FORWARDING
              && !(lured(duty) && duty.receipt == Receipt.YES);
      if (silent || missed(relay, handed)) {
        return Excuse.NOT_HEARD;
      }
      Radio outlet =
          handed - relay.outletNanos < LINK_MEMORY && relay.detours >= DETOURS
              ? relay.outlet
              : null;
      if (reach.leavesHere(duty)
          || Math.abs(handed - duty.lane.coalescedNanos) < ERROR_SPACING
          || (outlet != null && (!relay.outletIsTwin || missed(outlet, handed)))) {
        return Excuse.OTHER_LINK;
      }
      if (!lured(duty) && lacksRoute(duty)) {
        return Excuse.NO_ROUTE;
      }
    }
    return relay.congestion.overlaps(handed, handed) && !lured(duty) ? Excuse.CONGESTION : null;
  }

  /** Where no acknowledgement was captured at all, a frame that was not repeated got through. */
  private boolean received(Duty duty) {
    if (duty.receipt != Receipt.UNKNOWN) {
      return duty.receipt == Receipt.YES;
    }
    return !duty.acknowledgeable || (network.acknowledgements == 0 && !duty.retried);
  }

  private static boolean missed(Radio radio, long handed) {
    return radio.hearing.gaps.overlaps(handed, handed + FORWARDING);
  }

  private boolean lacksRoute(Duty duty) {
    Radio relay = duty.relay;
    long handed = duty.handed.timeNanos;
    Radio hop = duty.lane.nextHop;
    Lane back = relay.lanes.get(duty.handed.source);
    return (refused(duty) && !recanted(duty) && !provokedError(duty))
        || relay.speechless.overlaps(handed, handed)
        || (back != null && handed - back.rejectedNanos < ERROR_SPACING)
        || (hop != null && relay.lookups.lacked(hop::has, handed));
  }

  /** Whether the relay's word, around that time, was that it has no route. */
  private static boolean refused(Duty duty) {
    Lane lane = duty.lane;
    return lane.refusedNanos > lane.resumedNanos
        || duty.refusedWhenHanded
        || duty.handed.timeNanos - lane.refusedNanos < FORWARDING;
  }

  /** Whether nothing but this packet preceded a route error, on a route that was working. */
  private static boolean provokedError(Duty duty) {
    return duty.fate == Fate.LOST && duty.lane.blamedOn == duty;
  }

  /** Whether it went on to claim or use the route that it said it lacks. */
  private static boolean recanted(Duty duty) {
    return duty.lane.resumedNanos > duty.lane.refusedNanos && duty.lane.resumedWithoutNews;
  }

  private boolean doubted(Duty duty) {
    if (lured(duty)) {
      return false;
    }
    Radio relay = duty.relay;
    boolean unconfirmedRadio = duty.acknowledgeable && duty.receipt != Receipt.YES;
    boolean unheardLink = duty.acknowledgeable && !relay.hearing.exact();
    return unconfirmedRadio
        || linkLoss(duty) > FAILING_LINK
        || (unheardLink && duty.lane.sentNanos == NEVER)
        || (!unheardLink && !network.vantages.overhear(relay))
        || mayLackNeighbour(duty)
        || !reach.hasRoute(duty);
  }

  /** Whether an address lookup, heard or not, may have failed for the next hop. */
  private static boolean mayLackNeighbour(Duty duty) {
    Radio relay = duty.relay;
    long handed = duty.handed.timeNanos;

    Claim claim = duty.claim;

    Radio hop = duty.lane.nextHop;
    long news =
        Math.max(
            Math.max(duty.lane.offeredNanos, duty.lane.toldNanos), duty.destination.requestedNanos);
    if (hop != null && hop.has(duty.destination()) && hop.hearing.helloIntervalNanos > 0) {
      // A neighbour's own HELLOs keep the route to it direct until the link breaks.
      news =
          Math.max(
              duty.lane.offeredBy == hop ? NEVER : duty.lane.offeredNanos, duty.lane.refusedNanos);
    }
    // A route that was found on demand keeps its next hop, unless the destination itself comes
    // near.
    boolean kept =
        relay.style == Style.ON_DEMAND
            && hop != null
            && !hop.addresses.isEmpty()
            && news < duty.lane.sentNanos;
    Radio known = kept ? hop : null;
    boolean delivered = known != null && known.has(duty.destination());
    long deaf = relay.hearing.deafUntilNanos;
    if (relay.hearing.exact()
        && relay.hearing.mayHideLookup(handed)
        && !(delivered && deaf < duty.lane.sentNanos)) {
      return true;
    }
    boolean direct = claim != null && claim.hops <= 1 && stands(claim, duty);
    return relay.lookups.lacked(
        target ->
            target.equals(duty.destination()) || (!direct && (known == null || known.has(target))),
        handed);
  }

  private static double outageSeconds(Duty duty) {
    Radio relay = duty.relay;

    if (relay.style == null) {
      return UNKNOWN_OUTAGE;
    }
    double outage = relay.style == Style.ON_DEMAND ? ON_DEMAND_OUTAGE : PROACTIVE_OUTAGE;
    // Without acknowledgements, only missing HELLOs tell the sender that the link has broken.
    boolean oneLink = duty.receipt != Receipt.YES && relay.losingFrom.size() <= 1;
    return oneLink ? Math.max(1, Time.seconds(relay.hearing.helloIntervalNanos) / 2) : outage;
  }

  /** What the relay says that it loses of the upstream node's frames. */
  private static double linkLoss(Duty duty) {
    double loss = 0;
    if (!duty.acknowledgeable) {
      loss = duty.relay.style == Style.ON_DEMAND ? UNRATED_LINK : 0;
      for (var own : duty.upstream.addresses.keySet()) {
        Neighbour link = duty.relay.neighbours.get(own);
        loss = link == null ? loss : Math.max(loss, link.likelyLoss());
      }
    }
    return loss;
  }
}
