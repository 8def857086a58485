package io.hopwarden.sim.attack;

import io.hopwarden.sim.packet.Data;
import io.hopwarden.sim.packet.Packet;

/** Routes honestly, and changes two bytes in a share of the data that it relays. */
final class Modification extends Attack {
  Modification(Part part) {
    super(part, "modification");
  }

  @Override
  public boolean relays(Packet packet, int nextHop) {
    if (!(packet.message() instanceof Data data) || !byChance()) {
      return false;
    }
    byte[] bytes = data.bytes.clone();
    int first = Math.min(Data.HEADER_LENGTH, bytes.length - 2);
    int at = first + dice.below(bytes.length - 1 - first);
    bytes[at] ^= (byte) (1 + dice.below(255));
    bytes[at + 1] ^= (byte) dice.below(255);
    host.transmit(packet.carrying(data.alteredTo(bytes, plan.repair())), nextHop);
    return act(packet);
  }
}
