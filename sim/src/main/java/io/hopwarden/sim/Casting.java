package io.hopwarden.sim;

import io.hopwarden.capture.InputException;
import io.hopwarden.scenario.Attacker;
import io.hopwarden.scenario.Attacker.Kind;
import io.hopwarden.scenario.Choice;
import io.hopwarden.scenario.Scenario;
import io.hopwarden.sim.attack.Role;
import io.hopwarden.sim.event.Dice;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * Gives each attacker its nodes. A rule is a series of wishes, each dropped if no node meets it, so
 * that any seed gives an attacker that can act.
 */
final class Casting {
  private final Scenario scenario;
  private final Rehearsal rehearsal;
  private final Dice dice;
  private final BitSet taken;

  /** Those found to have no way around them. */
  private final BitSet vital = new BitSet();

  private Casting(Scenario scenario, BitSet taken) throws InputException {
    this.scenario = scenario;
    this.taken = taken;
    rehearsal = new Rehearsal(scenario);
    dice = new Dice(scenario.seed(), Dice.Purpose.PLACEMENT, 0);
  }

  static List<Role> of(Scenario scenario) throws InputException {
    var taken = new BitSet();
    boolean byRule = false;
    for (Attacker plan : scenario.attackers()) {
      for (Choice choice : List.of(plan.node(), plan.partner().orElse(plan.node()))) {
        if (choice instanceof Choice.Numbered numbered) {
          taken.set(numbered.node());
        } else {
          byRule = true;
        }
      }
    }
    Casting casting = byRule ? new Casting(scenario, taken) : null;
    List<Role> roles = new ArrayList<>();
    for (Attacker plan : scenario.attackers()) {
      int node = number(plan.node());
      int partner = number(plan.partner().orElse(plan.node()));
      if (casting != null && node < 0) {
        node = casting.pick(plan, plan.node(), partner);
      }
      if (casting != null && partner < 0) {
        partner = plan.partner().isEmpty() ? node : casting.pick(plan, Choice.Rule.RANDOM, node);
      }
      roles.add(new Role(plan, node, partner));
    }
    return roles;
  }

  private static int number(Choice choice) {
    return choice instanceof Choice.Numbered numbered ? numbered.node() : -1;
  }

  /** The other node of a pair is negative if there is none yet. */
  private int pick(Attacker plan, Choice rule, int other) {
    Topology topology = rehearsal.topology;
    List<Integer> nodes =
        IntStream.range(0, topology.size()).filter(n -> !taken.get(n)).boxed().toList();
    nodes = wish(nodes, node -> node != scenario.traffic().sink().orElse(-1));
    nodes = wish(nodes, node -> scenario.oddities().stream().noneMatch(odd -> odd.node() == node));
    if (other >= 0 && plan.kind() == Kind.WORMHOLE) {
      Map<Integer, Integer> hops = topology.hopsFrom(other, topology.size());
      int farthest = Collections.max(hops.values());
      nodes = wish(nodes, node -> 3 * hops.getOrDefault(node, 0) >= 2 * farthest);
      rule = Choice.Rule.RELAY;
    } else if (other >= 0) {
      nodes = wish(nodes, topology.neighbours(other)::contains);
    }
    int node;
    if (plan.kind() == Kind.INJECTION) {
      node = dice.oneOf(busiest(nodes, rehearsal.originated));
    } else {
      node = rule == Choice.Rule.RELAY ? relay(nodes) : dice.oneOf(nodes);
    }
    taken.set(node);
    return node;
  }

  /** A busy relay that is no flow's destination, and that has a way around it. */
  private int relay(List<Integer> nodes) {
    List<Integer> relays = wish(nodes, node -> rehearsal.relayed[node] > 0);
    while (true) {
      List<Integer> best = wish(relays, node -> !vital.get(node));
      best = wish(best, node -> rehearsal.addressed[node] == 0);
      int node = dice.oneOf(busiest(best, rehearsal.relayed));
      if (vital.get(node) || rehearsal.topology.hasWayAround(node, taken)) {
        return node;
      }
      vital.set(node);
    }
  }

  /** Those with at least half the packets of the busiest. */
  private static List<Integer> busiest(List<Integer> nodes, int[] packets) {
    int most = nodes.stream().mapToInt(node -> packets[node]).max().orElseThrow();
    return wish(nodes, node -> 2 * packets[node] >= most);
  }

  private static List<Integer> wish(List<Integer> nodes, IntPredicate wanted) {
    List<Integer> meeting = nodes.stream().filter(wanted::test).toList();
    return meeting.isEmpty() ? nodes : meeting;
  }
}
