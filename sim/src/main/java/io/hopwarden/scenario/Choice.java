package io.hopwarden.scenario;

/** Which node plays a part: a given one, or one picked by a rule once the nodes are placed. */
public sealed interface Choice {
  /** The node with this number. */
  record Numbered(int node) implements Choice {}

  /** A way to pick among the nodes that have no part yet. */
  enum Rule implements Choice {
    /** One that lies on the flows' paths. */
    RELAY,
    RANDOM
  }
}
