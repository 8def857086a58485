package io.hopwarden.sim.attack;

import io.hopwarden.protocol.Time;
import io.hopwarden.sim.node.Host;
import io.hopwarden.sim.packet.Data;
import io.hopwarden.sim.packet.Hosts;
import io.hopwarden.sim.packet.Packet;
import io.hopwarden.sim.packet.Routing;

/**
 * One end of a cable that no capture shows. AODV runs over it, so the ends seem to be neighbours
 * and the data follows. A share of the data is dropped on its way in.
 */
final class Wormhole extends Attack {
  private static final long CABLE_NANOS = Time.MILLISECOND / 10;

  private final Host farEnd;

  Wormhole(Part part) {
    super(part, "wormhole");
    farEnd = part.partner();
  }

  @Override
  public boolean transmits(Packet packet, int nextHop) {
    if (nextHop == farEnd.index) {
      if (packet.message() instanceof Data && packet.source() != host.index && byChance()) {
        return act(packet);
      }
      tunnel(packet);
      return true;
    }
    if (nextHop == Hosts.ALL && packet.message() instanceof Routing) {
      tunnel(host.packet(host.index, nextHop, packet.ttl(), packet.message()));
    }
    return false;
  }

  @Override
  public boolean takes(Packet packet, int previousHop) {
    if (previousHop == farEnd.index) {
      act(packet);
    }
    return false;
  }

  private void tunnel(Packet packet) {
    if (!(packet.message() instanceof Routing.Reply reply && reply.isHello())) {
      act(packet);
    }
    agenda.after(
        CABLE_NANOS,
        () -> {
          if (farEnd.radio.on()) {
            farEnd.receive(packet, host.index);
          }
        });
  }
}
