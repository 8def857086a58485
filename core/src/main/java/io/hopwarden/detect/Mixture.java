package io.hopwarden.detect;

/** Wealth averaged over how often an attacker might act: seldom, half the time or nearly always. */
final class Mixture {
  private final Wealth seldom = new Wealth();
  private final Wealth often = new Wealth();
  private final Wealth always = new Wealth();

  /** Bets on one trial, whose event has this chance if the node is honest. */
  double bet(boolean event, double honest, long timeNanos) {

    return (seldom.bet(event, honest, 0.22, timeNanos)
            + often.bet(event, honest, 0.55, timeNanos)
            + always.bet(event, honest, honest + 0.95 * (1 - honest), timeNanos))
        / 3;
  }
}
