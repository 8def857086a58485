package io.hopwarden.monitor;

import static io.hopwarden.protocol.Time.NEVER;
import static io.hopwarden.protocol.Time.SECOND;

import io.hopwarden.detect.NodeReport;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.TreeSet;

/**
 * Keeps forged addresses from flooding the alerts. Nodes wait here for their turn, and those that
 * their neighbours really route through go first.
 */
final class Throttle {
  /** Two alerts on each attacker in a network of 600 nodes, a third of them compromised. */
  static final int BURST = 400;

  /** Once the burst is spent, one alert is let through in so long. */
  static final long INTERVAL = 10 * SECOND;

  private static final int MOST_WAITING = 256;

  private final TreeSet<NodeReport> waiting =
      new TreeSet<>(
          Comparator.comparingLong((NodeReport node) -> -node.handed())
              .thenComparing(NodeReport.WORST_FIRST));
  private final Map<String, NodeReport> byNode = new HashMap<>();
  private long spentUntilNanos = NEVER;
  private long dropped;

  void offer(NodeReport node) {
    withdraw(node.id());
    byNode.put(node.id(), node);
    waiting.add(node);
    if (waiting.size() > MOST_WAITING) {
      withdraw(waiting.last().id());
      dropped++;
    }
  }

  void withdraw(String id) {
    NodeReport node = byNode.remove(id);
    if (node != null) {
      waiting.remove(node);
    }
  }

  /** The node whose turn it is, if one may be told of now. */
  Optional<NodeReport> next(long nowNanos) {
    long spent = Math.max(spentUntilNanos, nowNanos - BURST * INTERVAL) + INTERVAL;
    if (waiting.isEmpty() || spent > nowNanos) {
      return Optional.empty();
    }
    spentUntilNanos = spent;
    NodeReport node = waiting.first();
    withdraw(node.id());
    return Optional.of(node);
  }

  /** How many alerts are waiting or were given up. */
  long withheld() {
    return dropped + waiting.size();
  }
}
