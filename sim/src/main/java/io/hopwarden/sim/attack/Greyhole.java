package io.hopwarden.sim.attack;

import io.hopwarden.protocol.Time;
import io.hopwarden.sim.packet.Packet;

/** Routes honestly, and drops a share of the data: of all sources or some, always or in spells. */
final class Greyhole extends Attack {
  Greyhole(Part part) {
    super(part, "greyhole");
  }

  @Override
  public boolean relays(Packet packet, int nextHop) {
    boolean chosen = plan.sources().isEmpty() || plan.sources().contains(packet.source());
    return chosen && inSpell() && byChance() && act(packet);
  }

  private boolean inSpell() {
    double elapsed = Time.seconds(agenda.now()) - plan.startSeconds();
    return plan.onSeconds() == 0
        || elapsed % (plan.onSeconds() + plan.offSeconds()) < plan.onSeconds();
  }
}
