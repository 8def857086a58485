package io.hopwarden.sim.attack;

import io.hopwarden.sim.packet.Packet;
import java.util.ArrayList;
import java.util.List;

/**
 * Routes honestly, and hands a share of the data to a random neighbour that is not the next hop.
 */
final class Misrouting extends Attack {
  Misrouting(Part part) {
    super(part, "misrouting");
  }

  @Override
  public boolean relays(Packet packet, int nextHop) {
    List<Integer> wrong = new ArrayList<>(host.aodv.neighbours());
    wrong.removeAll(List.of(nextHop, packet.source(), packet.destination()));
    if (wrong.isEmpty() || !byChance()) {
      return false;
    }
    host.transmit(packet, dice.oneOf(wrong));
    return act(packet);
  }
}
