package io.hopwarden.observe;

import static io.hopwarden.protocol.Time.NEVER;
import static io.hopwarden.protocol.Time.SECOND;

import io.hopwarden.observe.Duty.Fate;
import io.hopwarden.protocol.Address;
import io.hopwarden.protocol.RoutingProtocol.Style;
import io.hopwarden.protocol.Time;
import io.hopwarden.protocol.Transmission.Log;
import io.hopwarden.protocol.Transmission.Receipt;
import org.jspecify.annotations.Nullable;

/**
 * How likely an honest relay was to lose a packet that has no excuse. A doubt would explain an
 * outage of any length, but not packets that vanish between others that go through. The constants
 * are explained in docs/detection.md.
 */
record Doubts(Network network, Reach reach) {
  /** An unused route expires after this (RFC 3561's ACTIVE_ROUTE_TIMEOUT). */
  private static final long IDLE = 3 * SECOND;

  /** A packet of the relay's own, this recently or since, shows its next hop to be known. */
  private static final long IN_USE = SECOND;

  /** How long congestion may last unseen, unless a packet goes on promptly. */
  private static final long BACKLOG = 15 * SECOND;

  /** The honest chance of loss where a route may just have expired or been withdrawn. */
  private static final double UNPROVEN_ROUTE = 0.05;

  /** The honest chance that a route error with no cause that we saw comes with the next packet. */
  private static final double UNPROVOKED_ERROR = 0.01;

  /** A link that loses more of its HELLOs than this may have broken. */
  private static final double FAILING_LINK = 0.25;

  /** On-demand routers do not rate their links, and keep using one that has failed. */
  private static final double UNRATED_LINK = 0.3;

  /** With fewer route errors per node and second than this, links are not failing. */
  private static final double CALM = 0.005;

  /** How long an honest, silent outage lasts, in seconds. */
  private static final double ON_DEMAND_OUTAGE = 0.25;

  private static final double PROACTIVE_OUTAGE = 0.5;
  private static final double UNKNOWN_OUTAGE = 3;

  /** Where the relay denies any outage, only packets that come together are lost together. */
  private static final double DENIED_OUTAGE = 0.02;

  Duty.Odds odds(Duty duty) {
    Radio relay = duty.relay;
    Lane lane = duty.lane;
    boolean received = duty.receipt == Receipt.YES;
    boolean confirmed = received && (relay.hearing.exact() || duty.log != Log.NONE);
    boolean lured = duty.lured();
    boolean idle = duty.handed.timeNanos - lane.sentNanos > IDLE;
    long run =
        Math.max(lane.lostInARow, !received && relay.losingFrom.containsKey(duty.upstream) ? 1 : 0);
    // A router logs what it has no route for, and logs the rest before it looks up the next hop.
    boolean open = !lured && (idle || run > 0 || duty.fate == Fate.LOST) && !duty.certain();
    boolean backlogged = open && mayBeBacklogged(duty);
    boolean doubted = backlogged || (open && doubted(duty));
    double chance =
        confirmed
            ? 0
            : linkLoss(duty) + relay.hearing.missed.value() + relay.detours.unheardShare();
    if (backlogged) {
      chance = 1;
    } else if (duty.blamed) {
      chance += UNPROVOKED_ERROR;
    } else if (idle || Refusals.cover(duty)) {
      chance += doubted && idle ? 1 : UNPROVEN_ROUTE;
    }
    double outage = doubted ? Double.POSITIVE_INFINITY : outageSeconds(duty);
    if (!doubted && duty.fate == Fate.LOST && Assurances.outlastsOutage(duty)) {
      outage = DENIED_OUTAGE;
      run = 0;
    }
    return new Duty.Odds(Math.min(1, chance), outage, run, lane.sentNanos, confirmed, lured);
  }

  /** A doubted loss may begin an outage, but makes none likelier to outlast the doubt. */
  static boolean lengthensOutage(Duty lost) {
    return lost.lane.lostInARow == 0 || !lost.odds.doubted() || lost.relay.pace == Pace.SLOW;
  }

  /** Whether a loss that we would have seen through is left open by the relay's own pleas alone. */
  boolean restOnItsWord(Duty lost) {
    boolean pleaded =
        lost.excuse == Duty.Excuse.NO_ROUTE
            || (lost.excuse == null
                && lost.odds.doubted()
                && lost.relay.lookups.lacked(target -> true, lost.handed.timeNanos));
    return pleaded && !unheard(lost) && reach.hasRoute(lost);
  }

  private boolean doubted(Duty duty) {
    return unheard(duty)
        || mayLackNeighbour(duty)
        || mayBeUnableToRefuse(duty)
        || !(usedOnDemand(duty) || routeStands(duty) || reach.hasRoute(duty));
  }

  private boolean routeStands(Duty duty) {
    return Assurances.routeStands(duty, network);
  }

  /** A queue in which every packet times out lets none through to show how long it is. */
  private static boolean mayBeBacklogged(Duty duty) {
    long handed = duty.handed.timeNanos;
    return duty.relay.congestion.overlaps(Math.max(duty.lane.sentNanos, handed - BACKLOG), handed);
  }

  private static boolean used(Duty duty) {
    return duty.handed.timeNanos - duty.lane.usedNanos < IN_USE;
  }

  /** An on-demand router has one route to a destination, for its own packets and for others'. */
  private static boolean usedOnDemand(Duty duty) {
    return duty.relay.style == Style.ON_DEMAND && used(duty);
  }

  private boolean unheard(Duty duty) {
    return duty.acknowledgeable
        ? duty.receipt != Receipt.YES
            || (!duty.relay.hearing.exact() && duty.lane.sentNanos == NEVER)
        : linkLoss(duty) > FAILING_LINK
            || !(routeStands(duty) || network.vantages.overhear(duty.relay));
  }

  /** Whether an address lookup, heard or not, may have failed for the next hop. */
  private boolean mayLackNeighbour(Duty duty) {
    Hearing hearing = duty.relay.hearing;
    long handed = duty.handed.timeNanos;
    Address destination = duty.destination();
    if (routeStands(duty)) {
      // The answers may be out of earshot, but it knew its next hop when it last sent to it.
      long shown = duty.lane.shownNanos();
      return duty.relay.lookups.lackedSince(target -> !duty.upstream.has(target), shown, handed);
    }
    Radio used = duty.lane.usedHop;
    if (used != null && used(duty)) {
      return duty.relay.lookups.lacked(used::has, handed);
    }
    // Only a relay with a route looks for a next hop.
    Lane upstream = duty.upstream.lanes.get(destination);
    if (upstream != null && upstream.claim != null && upstream.claim.bypasses(duty.lane)) {
      return duty.relay.lookups.lacked(destination::equals, handed);
    }
    Radio hop = keptHop(duty);
    boolean deliveredSince =
        hop != null && hop.has(destination) && hearing.deafUntilNanos < duty.lane.sentNanos;
    if (hearing.exact() && hearing.mayHideLookup(handed) && !deliveredSince) {
      return true;
    }
    if (duty.relay.style == Style.LINK_STATE) {
      return duty.relay.lookups.lacked(target -> reach.mayRouteVia(duty.relay, target), handed);
    }
    Claim claim = duty.claim;
    boolean direct = claim != null && claim.hops <= 1 && claim.stands(duty.lane);
    return duty.relay.lookups.lacked(
        target -> target.equals(destination) || (!direct && (hop == null || hop.has(target))),
        handed);
  }

  /** A route error may be sent back by unicast, and then waits for an address lookup too. */
  private static boolean mayBeUnableToRefuse(Duty duty) {
    return duty.relay.style == Style.ON_DEMAND
        && !used(duty)
        && duty.relay.lookups.lacked(
            target -> target.equals(duty.source()) || duty.upstream.has(target),
            duty.handed.timeNanos);
  }

  /** The next hop of a route that was found on demand, if no news can have changed it. */
  private static @Nullable Radio keptHop(Duty duty) {
    Lane lane = duty.lane;
    Radio hop = lane.nextHop;
    if (duty.relay.style != Style.ON_DEMAND || hop == null || hop.addresses.isEmpty()) {
      return null;
    }
    // A neighbour's own HELLOs keep the route to it direct until the link breaks.
    long news =
        hop.has(duty.destination()) && hop.hearing.helloIntervalNanos > 0
            ? Math.max(lane.offeredBy == hop ? NEVER : lane.offeredNanos, lane.refusedNanos)
            : Math.max(
                Math.max(lane.offeredNanos, lane.toldNanos), duty.destination.requestedNanos);
    return news < lane.sentNanos ? hop : null;
  }

  private static double outageSeconds(Duty duty) {
    Radio relay = duty.relay;
    if (relay.style == null) {
      return UNKNOWN_OUTAGE;
    }
    // Without acknowledgements, only missing HELLOs tell the sender that the link has broken.
    if (duty.receipt != Receipt.YES
        && relay.losingFrom.size() == 1
        && relay.losingFrom.containsKey(duty.upstream)) {
      return Math.max(1, Time.seconds(relay.hearing.helloIntervalNanos) / 2);
    }
    return relay.style == Style.ON_DEMAND ? ON_DEMAND_OUTAGE : PROACTIVE_OUTAGE;
  }

  /** What the relay says that it loses of the upstream node's frames, if none is acknowledged. */
  private double linkLoss(Duty duty) {
    if (duty.acknowledgeable || duty.receipt == Receipt.YES) {
      return 0;
    }
    double loss =
        duty.relay.style == Style.ON_DEMAND && network.unrest.value() > CALM * network.size()
            ? UNRATED_LINK
            : 0;
    for (Address own : duty.upstream.addresses.keySet()) {
      Neighbour link = duty.relay.neighbours.get(own);
      loss = link == null ? loss : Math.max(loss, link.likelyLoss());
    }
    return loss;
  }
}
