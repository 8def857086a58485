package io.hopwarden.monitor;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.hopwarden.detect.NodeReport;
import io.hopwarden.detect.Verdict;
import java.util.UUID;

/**
 * A change in one node's standing.
 *
 * @param id twelve hex digits that follow from the node, the verdict and the time, so a replay of
 *     the same capture gives the same ids
 * @param timeNanos on the first input's clock
 * @param node as it stood then: {@code MALICIOUS}, {@code SUSPECT}, or {@code NORMAL} without
 *     evidence if it has recovered
 * @param before its verdict until then; {@code MALICIOUS} in an accusation if it resumed after its
 *     release
 */
public record Alert(String id, long timeNanos, NodeReport node, Verdict before) {
  public static Alert of(long timeNanos, NodeReport node, Verdict before) {
    String key = node.id() + " " + node.verdict() + " " + timeNanos;
    String hash = UUID.nameUUIDFromBytes(key.getBytes(UTF_8)).toString();
    return new Alert(hash.substring(hash.lastIndexOf('-') + 1), timeNanos, node, before);
  }

  /** Whether it says that the node has recovered. There is nothing to decide about such a one. */
  public boolean recovery() {
    return node.verdict() == Verdict.NORMAL;
  }
}
