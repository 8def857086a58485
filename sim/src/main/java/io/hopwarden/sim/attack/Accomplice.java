package io.hopwarden.sim.attack;

import io.hopwarden.sim.packet.Packet;

/** The second of two cooperating blackholes. It tells no lies, and drops all that it is handed. */
final class Accomplice extends Attack {
  Accomplice(Part part) {
    super(part, "blackhole");
  }

  @Override
  public boolean takes(Packet packet, int previousHop) {
    return act(packet);
  }
}
