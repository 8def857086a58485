package io.hopwarden.detect;

import io.hopwarden.observe.Capped;
import io.hopwarden.protocol.Address;
import java.util.Map;

/** Wealth averaged over which address an attacker might pick on, nearly always. */
final class Selection {
  private static final int MOST = 32;

  private final Map<Address, Wealth> victims = new Capped<>(MOST);

  /** Bets on one trial of this address, and returns that address's share of the average. */
  double bet(Address victim, boolean event, double honest, long timeNanos) {
    Wealth wealth = victims.computeIfAbsent(victim, unused -> new Wealth());
    return wealth.bet(event, honest, Mixture.nearlyAlways(honest), timeNanos) / victims.size();
  }
}
