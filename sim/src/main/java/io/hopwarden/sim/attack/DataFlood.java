package io.hopwarden.sim.attack;

import io.hopwarden.sim.packet.Data;
import io.hopwarden.sim.packet.Packet;

/** Sends a victim datagrams that differ from a flow's in their rate alone. */
final class DataFlood extends Attack {
  private final int victim;
  private int sequence;

  DataFlood(Part part) {
    super(part, "flooding");
    int nodes = scenario.field().nodes();
    int chosen = plan.victim().orElse(scenario.traffic().sink().orElse(host.index));
    victim = chosen != host.index ? chosen : (host.index + 1 + dice.below(nodes - 1)) % nodes;
  }

  @Override
  void begin() {
    repeat(plan.ratePps(), this::send);
  }

  private void send() {
    int port = scenario.traffic().port();
    var junk =
        Data.numbered(
            Data.Use.JUNK, agenda.now(), Data.FIRST_PORT, port, plan.payloadBytes(), sequence++);
    Packet packet = host.packet(host.index, victim, Packet.INITIAL_TTL, junk);
    act(packet);
    host.aodv.send(packet);
  }
}
