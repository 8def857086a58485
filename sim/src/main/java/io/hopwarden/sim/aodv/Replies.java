package io.hopwarden.sim.aodv;

import io.hopwarden.sim.packet.Hosts;
import io.hopwarden.sim.packet.Routing.Reply;
import io.hopwarden.sim.packet.Routing.ReplyAck;

/** Learns routes from replies, and passes the replies on (section 6.7). */
final class Replies {
  private final Aodv aodv;
  private final boolean ns3;

  Replies(Aodv aodv) {
    this.aodv = aodv;
    ns3 = aodv.parameters.ns3();
  }

  void receive(Reply reply, int sender, int ttl) {
    if (reply.wantsAck()) {
      aodv.control(new ReplyAck(), sender, 1);
    }
    if (reply.destination() == aodv.self) {
      return;
    }
    Route onward = aodv.routes.to(reply.destination());
    boolean news = learn(reply, sender, onward);
    aodv.routes.heard(sender);
    boolean valid = onward.validAt(aodv.now());
    if (valid) {
      aodv.discovery.found(onward);
    }
    if (reply.origin() == aodv.self || !(valid || ns3)) {
      return;
    }
    aodv.routes.use(reply.origin());
    Route back = aodv.routes.to(reply.origin());
    // The RFC passes on only news, which fails the second of two searches for one destination.
    boolean wanted = back.validAt(aodv.now()) && (news || back.awaits == reply.destination());
    if (ttl > 1 && (ns3 ? back.hops > 0 : wanted)) {
      passOn(reply, onward, back, ttl - 1);
    }
  }

  private boolean learn(Reply reply, int sender, Route onward) {
    boolean takesAny = ns3 && reply.origin() == aodv.self && !onward.validAt(aodv.now());
    if (!takesAny && !onward.yieldsTo(reply.sequence(), reply.hops() + 1, aodv.now())) {
      return false;
    }
    if (ns3) {
      onward.precursors.clear();
    }
    onward.sequence = reply.sequence();
    onward.lead(sender, reply.hops() + 1);
    onward.expiresNanos = aodv.now() + reply.lifetimeNanos();
    return true;
  }

  private void passOn(Reply reply, Route onward, Route back, int ttl) {
    back.awaits = Hosts.ALL;
    onward.precursors.add(back.nextHop);
    aodv.routes.to(onward.nextHop).precursors.add(back.nextHop);
    back.precursors.add(onward.nextHop);
    aodv.routes.to(back.nextHop).precursors.add(onward.nextHop);
    var next =
        new Reply(
            reply.destination(),
            reply.sequence(),
            reply.origin(),
            reply.hops() + 1,
            reply.lifetimeNanos(),
            false);
    aodv.control(next, back.nextHop, ttl);
  }
}
