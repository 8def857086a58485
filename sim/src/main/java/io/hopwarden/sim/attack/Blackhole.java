package io.hopwarden.sim.attack;

import io.hopwarden.sim.node.Behaviour;
import io.hopwarden.sim.packet.Packet;
import io.hopwarden.sim.packet.Routing.Reply;
import io.hopwarden.sim.packet.Routing.Request;

/**
 * Answers every route request at once, passes none on, and drops the data that this attracts. With
 * a partner it hands the data over instead, and so is seen to forward (Ramaswamy and others, 2003).
 */
final class Blackhole extends Attack {
  /** Says nothing of its own: no HELLO, request or data. */
  private final class Quiet implements Behaviour {
    @Override
    public boolean originates(Packet packet) {
      return plan.quiet();
    }

    @Override
    public boolean transmits(Packet packet, int nextHop) {
      return plan.quiet()
          && ((packet.message() instanceof Reply reply && reply.isHello())
              || (packet.message() instanceof Request request && request.hops() == 0));
    }
  }

  private final Quiet quiet = new Quiet();
  private final int partner;

  Blackhole(Part part) {
    super(part, "blackhole");
    partner = part.partner().index;
    host.behaviour = quiet;
  }

  @Override
  public boolean hears(Packet packet) {
    if (!(packet.message() instanceof Request request)
        || request.search().destination() == host.index) {
      return false;
    }
    if (request.search().firstAt(host.index)) {
      long inflated = (long) freshest(request) + plan.bump();
      lure(request, packet.source(), (int) Math.min(inflated, Integer.MAX_VALUE / 4 * 3));
    }
    return true;
  }

  @Override
  public boolean takes(Packet packet, int previousHop) {
    if (partner != host.index && packet.ttl() > 1) {
      host.transmit(packet.relayed(), partner);
    }
    return act(packet);
  }

  @Override
  public boolean originates(Packet packet) {
    return quiet.originates(packet);
  }

  @Override
  public boolean transmits(Packet packet, int nextHop) {
    return quiet.transmits(packet, nextHop);
  }
}
