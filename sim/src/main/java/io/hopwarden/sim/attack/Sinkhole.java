package io.hopwarden.sim.attack;

import io.hopwarden.sim.packet.Packet;
import io.hopwarden.sim.packet.Routing.Request;
import java.util.HashMap;
import java.util.Map;

/**
 * Draws traffic to itself by offering a fresh route of one hop to the sink, or to anyone if there
 * is no sink. Unlike a blackhole it keeps a real route as well, and sends on what it does not drop.
 */
final class Sinkhole extends Attack {
  private final Map<Integer, Integer> offered = new HashMap<>();

  Sinkhole(Part part) {
    super(part, "sinkhole");
  }

  @Override
  public boolean hears(Packet packet) {
    if (!(packet.message() instanceof Request request)) {
      return false;
    }
    int wanted = request.search().destination();
    if (wanted == host.index
        || wanted != scenario.traffic().sink().orElse(wanted)
        || packet.source() == host.aodv.nextHop(wanted)) {
      return false;
    }
    if (request.search().firstAt(host.index)) {
      int sequence = freshest(request) + 1;
      offered.merge(wanted, sequence, Math::max);
      lure(request, packet.source(), sequence);
    }
    return true;
  }

  @Override
  public boolean takes(Packet packet, int previousHop) {
    if (byChance()) {
      return act(packet);
    }
    if (previousHop == host.aodv.nextHop(packet.destination())) {
      host.aodv.linkBroke(previousHop); // its own way on has fallen for the offer
    }
    if (packet.ttl() > 1) {
      host.aodv.send(packet.relayed());
    }
    return true;
  }

  /** Its own searches must outbid its offers, and reach the destination itself. */
  @Override
  public boolean transmits(Packet packet, int nextHop) {
    if (packet.message() instanceof Request request
        && request.hops() == 0
        && !request.search().destinationOnly()) {
      int wanted = request.search().destination();
      int sequence = Math.max(request.sequence(), offered.getOrDefault(wanted, 0) + 1);
      host.transmit(packet.carrying(host.aodv.request(wanted, sequence, true)), nextHop);
      return true;
    }
    return false;
  }
}
