package io.hopwarden.detect;

/** Wealth averaged over how often an attacker might act: seldom, half the time or nearly always. */
final class Mixture {
  private final Wealth seldom = new Wealth();
  private final Wealth often = new Wealth();
  private final Wealth always = new Wealth();

  /** The chance of the event for such an attacker, who has the honest losses as well. */
  static double nearlyAlways(double honest) {
    return honest + 0.95 * (1 - honest);
  }

  /** Bets on one trial, whose event has this chance if the node is honest. */
  double bet(boolean event, double honest, long timeNanos) {

    return (seldom.bet(event, honest, 0.22, timeNanos)
            + often.bet(event, honest, 0.55, timeNanos)
            + always.bet(event, honest, nearlyAlways(honest), timeNanos))
        / 3;
  }
}
