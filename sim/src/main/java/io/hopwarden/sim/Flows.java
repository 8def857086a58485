package io.hopwarden.sim;

import io.hopwarden.capture.InputException;
import io.hopwarden.scenario.Oddity;
import io.hopwarden.scenario.Scenario;
import io.hopwarden.scenario.Traffic;
import io.hopwarden.scenario.Traffic.Pair;
import io.hopwarden.sim.event.Agenda;
import io.hopwarden.sim.event.Dice;
import io.hopwarden.sim.node.Host;
import io.hopwarden.sim.packet.Data;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * The honest traffic. When and what a flow sends never depends on what the network does with it.
 */
final class Flows {
  /** Flows begin within this of the start, or within one of their intervals if that is longer. */
  static final double SPREAD_SECONDS = 5;

  /** They end this long before the run, to let packets land. */
  private static final double DRAIN_SECONDS = 2;

  /** The pause between sessions, in which a route expires. */
  private static final double GAP_SECONDS = 4;

  /** Keeps hidden senders from colliding in step. */
  private static final double JITTER = 0.1;

  private static final int DYNAMIC_PORTS = 16_384;
  private static final int MOST_DRAWS = 200;

  private final Scenario scenario;
  private final Traffic traffic;
  private final Agenda agenda;
  private final List<Host> hosts;
  private final Topology topology;
  private final Optional<Phenomenon> phenomenon;
  private final long endNanos;
  private int count;

  Flows(Scenario scenario, Agenda agenda, List<Host> hosts, Topology topology) {
    this.scenario = scenario;
    this.agenda = agenda;
    this.hosts = hosts;
    this.topology = topology;
    traffic = scenario.traffic();
    double range = scenario.radio().rangeMetres();
    phenomenon = scenario.readings().map(read -> new Phenomenon(read, range, scenario.seed()));
    double seconds = scenario.durationSeconds();
    endNanos = Agenda.nanos(seconds - Math.min(DRAIN_SECONDS, seconds / 10));
  }

  void start() throws InputException {
    for (Pair pair : traffic.pairs()) {
      new Flow(pair, traffic.ratePps(), false).startInSessions();
    }
    for (int node = 0; traffic.sink().isPresent() && node < hosts.size(); node++) {
      if (node != traffic.sink().getAsInt()) {
        new Flow(new Pair(node, traffic.sink().getAsInt()), traffic.ratePps(), false)
            .startInSessions();
      }
    }
    var dice = new Dice(scenario.seed(), Dice.Purpose.FLOWS, -1);
    for (int flow = 0; flow < traffic.flows(); flow++) {
      Optional<Pair> pair = randomPair(dice);
      if (pair.isEmpty()) {
        throw scenario.impossible(
            "traffic.min_hops", "too few nodes lie this many hops apart; lower traffic.min_hops");
      }
      new Flow(pair.get(), traffic.ratePps(), true).startInSessions();
    }
    for (Oddity oddity : scenario.oddities()) {
      if (oddity instanceof Oddity.Heavy heavy) {
        var flow = new Flow(new Pair(heavy.node(), heavy.to()), heavy.ratePps(), false);
        agenda.at(Agenda.nanos(heavy.startSeconds()), flow);
      }
    }
  }

  private Optional<Pair> randomPair(Dice dice) {
    for (int draw = 0; draw < MOST_DRAWS; draw++) {
      int from = dice.below(hosts.size());
      Set<Integer> near = topology.hopsFrom(from, traffic.minHops() - 1).keySet();
      while (near.size() < hosts.size()) {
        int to = dice.below(hosts.size());
        if (!near.contains(to)) {
          return Optional.of(new Pair(from, to));
        }
      }
    }
    return Optional.empty();
  }

  /** Runs each time that its next packet is due. */
  private final class Flow implements Runnable {
    private final int number = count++;
    private final Dice dice = new Dice(scenario.seed(), Dice.Purpose.FLOWS, number);
    private final Dice noise = new Dice(scenario.seed(), Dice.Purpose.READINGS, number + 1);
    private final double ratePps;
    private final boolean changesEnds;
    private Pair ends;
    private long pauseNanos = Long.MAX_VALUE;
    private int sequence;

    Flow(Pair ends, double ratePps, boolean changesEnds) {
      this.ends = ends;
      this.ratePps = ratePps;
      this.changesEnds = changesEnds;
    }

    void startInSessions() {
      double spread =
          Math.min(
              Math.max(SPREAD_SECONDS, 1 / ratePps),
              (scenario.durationSeconds() - traffic.startSeconds()) / 2);
      session(Agenda.nanos(traffic.startSeconds() + dice.between(0, spread)));
    }

    private void session(long startNanos) {
      if (traffic.sessionSeconds() > 0) {
        pauseNanos = startNanos + Agenda.nanos(traffic.sessionSeconds() * dice.between(0.5, 1.5));
      }
      agenda.at(startNanos, this);
    }

    @Override
    public void run() {
      long now = agenda.now();
      if (now >= endNanos) {
        return;
      }
      if (now >= pauseNanos) {
        ends = changesEnds ? randomPair(dice).orElse(ends) : ends;
        session(Math.max(now, pauseNanos + Agenda.nanos(GAP_SECONDS)));
        return;
      }
      Host source = hosts.get(ends.from());
      int sourcePort = Data.FIRST_PORT + number % DYNAMIC_PORTS;
      var data =
          Data.numbered(
              Data.Use.FLOW, now, sourcePort, traffic.port(), traffic.payloadBytes(), sequence++);
      if (phenomenon.isPresent()) {
        float reading = phenomenon.get().read(source.radio.place.update(now), now, noise);
        ByteBuffer.wrap(data.bytes).putFloat(phenomenon.get().readings.offset(), reading);
      }
      source.originate(data, ends.to());
      agenda.after(Agenda.nanos(dice.between(1 - JITTER, 1 + JITTER) / ratePps), this);
    }
  }
}
