package io.hopwarden.detect;

import io.hopwarden.protocol.Address;
import io.hopwarden.protocol.TransmissionSink;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** A detection method at work on one run: push transmissions in, and read verdicts at any time. */
public interface Detector extends TransmissionSink {
  /** The verdicts so far, worst first. */
  List<NodeReport> nodes();

  /** The counts of the same nodes, in any order. A method may give them for much less work. */
  default List<Relaying> relaying() {
    return nodes().stream()
        .map(node -> new Relaying(node.id(), node.handed(), node.sentOn()))
        .toList();
  }

  /** What a user should know of the limits that this run met, one line each. */
  List<String> notes();

  /** The nodes' present standing, and the means to take a verdict back. */
  Ledger ledger();

  /** Named lists of node ids that a method keeps beside its verdicts, in a fixed order. */
  default Map<String, List<String>> lists() {
    return Map.of();
  }

  /**
   * Says that a network address is a node's on the medium that is heard, though perhaps out of
   * earshot.
   */
  default void member(Address address) {}

  /** A detection method with its settings. It may start detectors on several threads. */
  @FunctionalInterface
  interface Method {
    /** The listener hears of a node each time that it becomes suspect or malicious. */
    Detector start(Consumer<NodeReport> listener);
  }
}
