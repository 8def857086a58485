package io.hopwarden.defence;

import static io.hopwarden.protocol.Time.SECOND;

import io.hopwarden.capture.InputException;
import io.hopwarden.detect.Detector;
import io.hopwarden.scenario.Capture;
import io.hopwarden.scenario.Defence;
import io.hopwarden.scenario.Scenario;
import io.hopwarden.sim.Node;
import io.hopwarden.sim.Simulation;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** A detection method installed in a network, with the record of what it did. */
final class Deployment {
  /** Every node's detector holds its own tables, of about a megabyte. */
  private static final int MAX_LOCAL_NODES = 2000;

  private static final long TRUST_INTERVAL = 10 * SECOND;

  final Simulation simulation;
  final Defence policy;
  final Detector.Method method;
  final List<Guard> guards = new ArrayList<>();

  /** Nodes' numbers, by their ids in a report. */
  final Map<String, Integer> numbers = new HashMap<>();

  private final List<Sentry> sentries = new ArrayList<>();
  private final List<Isolation> isolations = new ArrayList<>();

  /** Nodes without a key neither judge nor obey nor pass on alerts. */
  Deployment(Scenario scenario, Simulation simulation, Detector.Method method, Set<Integer> keyless)
      throws InputException {
    this.simulation = simulation;
    this.method = method;
    policy = scenario.defence();
    for (Node node : simulation.nodes()) {
      numbers.put(node.mac().toString(), node.index());
      if (!keyless.contains(node.index())) {
        guards.add(new Guard(simulation, node));
      }
    }
    if (policy.mode() == Defence.Mode.LOCAL) {
      if (numbers.size() > MAX_LOCAL_NODES) {
        throw scenario.impossible(
            "defence.mode",
            "a local defence takes at most " + MAX_LOCAL_NODES + " nodes; use \"central\"");
      }
      guards.forEach(guard -> guard.node.overhear(post(Optional.of(guard))));
    } else if (scenario.capture().vantage() == Capture.Vantage.NONE) {
      throw scenario.impossible(
          "capture.vantage",
          "a central defence has nothing to hear; set capture.vantage to nodes or sniffers");
    } else {
      simulation.feed(post(Optional.empty()));
    }
    simulation.at(SECOND, () -> tick(SECOND));
  }

  private Watch post(Optional<Guard> host) {
    var sentry = new Sentry(this, host);
    sentries.add(sentry);
    return sentry.watch;
  }

  private void tick(long nowNanos) {
    for (Sentry sentry : sentries) {
      if (sentry.running()) {
        sentry.watch.advanceTo(nowNanos);
        if (policy.preferTrusted() && nowNanos % TRUST_INTERVAL == 0) {
          sentry.shareTrust();
        }
      }
    }
    simulation.at(nowNanos + SECOND, () -> tick(nowNanos + SECOND));
  }

  /** Neighbours that accuse a node before each other's alerts arrive make one isolation. */
  void record(Isolation isolation) {
    if (isolations.stream()
        .noneMatch(
            old -> old.node() == isolation.node() && old.endSeconds() > isolation.startSeconds())) {
      isolations.add(isolation);
    }
  }

  List<Isolation> isolations() {
    return List.copyOf(isolations);
  }

  List<String> notes() {
    return policy.mode() == Defence.Mode.LOCAL
        ? List.of()
        : sentries.get(0).watch.detector().notes();
  }
}
