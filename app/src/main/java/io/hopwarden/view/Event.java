package io.hopwarden.view;

import static java.util.stream.Collectors.joining;

import io.hopwarden.detect.NodeReport;
import io.hopwarden.report.Text;
import java.util.List;
import java.util.OptionalLong;

/**
 * Something that befell one node, for the timeline.
 *
 * @param kind a verdict's word, {@code isolated}, {@code remark}, or {@code attack} for the true
 *     start of one
 * @param alert the id of the alert that the operator can decide on, or empty
 * @param decision what the operator said of it, or empty
 * @param neighbours the ids of the nodes that must block it too
 */
public record Event(
    long timeNanos,
    OptionalLong untilNanos,
    String node,
    String kind,
    String text,
    String alert,
    String decision,
    List<String> neighbours) {

  static Event of(long timeNanos, String node, String kind, String text) {
    return new Event(timeNanos, OptionalLong.empty(), node, kind, text, "", "", List.of());
  }

  /** The node has reached its present verdict. */
  public static Event verdict(long timeNanos, NodeReport node) {
    String verdict = Text.word(node.verdict());
    String text =
        node.evidence().isEmpty()
            ? "recovered"
            : node.attacks().stream().map(Text::word).collect(joining(", ", verdict + ": ", ""));
    return of(timeNanos, node.id(), verdict, text);
  }

  public static Event isolation(long timeNanos, String node, String text, List<String> neighbours) {
    return new Event(timeNanos, OptionalLong.empty(), node, "isolated", text, "", "", neighbours);
  }

  public static Event remark(long timeNanos, String node, String text) {
    return of(timeNanos, node, "remark", text);
  }

  public Event until(long endNanos) {
    OptionalLong end = OptionalLong.of(Math.max(timeNanos, endNanos));
    return new Event(timeNanos, end, node, kind, text, alert, decision, neighbours);
  }

  public Event asAlert(String alert, String decision) {
    return new Event(timeNanos, untilNanos, node, kind, text, alert, decision, neighbours);
  }
}
