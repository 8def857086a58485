package io.hopwarden.defence;

import io.hopwarden.sim.Node;
import io.hopwarden.sim.Simulation;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;

/** The isolations that one node, or the central detector, knows of. Each expires by itself. */
final class Blocklist {
  private final Simulation simulation;
  private final Set<Integer> blocked = new HashSet<>();
  private final Map<Integer, Integer> strikes = new HashMap<>();
  private Consumer<Node> onBlock = node -> {};
  private Consumer<Node> onRelease = node -> {};

  Blocklist(Simulation simulation) {
    this.simulation = simulation;
  }

  void onChange(Consumer<Node> block, Consumer<Node> release) {
    onBlock = onBlock.andThen(block);
    onRelease = onRelease.andThen(release);
  }

  boolean blocks(int node) {
    return blocked.contains(node);
  }

  /** How often it has been blocked. */
  int strikes(int node) {
    return strikes.getOrDefault(node, 0);
  }

  /** Does nothing while the node is blocked, so a reminder lengthens no isolation. */
  void block(int index, long nanos) {
    if (!blocked.add(index)) {
      return;
    }
    strikes.merge(index, 1, Integer::sum);
    Node node = simulation.nodes().get(index);
    onBlock.accept(node);
    simulation.at(
        simulation.nowNanos() + nanos,
        () -> {
          blocked.remove(index);
          onRelease.accept(node);
        });
  }
}
