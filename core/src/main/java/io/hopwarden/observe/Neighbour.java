package io.hopwarden.observe;

/** What a radio says of the link from one neighbour: the share of broadcasts that it loses. */
final class Neighbour {
  /** Routers rate a new link badly until they have heard enough of it. */
  private static final double SETTLED = 0.05;

  private final Share history = new Share(200);
  private double latest;

  void report(double loss) {
    latest = loss;
    if (history.trials() > 0 || loss < SETTLED) {
      history.add(loss, 1);
    }
  }

  double latestLoss() {
    return latest;
  }

  /** A few HELLOs are a poor sample, so a lossy link often reports none lost. */
  double likelyLoss() {
    return Math.max(latest, 2 * history.value());
  }
}
