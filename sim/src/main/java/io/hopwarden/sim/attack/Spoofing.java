package io.hopwarden.sim.attack;

import io.hopwarden.sim.packet.Hosts;
import java.util.List;
import java.util.TreeSet;

/** Sends HELLOs from its own radio under invented addresses, and under those of other nodes. */
final class Spoofing extends Attack {
  private final TreeSet<Integer> names = new TreeSet<>();

  Spoofing(Part part) {
    super(part, "spoofing");
    while (names.size() < plan.invented()) {
      names.add(absentHost());
    }
    names.addAll(plan.victims());
    names.remove(host.index);
  }

  @Override
  void begin() {
    double perSecond = 1 / scenario.aodv().helloIntervalSeconds();
    for (int name : names) {
      repeat(perSecond, () -> forge(name, host.aodv.hello(name), Hosts.ALL, 1));
    }
  }

  @Override
  List<Integer> aliases() {
    return List.copyOf(names);
  }
}
