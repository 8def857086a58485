package io.hopwarden.sim;

import io.hopwarden.capture.InputException;
import io.hopwarden.scenario.Attacker;
import io.hopwarden.scenario.Scenario;
import io.hopwarden.sim.event.Agenda;
import io.hopwarden.sim.node.Behaviour;
import io.hopwarden.sim.node.Host;
import io.hopwarden.sim.packet.Packet;
import io.hopwarden.sim.radio.Place;
import java.util.List;

/** The same network run honestly into the time of the attack, to see who carries traffic then. */
final class Rehearsal {
  private static final double WATCHED_SECONDS = 15;

  /** Packets by node. */
  final int[] relayed;

  final int[] originated;
  final int[] addressed;

  /** As the first attack starts. */
  final Topology topology;

  Rehearsal(Scenario scenario) throws InputException {
    var network = new Network(scenario);
    relayed = new int[network.hosts.size()];
    originated = new int[relayed.length];
    addressed = new int[relayed.length];
    var starts =
        scenario.attackers().stream().mapToDouble(Attacker::startSeconds).summaryStatistics();
    long first = Agenda.nanos(starts.getMin());
    network.agenda.runUntil(first);
    List<Place> places =
        network.hosts.stream().map(host -> host.radio.place.update(first)).toList();
    topology = new Topology(places, scenario.radio().rangeMetres());
    for (Host host : network.hosts) {
      host.behaviour = counter(host.index);
    }
    double last =
        Math.max(starts.getMax(), scenario.traffic().startSeconds() + Flows.SPREAD_SECONDS);
    network.agenda.runUntil(
        Agenda.nanos(Math.min(scenario.durationSeconds(), last + WATCHED_SECONDS)));
  }

  private Behaviour counter(int node) {
    return new Behaviour() {
      @Override
      public boolean relays(Packet packet, int nextHop) {
        relayed[node]++;
        return false;
      }

      @Override
      public boolean originates(Packet packet) {
        originated[node]++;
        addressed[packet.destination()]++;
        return false;
      }
    };
  }
}
