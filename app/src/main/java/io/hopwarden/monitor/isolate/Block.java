package io.hopwarden.monitor.isolate;

import io.hopwarden.detect.NodeReport;
import java.time.Instant;
import java.util.List;

/**
 * One node cut off, by this machine's clock.
 *
 * @param neighbours the ids of the other nodes that it was heard exchanging packets with, which
 *     must block it too
 */
public record Block(
    NodeReport node, Instant since, Instant until, State state, List<String> neighbours) {
  /** How far it has got, the worst first. */
  public enum State {
    /** A barrier could not be raised. Others may stand. */
    FAILED,
    PENDING,
    IN_FORCE,
    DRY_RUN
  }
}
