package io.hopwarden.sim.attack;

import io.hopwarden.sim.packet.Data;
import io.hopwarden.sim.packet.Packet;
import java.nio.ByteBuffer;

/** Adds a bias to a share of its own sensor's readings. */
final class Injection extends Attack {
  private final int offset;

  Injection(Part part) {
    super(part, "injection");
    offset = scenario.readings().orElseThrow().offset();
  }

  @Override
  public boolean originates(Packet packet) {
    if (packet.message() instanceof Data data && byChance()) {
      var payload = ByteBuffer.wrap(data.bytes);
      payload.putFloat(offset, (float) (payload.getFloat(offset) + plan.bias()));
      act(packet);
    }
    return false;
  }
}
