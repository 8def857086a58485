package io.hopwarden.compare;

import io.hopwarden.truth.Truth;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeSet;

/**
 * How one method did on one case.
 *
 * @param attackers each that the truth scores
 * @param honest how many honest nodes were judged
 * @param accused an address of each node that was accused while it was honest
 * @param costSeconds the time that the method took
 * @param failure why the method gave no verdicts, or empty
 */
public record Score(
    List<Attacker> attackers,
    int honest,
    List<String> accused,
    double costSeconds,
    String failure) {

  /**
   * What became of one attacker.
   *
   * @param named whether it was found, with its attack as the likeliest
   * @param delaySeconds from its first act, or else its start, to the alarm; infinite for a miss,
   *     and NaN where either time is not known
   */
  public record Attacker(
      String address, String attack, boolean found, boolean named, double delaySeconds) {}

  /** An alarm before the attack began is a false accusation, and no find. */
  public static Score of(Truth truth, List<Accusation> accusations, double costSeconds) {
    List<Truth.Node> attackers = truth.attackers();
    var accused = new TreeSet<String>();
    var finds = new HashMap<Truth.Node, Accusation>();
    for (Accusation accusation : accusations) {
      List<Truth.Node> owners =
          truth.nodes().stream().filter(node -> node.owns(accusation.addresses())).toList();
      if (owners.isEmpty()) {
        accused.add(accusation.addresses().get(0));
      }
      owners.stream()
          .filter(node -> !node.maliciousAt(accusation.alarmSeconds()))
          .forEach(node -> accused.add(node.addresses().get(0)));
      owners.stream()
          .filter(Truth.Node::attacker)
          .findFirst()
          .ifPresent(node -> finds.merge(node, accusation, Score::earlier));
    }
    var outcomes = new ArrayList<Attacker>();
    for (Truth.Node node : attackers) {
      if (node.scored()) {
        var find = Optional.ofNullable(finds.get(node));
        outcomes.add(outcome(node, find.filter(one -> node.maliciousAt(one.alarmSeconds()))));
      }
    }
    int honest = truth.nodes().size() - attackers.size();
    return new Score(outcomes, honest, List.copyOf(accused), costSeconds, "");
  }

  /** It has missed every attacker, and cleared no honest node. */
  static Score failed(Truth truth, String failure) {
    return new Score(of(truth, List.of(), 0).attackers, 0, List.of(), Double.NaN, failure);
  }

  public boolean failed() {
    return !failure.isEmpty();
  }

  private static Accusation earlier(Accusation one, Accusation other) {
    return Double.compare(other.alarmSeconds(), one.alarmSeconds()) < 0 ? other : one;
  }

  private static Attacker outcome(Truth.Node node, Optional<Accusation> find) {
    String attack = Objects.requireNonNull(node.attack());
    double since =
        Double.isNaN(node.firstActSeconds()) ? node.startSeconds() : node.firstActSeconds();
    double alarm = find.map(Accusation::alarmSeconds).orElse(Double.POSITIVE_INFINITY);
    return new Attacker(
        node.addresses().get(0),
        attack,
        find.isPresent(),
        find.filter(one -> one.attack().equals(attack)).isPresent(),
        Math.max(0, alarm - since));
  }
}
