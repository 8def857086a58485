package io.hopwarden.sim.aodv;

import io.hopwarden.sim.packet.Routing.Reply;
import io.hopwarden.sim.packet.Routing.ReplyAck;

/** Learns routes from replies, and passes the replies on (section 6.7). */
final class Replies {
  private final Aodv aodv;

  Replies(Aodv aodv) {
    this.aodv = aodv;
  }

  void receive(Reply reply, int sender, int ttl) {
    if (reply.wantsAck()) {
      aodv.control(new ReplyAck(), sender, 1);
    }
    if (reply.destination() == aodv.self) {
      return;
    }
    int hops = reply.hops() + 1;
    Route onward = aodv.routes.to(reply.destination());
    boolean ns3 = aodv.parameters.ns3();
    boolean takesAny = ns3 && reply.origin() == aodv.self && !onward.validAt(aodv.now());
    if (takesAny || onward.yieldsTo(reply.sequence(), hops, aodv.now())) {
      if (ns3) {
        onward.precursors.clear();
      }
      onward.sequence = reply.sequence();
      onward.lead(sender, hops);
      onward.expiresNanos = aodv.now() + reply.lifetimeNanos();
    }
    aodv.routes.heard(sender);
    if (onward.validAt(aodv.now())) {
      aodv.discovery.found(onward);
    } else if (!ns3) {
      return;
    }

    // The RFC stops a reply that taught this node nothing, and so fails searches that cross.
    aodv.routes.use(reply.origin());
    Route back = aodv.routes.to(reply.origin());
    boolean usable = ns3 ? back.hops > 0 : back.validAt(aodv.now());
    if (usable && reply.origin() != aodv.self && ttl > 1) {
      onward.precursors.add(back.nextHop);
      aodv.routes.to(onward.nextHop).precursors.add(back.nextHop);
      back.precursors.add(onward.nextHop);
      aodv.routes.to(back.nextHop).precursors.add(onward.nextHop);
      var next =
          new Reply(
              reply.destination(),
              reply.sequence(),
              reply.origin(),
              hops,
              reply.lifetimeNanos(),
              false);
      aodv.control(next, back.nextHop, ttl - 1);
    }
  }
}
