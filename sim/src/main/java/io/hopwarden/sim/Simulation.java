package io.hopwarden.sim;

import io.hopwarden.capture.InputException;
import io.hopwarden.measure.Delivery;
import io.hopwarden.measure.Figures;
import io.hopwarden.measure.Measurement;
import io.hopwarden.protocol.Address;
import io.hopwarden.protocol.TransmissionSink;
import io.hopwarden.scenario.Capture;
import io.hopwarden.scenario.Oddity;
import io.hopwarden.scenario.Scenario;
import io.hopwarden.sim.attack.Attacks;
import io.hopwarden.sim.attack.Role;
import io.hopwarden.sim.event.Agenda;
import io.hopwarden.sim.node.Host;
import io.hopwarden.sim.packet.Hosts;
import io.hopwarden.sim.radio.Radio;
import io.hopwarden.sim.tap.Taps;
import io.hopwarden.truth.Truth;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.DoubleConsumer;
import java.util.stream.Stream;

/**
 * One run of a scenario: attach whoever listens, then call {@link #run} once. It runs on the
 * calling thread and shares nothing with other runs. Listening never changes what happens.
 */
public final class Simulation {
  private static final int PROGRESS_STEPS = 200;

  private final Scenario scenario;
  private final Network network;
  private final Taps taps;
  private final List<Node> nodes;
  private final List<Radio> vantage;
  private List<Role> roles;
  private boolean started;

  /** Places the nodes, and picks the attackers that the scenario names by a rule. */
  public Simulation(Scenario scenario) throws InputException {
    this.scenario = scenario;
    roles = Casting.of(scenario);
    network = new Network(scenario);
    attackers().forEach(network.ledger::attacks);
    taps = new Taps(network.hosts.size());
    nodes =
        network.hosts.stream()
            .map(host -> new Node(host, network.agenda, taps, scenario.seed()))
            .toList();
    Set<Integer> withheld = Set.copyOf(scenario.capture().withhold() ? attackers() : List.of());
    vantage =
        scenario.capture().vantage() == Capture.Vantage.NODES
            ? network.hosts.stream()
                .filter(host -> !withheld.contains(host.index))
                .map(host -> host.radio)
                .toList()
            : network.sniffers;
  }

  /** Writes a pcap file for each radio of the scenario's vantage into this empty folder. */
  public void writeCaptures(Path folder) {
    taps.write(vantage, folder);
  }

  /** Gives the sink, as the run goes, what reading those files would give it. */
  public void feed(TransmissionSink sink) {
    taps.feed(vantage, sink);
  }

  /** Leaves the network as it is, with every node honest. */
  public void switchOffAttackers() {
    roles = List.of();
  }

  /** Their numbers, in order. This is the truth: it is for scoring, never for detecting. */
  public List<Integer> attackers() {
    return roles.stream()
        .flatMap(role -> Stream.of(role.node(), role.partner()))
        .distinct()
        .sorted()
        .toList();
  }

  /** When a node turns malicious, or {@code Long.MAX_VALUE}. This too is the truth. */
  public long turnsNanos(int node) {
    return roles.stream()
        .filter(role -> role.node() == node || role.partner() == node)
        .mapToLong(role -> Agenda.nanos(role.plan().startSeconds()))
        .findFirst()
        .orElse(Long.MAX_VALUE);
  }

  public List<Node> nodes() {
    return nodes;
  }

  /** The node that really has this link or network address. */
  public Optional<Node> nodeOf(Address address) {
    int host = Hosts.of(address);
    return host >= 0 && host < nodes.size() ? Optional.of(nodes.get(host)) : Optional.empty();
  }

  public long nowNanos() {
    return network.agenda.now();
  }

  /** Sets a timer. A time that has passed means now. */
  public void at(long timeNanos, Runnable action) {
    network.agenda.at(timeNanos, action);
  }

  public Outcome run() throws IOException {
    return run(share -> {});
  }

  /** Reports the share of the simulated time that has passed, now and then. */
  public Outcome run(DoubleConsumer progress) throws IOException {
    if (started) {
      throw new IllegalStateException("a simulation runs once");
    }
    started = true;
    var attacks = new Attacks(scenario, roles, network.agenda, network.hosts);
    if (!roles.isEmpty()) {
      vantage.forEach(radio -> radio.attach(attacks));
    }
    long endNanos = Agenda.nanos(scenario.durationSeconds());
    try {
      for (int step = 1; step <= PROGRESS_STEPS; step++) {
        network.agenda.runUntil(endNanos * step / PROGRESS_STEPS);
        progress.accept((double) step / PROGRESS_STEPS);
      }
      taps.end();
    } catch (UncheckedIOException e) {
      throw Objects.requireNonNull(e.getCause());
    }
    Measurement figures = network.meter.read(nodes.size(), endNanos);
    var truth =
        new Truth(
            scenario.name(),
            "aodv",
            switch (scenario.capture().vantage()) {
              case NODES -> "per-node";
              case SNIFFERS -> "sniffers";
              case NONE -> "";
            },
            scenario.durationSeconds(),
            "",
            figures.overall().data().ratio(),
            figures.overall().data().meanHops(),
            network.hosts.stream().map(host -> truth(host, attacks)).toList());
    List<Delivery> amongHonest =
        network.amongHonest.read(nodes.size(), endNanos).overTime().stream()
            .map(Figures::data)
            .toList();
    return new Outcome(figures, amongHonest, truth, network.ledger.frames());
  }

  private Truth.Node truth(Host host, Attacks attacks) {
    Map<String, Long> losses = new HashMap<>();
    host.losses.forEach((cause, count) -> losses.put(cause.name().toLowerCase(Locale.ROOT), count));
    return attacks.truth(host.index, losses).orElseGet(() -> honest(host.index, losses));
  }

  private Truth.Node honest(int node, Map<String, Long> losses) {
    String behaviour =
        scenario.oddities().stream()
            .filter(oddity -> oddity.node() == node)
            .map(Simulation::name)
            .findFirst()
            .orElse("");
    String ip = Hosts.ip(node).toString();
    String mac = Hosts.mac(node).toString();
    return new Truth.Node(
        ip, mac, null, Double.NaN, Double.NaN, 0, 0, true, behaviour, List.of(), losses);
  }

  private static String name(Oddity oddity) {
    if (oddity instanceof Oddity.Dying) {
      return "battery";
    }
    return oddity instanceof Oddity.Loud ? "loud" : "heavy";
  }
}
