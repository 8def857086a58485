package io.hopwarden.sim.attack;

import io.hopwarden.sim.packet.Hosts;

/** Repeats its HELLO. With raised power it also passes for a neighbour of nodes it cannot hear. */
final class HelloFlood extends Attack {
  HelloFlood(Part part) {
    super(part, "flooding");
  }

  @Override
  void begin() {
    repeat(plan.ratePps(), () -> forge(host.index, host.aodv.hello(host.index), Hosts.ALL, 1));
  }
}
