package io.hopwarden.sim.attack;

import io.hopwarden.scenario.Attacker;
import io.hopwarden.scenario.Scenario;
import io.hopwarden.sim.event.Agenda;
import io.hopwarden.sim.event.Dice;
import io.hopwarden.sim.node.Behaviour;
import io.hopwarden.sim.node.Host;
import io.hopwarden.sim.packet.Hosts;
import io.hopwarden.sim.packet.Packet;
import io.hopwarden.sim.packet.Routing;
import java.util.List;

/** What one compromised node does from its start time on. Until then it is honest. */
abstract class Attack implements Behaviour {
  /** A node's part in an attack. One that acts alone is its own partner. */
  record Part(Scenario scenario, Attacker plan, Agenda agenda, Host host, Host partner) {}

  /** The name of the attack in {@code truth.json} and in verdicts. */
  final String label;

  final Scenario scenario;
  final Attacker plan;
  final Agenda agenda;
  final Host host;
  final Dice dice;
  final Acts acts = new Acts();

  Attack(Part part, String label) {
    this.label = label;
    scenario = part.scenario;
    plan = part.plan;
    agenda = part.agenda;
    host = part.host;
    dice = new Dice(scenario.seed(), Dice.Purpose.ATTACK, host.index);
  }

  /** Runs at the start time. */
  void begin() {}

  /** The other hosts that it claims to be. */
  List<Integer> aliases() {
    return List.of();
  }

  /** Records an act on this packet. Returns true, for a step that thereby dealt with it. */
  final boolean act(Packet packet) {
    acts.add(packet, agenda.now());
    return true;
  }

  final boolean byChance() {
    return dice.chance(plan.share());
  }

  final void forge(int name, Routing message, int nextHop, int ttl) {
    Packet packet = host.packet(name, nextHop, ttl, message);
    act(packet);
    host.transmit(packet, nextHop);
  }

  /** Answers a request with a route of one hop that it does not have. */
  final void lure(Routing.Request request, int sender, int sequence) {
    Routing.Search search = request.search();
    long lifetime = host.aodv.parameters.myRouteTimeout();
    var reply =
        new Routing.Reply(search.destination(), sequence, search.origin(), 1, lifetime, false);
    forge(host.index, reply, sender, request.hops() + 1);
  }

  /** The freshest sequence number that it knows of for what a request asks. */
  final int freshest(Routing.Request request) {
    int known = host.aodv.sequenceOf(request.search().destination());
    return Math.max(0, Math.max(known, request.sequence()));
  }

  /** An address of the subnet that no node has. */
  final int absentHost() {
    int nodes = scenario.field().nodes();
    return nodes + dice.below(Hosts.LIMIT - nodes);
  }

  /** Runs at this rate, give or take a fifth each time, while the node lives. */
  final void repeat(double perSecond, Runnable action) {
    agenda.after(
        Agenda.nanos(dice.between(0.8, 1.2) / perSecond),
        () -> {
          if (host.radio.on()) {
            action.run();
            repeat(perSecond, action);
          }
        });
  }
}
