package io.hopwarden.detect;

/** Wealth averaged over how often an attacker might act: seldom, half the time or nearly always. */
final class Mixture {
  private final Wealth seldom = new Wealth();
  private final Wealth often = new Wealth();
  private final Wealth always = new Wealth();

  /** Bets on one trial, whose event has this chance if the node is honest. */
  double bet(boolean event, double honest, long timeNanos) {
    double rest = 1 - honest;
    return (seldom.bet(event, honest, honest + 0.2 * rest, timeNanos)
            + often.bet(event, honest, honest + 0.5 * rest, timeNanos)
            + always.bet(event, honest, honest + 0.95 * rest, timeNanos))
        / 3;
  }
}
