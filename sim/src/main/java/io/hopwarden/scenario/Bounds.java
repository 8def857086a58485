package io.hopwarden.scenario;

import java.util.List;
import java.util.OptionalInt;

/** Reads the keys whose limits depend on the size and length of the run. */
record Bounds(int nodes, double seconds) {
  /** No source may send more, so that a slip of the finger does not start a run of days. */
  private static final long MAX_PACKETS = 50_000_000;

  int node(Section section, String key, Object value) {
    if (value instanceof Long node && node >= 0 && node < nodes) {
      return node.intValue();
    }
    section.refuse(key, value, "a node's number, from 0 to " + (nodes - 1));
    return 0;
  }

  OptionalInt node(Section section, String key) {
    return section
        .any(key)
        .map(v -> OptionalInt.of(node(section, key, v)))
        .orElse(OptionalInt.empty());
  }

  int requiredNode(Section section, String key) {
    OptionalInt node = node(section, key);
    if (node.isEmpty()) {
      section.refuse(key, "is missing; give a node's number");
    }
    return node.orElse(0);
  }

  List<Integer> nodes(Section section, String key) {
    return section.list(key).stream().map(value -> node(section, key, value)).distinct().toList();
  }

  double moment(Section section, String key, double fallback) {
    double moment = section.number(key, fallback, 0, Double.MAX_VALUE);
    if (moment >= seconds) {
      section.refuse(key, moment, "before the end of the run; lower it, or raise duration_s");
    }
    return moment;
  }

  double rate(Section section, double fallback, int sources) {
    double rate = section.number("rate_pps", fallback, 0.001, 10_000);
    if (rate * sources * seconds > MAX_PACKETS) {
      section.refuse(
          "rate_pps", "makes more packets than the limit of " + MAX_PACKETS + "; lower it");
    }
    return rate;
  }
}
