package io.hopwarden.detect;

import static io.hopwarden.protocol.Time.NEVER;
import static io.hopwarden.protocol.Time.SECOND;

/**
 * A Shiryaev-Roberts statistic: the likelihood ratio of "it turned malicious" to "it is honest",
 * summed over all start times. Each start is staked with its share of a day. While the node is
 * honest a ratio averages at most 1, so wealth grows by at most 1 a day and reaches a threshold T
 * at most once in T days (Pollak 1987; Shin, Ramdas and Rinaldo 2023).
 */
final class Wealth {
  private static final long DAY = 86_400 * SECOND;
  private static final double CEILING = 1e100;

  private double value;
  private long stakedNanos = NEVER;

  /** Bets on one trial, whose event has the first chance if the node is honest, else the second. */
  double bet(boolean event, double honest, double malicious, long timeNanos) {
    long unstaked = stakedNanos == NEVER ? SECOND : Math.max(0, timeNanos - stakedNanos);
    stakedNanos = Math.max(stakedNanos, timeNanos);
    value += Math.min(DAY, unstaked) * (1.0 / DAY);
    if (malicious > honest) {
      value *= event ? malicious / honest : (1 - malicious) / (1 - honest);
    }
    value = value > CEILING ? CEILING : value;
    return value;
  }
}
