package io.hopwarden.compare;

import io.hopwarden.detect.NodeReport;
import io.hopwarden.detect.Verdict;
import io.hopwarden.protocol.Time;
import java.util.List;
import java.util.Locale;

/**
 * A verdict of {@code malicious}, which is the only one that is scored.
 *
 * @param addresses at least one
 * @param attack the likeliest, or empty
 * @param alarmSeconds on the first input's clock, or NaN
 */
public record Accusation(List<String> addresses, String attack, double alarmSeconds) {
  public static List<Accusation> among(List<NodeReport> nodes) {
    return nodes.stream()
        .filter(node -> node.verdict() == Verdict.MALICIOUS)
        .map(Accusation::of)
        .toList();
  }

  private static Accusation of(NodeReport node) {
    return new Accusation(
        node.addresses().isEmpty() ? List.of(node.id()) : node.addresses(),
        node.attacks().isEmpty() ? "" : node.attacks().get(0).name().toLowerCase(Locale.ROOT),
        node.firstAlarmNanos().stream().mapToDouble(Time::seconds).findAny().orElse(Double.NaN));
  }
}
