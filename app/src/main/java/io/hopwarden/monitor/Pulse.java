package io.hopwarden.monitor;

import static io.hopwarden.protocol.Time.NEVER;
import static io.hopwarden.protocol.Time.SECOND;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;

import io.hopwarden.detect.Blindness;
import io.hopwarden.detect.NodeReport;
import io.hopwarden.detect.Verdict;
import io.hopwarden.input.SourceStatus;
import io.hopwarden.report.Text;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * Tells the operator that the run is working, and when it can judge nobody and why. A quiet watch
 * must not be taken for a healthy network.
 */
final class Pulse {
  private static final long LOOK_INTERVAL = 10 * SECOND;

  /** Reports come at the first look, and then six times further apart each time, up to this. */
  private static final long LONGEST_SILENCE = 3600 * SECOND;

  private static final int SLOWING = 6;

  /** The opening line waits for a frame or this long, so that bad input gets its refusal alone. */
  private static final long OPENING_DELAY = SECOND / 2;

  private final String opening;
  private final Consumer<String> operator;
  private final Consumer<String> limits;
  private final long startNanos;

  /** The detector's notes that were told, without their counts. */
  private final Set<String> told = new HashSet<>();

  private long lookNanos;
  private long reportNanos;
  private long silenceNanos = LOOK_INTERVAL;
  private boolean begun;
  private boolean blind;
  private long alerts;
  private long recoveries;

  /** Progress goes to the operator, and the detector's notes apart. Times are the wall clock's. */
  Pulse(String opening, Consumer<String> operator, Consumer<String> limits, long startNanos) {
    this.limits = limits;
    this.opening = opening;
    this.operator = operator;
    this.startNanos = startNanos;
    lookNanos = reportNanos = startNanos + LOOK_INTERVAL;
  }

  private void begin() {
    if (!begun) {
      begun = true;
      operator.accept(opening);
    }
  }

  void count(Alert alert) {
    begin();
    recoveries += alert.recovery() ? 1 : 0;
    alerts += alert.recovery() ? 0 : 1;
  }

  void beat(Situation run, Supplier<List<String>> notes, long wallNanos) {
    if (run.nowNanos() != NEVER || wallNanos - startNanos > OPENING_DELAY) {
      begin();
    }
    if (wallNanos - lookNanos < 0) {
      return;
    }
    lookNanos = wallNanos + LOOK_INTERVAL;
    notes.get().stream().filter(note -> told.add(note.replaceAll("\\d", ""))).forEach(limits);
    List<NodeReport> nodes = run.nodes();
    boolean due = wallNanos - reportNanos >= 0;
    if (due) {
      silenceNanos = Math.min(LONGEST_SILENCE, SLOWING * silenceNanos);
      reportNanos = wallNanos + silenceNanos;
    }
    if (due || blind != judgesNobody(nodes)) {
      report("so far", run, nodes);
    }
  }

  void end(Situation run, List<String> notes) {
    notes.forEach(operator);
    report("in all", run, run.nodes());
  }

  private void report(String when, Situation run, List<NodeReport> nodes) {
    long frames = run.sources().stream().mapToLong(SourceStatus::frames).sum();
    long lost = run.sources().stream().mapToLong(SourceStatus::lostFrames).sum();
    operator.accept(
        when
            + ": "
            + Text.count(frames, "frame")
            + (lost > 0 ? " (and " + lost + " lost)" : "")
            + ", "
            + Text.count(alerts, "alert")
            + (recoveries > 0 ? " and " + recoveries + " recovered" : "")
            + ", "
            + census(nodes));
    blind = judgesNobody(nodes);
    if (blind) {
      operator.accept("no node can be judged: " + cause(nodes, frames));
    }
  }

  private static boolean judgesNobody(List<NodeReport> nodes) {
    return nodes.stream().allMatch(node -> node.verdict() == Verdict.UNOBSERVED);
  }

  private static String census(List<NodeReport> nodes) {
    Map<Verdict, Long> counts =
        nodes.stream().collect(groupingBy(NodeReport::verdict, TreeMap::new, counting()));
    return Text.count(nodes.size(), "node")
        + counts.entrySet().stream()
            .map(count -> count.getValue() + " " + Text.word(count.getKey()))
            .collect(joining(", ", nodes.isEmpty() ? "" : " (", nodes.isEmpty() ? "" : ")"));
  }

  private static String cause(List<NodeReport> nodes, long frames) {
    Map<Blindness, Long> counts =
        nodes.stream()
            .map(NodeReport::blindness)
            .flatMap(Optional::stream)
            .collect(groupingBy(cause -> cause, TreeMap::new, counting()));
    return counts.entrySet().stream()
        .max(Map.Entry.comparingByValue())
        .map(
            most ->
                Text.count(most.getValue(), "node")
                    + ": "
                    + most.getKey().reason()
                    + "; "
                    + most.getKey().advice())
        .orElse(frames == 0 ? "no frame has come" : "no frame says who sent it");
  }
}
