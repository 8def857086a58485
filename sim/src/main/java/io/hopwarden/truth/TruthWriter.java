package io.hopwarden.truth;

import static java.util.stream.Collectors.joining;

import java.math.BigDecimal;
import java.util.StringJoiner;
import tools.jackson.core.io.JsonStringEncoder;

/** Writes {@code truth.json} with a node on each line, so that people can read and grep it. */
final class TruthWriter {
  private TruthWriter() {}

  static String write(Truth truth) {
    return new StringJoiner(",\n  ", "{\n  ", "\n}\n")
        .add("\"case\": " + text(truth.name()))
        .add("\"protocol\": " + text(truth.protocol()))
        .add("\"vantage\": " + text(truth.vantage()))
        .add("\"duration_s\": " + number(truth.durationSeconds()))
        .add("\"command\": " + text(truth.command()))
        .add("\"delivery_ratio\": " + number(truth.deliveryRatio()))
        .add("\"mean_hops\": " + number(truth.meanHops()))
        .add(
            truth.nodes().stream()
                .map(TruthWriter::node)
                .collect(joining(",\n    ", "\"nodes\": [\n    ", "\n  ]")))
        .toString();
  }

  private static String node(Truth.Node node) {
    String attack = node.attack();
    var fields =
        new StringJoiner(", ", "{", "}")
            .add("\"ip\": " + text(node.ip()))
            .add("\"mac\": " + text(node.mac()))
            .add("\"attack\": " + (attack == null ? "null" : text(attack)))
            .add("\"start_s\": " + number(node.startSeconds()))
            .add("\"first_act_s\": " + number(node.firstActSeconds()))
            .add("\"acts\": " + node.acts());
    if (node.attacker()) {
      fields.add("\"acts_captured\": " + node.actsCaptured());
    }
    fields.add("\"scored\": " + node.scored());
    if (!node.behaviour().isEmpty()) {
      fields.add("\"behaviour\": " + text(node.behaviour()));
    }
    if (!node.aliases().isEmpty()) {
      fields.add(
          node.aliases().stream()
              .map(TruthWriter::text)
              .collect(joining(", ", "\"aliases\": [", "]")));
    }
    return fields
        .add(
            node.innocentLosses().entrySet().stream()
                .map(loss -> text(loss.getKey()) + ": " + loss.getValue())
                .collect(joining(", ", "\"innocent_losses\": {", "}")))
        .toString();
  }

  private static String text(String text) {
    var quoted = new StringBuilder("\"");
    JsonStringEncoder.getInstance().quoteAsString(text, quoted);
    return quoted.append('"').toString();
  }

  private static String number(double value) {
    return Double.isFinite(value)
        ? BigDecimal.valueOf(value).stripTrailingZeros().toPlainString()
        : "null";
  }
}
