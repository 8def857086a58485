package io.hopwarden.scenario;

/** Reads an {@link Oddity}. */
final class Oddities {
  private enum Kind {
    LOUD,
    HEAVY,
    DYING
  }

  private Oddities() {}

  static Oddity read(Section entry, Bounds bounds) {
    Kind kind = entry.kind(Kind.LOUD);
    int node = bounds.requiredNode(entry, "node");
    return switch (kind) {
      case LOUD -> new Oddity.Loud(node, entry.number("power", 5, 0.01, 1000));
      case DYING -> new Oddity.Dying(node, bounds.moment(entry, "at_s", bounds.seconds() / 2));
      case HEAVY -> {
        int to = bounds.requiredNode(entry, "to");
        if (to == node) {
          entry.refuse("to", "is the sender itself; choose another node");
        }
        double start = bounds.moment(entry, "start_s", Math.min(10, bounds.seconds() / 2));
        yield new Oddity.Heavy(node, to, bounds.rate(entry, 40, 1), start);
      }
    };
  }
}
