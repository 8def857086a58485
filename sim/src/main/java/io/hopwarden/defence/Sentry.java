package io.hopwarden.defence;

import static io.hopwarden.protocol.Time.MILLISECOND;
import static io.hopwarden.protocol.Time.SECOND;

import io.hopwarden.defence.Notice.Alert;
import io.hopwarden.defence.Notice.Trust;
import io.hopwarden.detect.NodeReport;
import io.hopwarden.protocol.Time;
import io.hopwarden.scenario.Defence;
import io.hopwarden.sim.Simulation;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/** Turns the verdicts of one vantage into notices: the central one's, or one node's. */
final class Sentry {
  /** Broadcasts get lost and nodes move, so an alert is repeated, each time four times as late. */
  private static final long FIRST_REMINDER = 250 * MILLISECOND;

  /** Nodes' clocks for one isolation differ by the flood's delay: no reminder may outlive any. */
  private static final long LAST_REMINDER = SECOND;

  private static final double LONGEST_SECONDS = 1e6;

  final Watch watch;
  private final Deployment deployment;
  private final Simulation simulation;
  private final Optional<Guard> host;
  private final Blocklist blocklist;
  private BitSet trusted = new BitSet();

  /** Without a host it is the central detector. */
  Sentry(Deployment deployment, Optional<Guard> host) {
    this.deployment = deployment;
    this.host = host;
    simulation = deployment.simulation;
    blocklist = host.map(guard -> guard.blocklist).orElseGet(() -> new Blocklist(simulation));
    // A verdict comes in the middle of a frame's delivery, when the network must not be changed.
    watch =
        new Watch(
            deployment.method,
            address -> simulation.nodeOf(address).isPresent(),
            report -> simulation.at(simulation.nowNanos(), () -> accuse(report)));
    blocklist.onChange(
        node -> watch.isolated(node.mac(), node.ip()),
        node -> watch.released(node.mac(), node.ip(), simulation.nowNanos()));
  }

  boolean running() {
    return host.isEmpty() || host.get().running();
  }

  private void accuse(NodeReport report) {
    Integer accused = deployment.numbers.get(report.id());
    OptionalInt self =
        host.isPresent() ? OptionalInt.of(host.get().node.index()) : OptionalInt.empty();
    if (accused == null
        || !running()
        || blocklist.blocks(accused)
        || self.equals(OptionalInt.of(accused))) {
      return;
    }
    Defence policy = deployment.policy;
    double seconds =
        Math.min(
            LONGEST_SECONDS,
            policy.isolationSeconds()
                * StrictMath.pow(policy.backoff(), blocklist.strikes(accused)));
    long now = simulation.nowNanos();
    long nanos = (long) (seconds * SECOND);
    blocklist.block(accused, nanos);
    deployment.record(
        new Isolation(
            accused, Time.seconds(now), Time.seconds(now + nanos), self, report.attacks()));
    announce(new Alert(accused, (int) (nanos / MILLISECOND)));
    for (long delay = FIRST_REMINDER; delay < nanos - LAST_REMINDER; delay *= 4) {
      var reminder = new Alert(accused, (int) ((nanos - delay) / MILLISECOND));
      simulation.at(now + delay, () -> announce(reminder));
    }
  }

  /** A node keeps its own view to itself; the central one is flooded when it changes. */
  void shareTrust() {
    var latest = new BitSet();
    watch.detector().lists().getOrDefault("trusted", List.of()).stream()
        .filter(deployment.numbers::containsKey)
        .forEach(id -> latest.set(deployment.numbers.getOrDefault(id, 0)));
    for (int first = 0; first < Math.max(latest.length(), trusted.length()); first += Trust.NODES) {
      var trust = new Trust(first, latest.get(first, first + Trust.NODES));
      if (!trust.trusted().equals(trusted.get(first, first + Trust.NODES))) {
        host.ifPresentOrElse(guard -> guard.obey(trust), () -> announce(trust));
      }
    }
    trusted = latest;
  }

  /** The central detector speaks through the first node that is running and not isolated. */
  private void announce(Notice notice) {
    host.or(
            () ->
                deployment.guards.stream()
                    .filter(guard -> guard.running() && !blocklist.blocks(guard.node.index()))
                    .findFirst())
        .ifPresent(guard -> guard.announce(notice));
  }
}
