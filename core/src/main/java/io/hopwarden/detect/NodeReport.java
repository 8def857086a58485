package io.hopwarden.detect;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;

/**
 * The judgement of one node.
 *
 * @param id its link address, or its network address where the input has no link layer
 * @param addresses its own addresses, never ones that it only claimed
 * @param verdict its worst so far
 * @param firstAlarmNanos when it became {@code MALICIOUS}, on the first input's clock
 * @param evidence strongest first
 * @param blindness why it is {@code UNOBSERVED}
 * @param handed how many packets it was heard being handed to relay
 * @param sentOn how many of those are known to have gone on
 */
public record NodeReport(
    String id,
    List<String> addresses,
    Verdict verdict,
    OptionalLong firstAlarmNanos,
    List<Finding> evidence,
    Optional<Blindness> blindness,
    long handed,
    long sentOn) {
  /** The order of every report. */
  public static final Comparator<NodeReport> WORST_FIRST =
      Comparator.comparing(NodeReport::verdict)
          .thenComparingLong(node -> node.firstAlarmNanos().orElse(0))
          .thenComparing(NodeReport::id);

  /** What it is accused or suspected of, likeliest first. */
  public List<Attack> attacks() {
    return evidence.stream().map(Finding::attack).distinct().toList();
  }
}
