package io.hopwarden.sim.aodv;

import io.hopwarden.sim.packet.Hosts;
import io.hopwarden.sim.packet.Routing;
import io.hopwarden.sim.packet.Routing.Reply;
import io.hopwarden.sim.packet.Routing.Request;
import io.hopwarden.sim.packet.Routing.Search;

/** Answers other nodes' route requests, or passes them on (sections 6.5, 6.6). */
final class Requests {
  private final Aodv aodv;

  Requests(Aodv aodv) {
    this.aodv = aodv;
  }

  void receive(Request request, int sender, int ttl) {
    Search search = request.search();
    if (aodv.neighbours.blacklisted(sender)) {
      return;
    }
    aodv.routes.heard(sender);
    if (!search.firstAt(aodv.self)) {
      return;
    }
    Route back = learnWayBack(request, sender);
    if (aodv.parameters.ns3()) {
      Route direct = aodv.routes.to(sender);
      direct.sequence = Routing.UNKNOWN;
      direct.lead(sender, 1);
      direct.expiresNanos = aodv.now() + aodv.parameters.activeRouteTimeout();
      aodv.neighbours.asked(sender);
    }
    if (search.destination() == aodv.self) {
      aodv.sequence = Math.max(aodv.sequence, request.sequence());
      reply(aodv.self, aodv.sequence, 0, aodv.parameters.myRouteTimeout(), back, false);
      return;
    }
    Route onward = aodv.routes.to(search.destination());
    boolean throughSender = onward.hops > 0 && onward.nextHop == sender;
    if (throughSender && aodv.parameters.ns3()) {
      return;
    }
    if (canAnswer(request, onward) && !throughSender) {
      answer(search, onward, back);
    } else if (ttl > 1) {
      int sequence = Math.max(request.sequence(), onward.sequence);
      back.awaits = search.destination();
      aodv.neighbours.broadcasted();
      aodv.sendSoon(new Request(search, sequence, request.hops() + 1), Hosts.ALL, ttl - 1);
    }
  }

  private Route learnWayBack(Request request, int sender) {
    Search search = request.search();
    int hops = request.hops() + 1;
    Route back = aodv.routes.to(search.origin());
    boolean staysInvalid = aodv.parameters.ns3() && back.hops > 0 && !back.validAt(aodv.now());
    if (back.yieldsTo(search.originSequence(), hops, aodv.now())) {
      back.sequence = search.originSequence();
      back.lead(sender, hops);
    } else if (!back.validAt(aodv.now())) {
      back.lead(sender, hops);
    }
    long lifetime = aodv.parameters.netTraversalTime() - hops * Parameters.NODE_TRAVERSAL_TIME;
    back.extend(aodv.now() + (staysInvalid ? 0 : 2 * lifetime));
    return back;
  }

  private boolean canAnswer(Request request, Route onward) {
    return !request.search().destinationOnly()
        && onward.validAt(aodv.now())
        && onward.sequence != Routing.UNKNOWN
        && onward.sequence >= request.sequence();
  }

  private void answer(Search search, Route onward, Route back) {
    onward.precursors.add(back.nextHop);
    back.precursors.add(onward.nextHop);
    // A route of one hop may rest on a HELLO alone, so the reply is not left to chance.
    offer(onward, back, onward.hops == 1);
    if (search.gratuitous()) {
      offer(back, onward, false);
    }
  }

  private void offer(Route route, Route along, boolean wantsAck) {
    long lifetime = route.expiresNanos - aodv.now();
    reply(route.host, route.sequence, route.hops, lifetime, along, wantsAck);
  }

  private void reply(
      int destination, int sequence, int hops, long lifetime, Route along, boolean wantsAck) {
    var reply = new Reply(destination, sequence, along.host, hops, lifetime, wantsAck);
    aodv.control(reply, along.nextHop, along.hops);
    if (wantsAck) {
      aodv.neighbours.awaitAck(along.nextHop);
    }
  }
}
