package io.hopwarden.sim.attack;

import io.hopwarden.sim.packet.Hosts;
import io.hopwarden.sim.packet.Routing;

/** Searches the whole network for addresses that do not exist, past the rate limit. */
final class RequestFlood extends Attack {
  RequestFlood(Part part) {
    super(part, "flooding");
  }

  @Override
  void begin() {
    repeat(
        plan.ratePps(),
        () -> {
          var request = host.aodv.request(absentHost(), Routing.UNKNOWN, false);
          forge(host.index, request, Hosts.ALL, host.aodv.parameters.netDiameter());
        });
  }
}
