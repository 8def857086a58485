package io.hopwarden.observe;

import static io.hopwarden.protocol.Time.NEVER;

/** What a radio says of the link from one neighbour: the share of broadcasts that it loses. */
final class Neighbour {
  /** Routers rate a new link badly until they have heard enough of it. */
  private static final double SETTLED = 0.05;

  private final Share history = new Share(200);
  private double latest;
  private long latestNanos = NEVER;
  long firstNanos = NEVER;

  void report(double loss, long now) {
    firstNanos = firstNanos == NEVER ? now : firstNanos;
    latestNanos = now;
    latest = loss;
    if (history.trials() > 0 || loss < SETTLED) {
      history.add(loss, 1);
    }
  }

  /** When its latest report came, if that was of next to no loss. */
  long soundNanos() {
    return latest < SETTLED ? latestNanos : NEVER;
  }

  double latestLoss() {
    return latest;
  }

  /** A few HELLOs are a poor sample, so a lossy link often reports none lost. */
  double likelyLoss() {
    return Math.max(latest, 2 * history.value());
  }
}
