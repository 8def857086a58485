package io.hopwarden.method.multilevel;

import java.util.List;
import java.util.function.Supplier;

/**
 * Step 2: three looks at a node in one window. Each is taken only if those before mark the node.
 */
record Levels(MultilevelSettings settings, Norm network) {
  private static final List<Stage> IN_ORDER =
      List.of(Stage.TRAFFIC, Stage.NEIGHBOURS, Stage.PATTERNS);

  /** How much of a change is excused if the neighbours' activity moves exactly with the node's. */
  private static final double SHARED = 0.5;

  /** The mean of the levels' degrees, of which one that is not reached is 0. */
  double anomaly(Profile node, Supplier<List<Profile>> neighbours) {
    List<Stage> levels = IN_ORDER.stream().filter(settings::has).toList();
    double sum = 0;
    for (Stage level : levels) {
      double degree =
          switch (level) {
            case TRAFFIC -> fromNetwork(node).degree();
            case NEIGHBOURS -> Norm.of(neighbours.get()).excess(node.behaviour, network).degree();
            default ->
                fromHistory(node).degree()
                    * (1 - SHARED * Math.max(0, node.correlation(neighbours.get())));
          };
      if (degree == 0) {
        break;
      }
      sum += degree / levels.size();
    }
    return sum;
  }

  Norm.Excess fromNetwork(Profile node) {
    return network.excess(node.behaviour, network);
  }

  /** Until a node has a history, the network's norm stands in for it. */
  Norm.Excess fromHistory(Profile node) {
    return node.pattern.norm().excess(node.behaviour, network);
  }
}
