package io.hopwarden.compare;

import io.hopwarden.capture.InputException;
import io.hopwarden.detect.NodeReport;
import io.hopwarden.truth.Truth;
import java.util.ArrayList;
import java.util.List;

/**
 * Holds a truth against the nodes that were heard. Where it names only the attackers, all others
 * are honest.
 */
final class Census {
  private Census() {}

  static boolean needed(Truth truth) {
    return truth.nodes().stream().allMatch(Truth.Node::attacker);
  }

  /** Refuses a truth that is plainly of another run. */
  static void check(String name, Truth truth, List<NodeReport> heard) throws InputException {
    if (heard.stream().allMatch(node -> truth.owner(node.addresses()).isEmpty())) {
      throw new InputException(name + ": none of the truth's nodes is heard in these captures");
    }
  }

  /** An attacker that was never heard is taken for a slip, which would wrong every method. */
  static Truth complete(String name, Truth truth, List<NodeReport> heard) throws InputException {
    for (Truth.Node attacker : truth.attackers()) {
      if (attacker.scored() && heard.stream().noneMatch(node -> attacker.owns(node.addresses()))) {
        throw new InputException(
            name + ": the attacker " + attacker.addresses().get(0) + " is none of the nodes heard");
      }
    }
    var nodes = new ArrayList<Truth.Node>();
    for (NodeReport node : heard) {
      String other =
          node.addresses().stream().filter(one -> !one.equals(node.id())).findFirst().orElse("");
      nodes.add(
          truth
              .owner(node.addresses())
              .map(
                  known ->
                      known.at(
                          known.ip().isEmpty() ? other : known.ip(),
                          known.mac().isEmpty() ? node.id() : known.mac()))
              .orElseGet(() -> Truth.Node.of(other, node.id(), null, Double.NaN)));
    }
    return Truth.of(truth.name(), nodes);
  }
}
