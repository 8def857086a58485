package io.hopwarden.features;

import io.hopwarden.detect.Attack;
import java.util.List;

/** The kinds of frame of which a window keeps one each, to show as evidence. */
enum Act {
  LOST("handed over, and not heard again"),
  ALTERED("sent on with other content"),
  MISROUTED("passed on to another neighbour than the packet before it"),
  TUNNELLED("handed over, and next heard from another node"),
  EMERGED("sent on, though it was handed to another node"),
  CLAIMED("a route offered for another node"),
  REQUESTED("a route request of its own"),
  GREETED("a HELLO"),
  ORIGINATED("a packet of its own"),
  SENT("a frame of its own");

  final String comment;

  Act(String comment) {
    this.comment = comment;
  }

  static List<Act> showing(Attack attack) {
    return switch (attack) {
      case BLACKHOLE, SINKHOLE -> List.of(CLAIMED, LOST);
      case GREYHOLE -> List.of(LOST);
      case FLOODING -> List.of(REQUESTED, GREETED, ORIGINATED);
      case MODIFICATION -> List.of(ALTERED);
      case MISROUTING -> List.of(MISROUTED);
      case WORMHOLE -> List.of(TUNNELLED, EMERGED);
      case SPOOFING, VERSION -> List.of(GREETED);
      case INJECTION -> List.of(ORIGINATED);
    };
  }
}
