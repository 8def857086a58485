package io.hopwarden.monitor;

import static io.hopwarden.protocol.Time.NEVER;

import io.hopwarden.detect.Finding;
import io.hopwarden.detect.NodeReport;
import io.hopwarden.detect.Verdict;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;

/** The case of each node that has had an alert, in this run or an earlier one. */
final class Cases {
  /** Past this, the case that matters least is forgotten: forged addresses are without number. */
  static final int MOST = 2000;

  private static final Comparator<Case> WEIGHT =
      Comparator.comparing((Case one) -> one.isolated)
          .thenComparingLong(one -> one.open().map(alert -> alert.node().handed()).orElse(0L));

  private final Map<String, Case> byNode = new LinkedHashMap<>();

  Cases(Past past) {
    var dismissedUntil = new HashMap<Case, Long>();
    for (Alert alert : past.alerts()) {
      Case one = of(alert.node());
      Long until = dismissedUntil.remove(one);
      if (until != null && (alert.recovery() || alert.before() == Verdict.NORMAL)) {
        one.dismiss(Math.min(until, alert.timeNanos() - 1));
      } else if (until != null && alert.node().verdict() == one.verdict()) {
        dismissedUntil.put(one, until);
      }
      one.enter(alert);
      one.inherited = true;
      Past.Ruling ruling = past.decisions().get(alert.id());
      if (ruling != null && ruling.kind() == Decision.Kind.DISMISSED && !alert.recovery()) {
        dismissedUntil.merge(one, Math.max(alert.timeNanos(), ruling.untilNanos()), Math::max);
      }
    }
    dismissedUntil.forEach(Case::dismiss);
  }

  Collection<Case> all() {
    return byNode.values();
  }

  /** A router's id changes when another of its radios is joined to it. */
  Optional<Case> find(NodeReport node) {
    Case one = byNode.get(node.id());
    for (int i = 0; one == null && i < node.addresses().size(); i++) {
      one = byNode.get(node.addresses().get(i));
    }
    return Optional.ofNullable(one);
  }

  Case of(NodeReport node) {
    return find(node).orElseGet(() -> add(node.id()));
  }

  private Case add(String id) {
    if (byNode.size() == MOST) {
      byNode.remove(all().stream().min(WEIGHT).orElseThrow().id);
    }
    var one = new Case(id);
    byNode.put(id, one);
    return one;
  }

  List<Alert> open() {
    return all().stream().flatMap(one -> one.open().stream()).toList();
  }

  /** The detector's reports, put right where an open alert or a dismissal says otherwise. */
  List<NodeReport> standings(List<NodeReport> reports) {
    var standings = new ArrayList<NodeReport>();
    var reported = new HashSet<Case>();
    for (NodeReport node : reports) {
      Optional<Case> known = find(node);
      known.ifPresent(reported::add);
      standings.add(known.map(one -> standing(one, node)).orElse(node));
    }
    all().stream()
        .filter(one -> !reported.contains(one))
        .forEach(one -> one.open().map(Alert::node).ifPresent(standings::add));
    standings.sort(NodeReport.WORST_FIRST);
    return standings;
  }

  private static NodeReport standing(Case one, NodeReport node) {
    if (one.open().isPresent() && one.verdict().compareTo(node.verdict()) < 0) {
      NodeReport then = one.open().get().node();
      return judged(node, then.verdict(), then.firstAlarmNanos(), then.evidence());
    }
    return one.mutedUntilNanos == NEVER ? node : cleared(node);
  }

  static NodeReport cleared(NodeReport node) {
    return judged(node, Verdict.NORMAL, OptionalLong.empty(), List.of());
  }

  private static NodeReport judged(
      NodeReport node, Verdict verdict, OptionalLong alarmNanos, List<Finding> evidence) {
    return new NodeReport(
        node.id(),
        node.addresses(),
        verdict,
        alarmNanos,
        evidence,
        Optional.empty(),
        node.handed(),
        node.sentOn());
  }
}
