package io.hopwarden.observe;

import static io.hopwarden.protocol.Time.MILLISECOND;
import static io.hopwarden.protocol.Time.SECOND;
import static io.hopwarden.protocol.Transmission.UNKNOWN;

import io.hopwarden.observe.Duty.Fate;
import io.hopwarden.protocol.Transmission.Receipt;

/** Decides when a relay has had its time, and hands each duty to the tests in the order given. */
final class Settlement {
  /** Longer than a packet waits in a queue that is not congested. */
  private static final long GRACE = SECOND;

  /** Only a relay's next frame shows whether we missed one, and we wait this long for it. */
  private static final long PATIENCE = 30 * SECOND;

  private static final int MOST_WAITING = 4096;

  /** A route claimed this recently is the one that a packet takes. */
  private static final long FRESH_CLAIM = 500 * MILLISECOND;

  /** The longest that an unused route lives: twice AODV's NET_TRAVERSAL_TIME, doubled. */
  private static final long ROUTE_LIFETIME = 12 * SECOND;

  /** The two ends of a tunnel each count one hop. */
  private static final int TUNNEL_HOPS = 2;

  private final Network network;
  private final Excuses excuses;

  Settlement(Network network) {
    this.network = network;
    excuses = new Excuses(network);
  }

  void settleDue(Radio relay) {
    for (Duty duty = relay.duties.peek(); duty != null && due(duty); duty = relay.duties.peek()) {
      settle(relay.duties.remove());
    }
  }

  /** Settles what has been seen to go on, and abandons the rest. */
  void abandon(Radio relay) {
    for (Duty duty = relay.duties.poll(); duty != null; duty = relay.duties.poll()) {
      duty.excuse = Duty.Excuse.NOT_HEARD;
      duty.fate = duty.fate == Fate.LOST ? Fate.LOST : Fate.SENT;
      relay.conduct.settled(duty);
    }
  }

  private boolean due(Duty duty) {
    long age = network.now - duty.handed.timeNanos;
    if (age < GRACE) {
      return false;
    }
    return duty.fate == Fate.SENT
        || duty.relay.hearing.lastNanos - duty.handed.timeNanos >= Excuses.FORWARDING
        || (duty.receipt == Receipt.YES && Excuses.lured(duty))
        || age > PATIENCE
        || duty.relay.duties.size() > MOST_WAITING;
  }

  private void settle(Duty duty) {
    Packet sequel = duty.sequel;
    if (duty.fate == Fate.TUNNELLED && sequel != null && duty.nextHop != null) {
      explainDetour(duty, duty.nextHop, sequel);
    } else if (duty.fate == Fate.ALTERED) {
      duty.confusion = confusion(duty);
    }
    excuses.weigh(duty);
    Lane lane = duty.lane;
    if (duty.fate != Fate.LOST) {
      testClaim(duty);
      lane.sentNanos = duty.handed.timeNanos;
      lane.nextHop = duty.nextHop;
      lane.losing = false;
      if (duty.receipt != Receipt.YES) {
        duty.relay.losingFrom.remove(duty.upstream);
      }
    } else if (duty.excuse == null) {
      lane.losing = true;
      if (duty.receipt != Receipt.YES) {
        duty.relay.losingFrom.put(duty.upstream, true);
      }
    }
    duty.relay.conduct.settled(duty);
  }

  /**
   * The packet came out of another radio: by a frame that we missed, or by a link we can't hear.
   */
  private void explainDetour(Duty duty, Radio outlet, Packet sequel) {
    Radio relay = duty.relay;
    int hops = duty.handed.hopLimit - sequel.hopLimit;
    boolean twin = hops == 1;
    boolean offAir =
        relay.hearing.exact()
            && duty.receipt == Receipt.YES
            && relay.hearing.lastNanos >= sequel.timeNanos
            && !relay.hearing.gaps.overlaps(duty.handed.timeNanos, sequel.timeNanos);
    if (twin || offAir || (!relay.hearing.exact() && relay.hearing.missed.value() == 0)) {
      relay.detours =
          sequel.timeNanos - relay.outletNanos < Excuses.LINK_MEMORY ? relay.detours + 1 : 1;
      relay.outlet = outlet;
      relay.outletNanos = sequel.timeNanos;
      relay.outletIsTwin = twin;
    }
    if (twin && relay.sharesRouterWith(outlet)) {
      network.twinned.add(relay);
      network.twinned.add(outlet);
    }
    boolean sameMedium = duty.handed.channel == sequel.channel || sequel.channel == UNKNOWN;
    boolean declared = relay.declaresOtherLink || relay.sharesRouterWith(outlet);
    if (offAir && sameMedium && !declared && (!twin || sequel.channel != UNKNOWN)) {
      if (hops <= TUNNEL_HOPS) {
        outlet.conduct.emerged(duty, relay);
      }
    } else {
      duty.fate = Fate.SENT;
      duty.nextHop = null;
    }
  }

  /** Without a packet id, a missed handover and a missed sequel together look like one change. */
  private static double confusion(Duty duty) {
    if (duty.handed.numbered) {
      return 0;
    }
    Radio relay = duty.relay;
    double missed = relay.hearing.missed.value() + duty.upstream.hearing.missed.value();
    return Math.min(1, 2 * (missed + relay.unexplained.value()));
  }

  private static void testClaim(Duty duty) {
    Claim claim = duty.claim;
    Radio hop = duty.nextHop;
    if (claim == null || hop == null || duty.fate != Fate.SENT) {
      return;
    }
    long claimed = claim.reply().timeNanos;
    if (claim.offered
        || duty.lane.sentNanos > claimed
        || duty.lane.offeredNanos > claimed - ROUTE_LIFETIME
        || duty.handed.timeNanos - claimed > FRESH_CLAIM
        || hop.addresses.isEmpty()) {
      return;
    }
    boolean hopWasSilent =
        hop.hearing.exact()
            && hop.hearing.lastNanos > claimed
            && !hop.hearing.gaps.overlaps(claimed - ROUTE_LIFETIME, claimed)
            && hop.lane(claim.destination()).toldNanos < claimed - ROUTE_LIFETIME
            && duty.lane.nextHop != hop;
    duty.contradictsClaim = !hop.has(claim.destination()) && hopWasSilent;
    duty.testsClaim =
        duty.contradictsClaim
            || hop.has(claim.destination())
            || hop.lane(claim.destination()).toldNanos >= claimed - ROUTE_LIFETIME;
  }
}
