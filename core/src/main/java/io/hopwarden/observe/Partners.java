package io.hopwarden.observe;

import static io.hopwarden.protocol.Time.NEVER;
import static io.hopwarden.protocol.Time.SECOND;

import io.hopwarden.protocol.Address;
import java.util.Map;

/**
 * With whom one radio is heard to exchange unicast frames. A neighbour on a switch sees it talk to
 * that neighbour alone, and to others only until they have greeted and the switch knows their port.
 * A vantage point that goes on hearing two of its partners therefore overhears it.
 */
final class Partners {
  /** No switch forgets a port sooner than this: the least ageing time of IEEE 802.1D. */
  private static final long AGEING = 10 * SECOND;

  /** A switch has learnt of any router after this many HELLO intervals. */
  private static final int LEARNING_HELLOS = 2;

  private static final int MOST = 16;

  private record Link(int vantage, Address partner) {}

  private static final class Spell {
    long sinceNanos = NEVER;
    long lastNanos = NEVER;
    boolean lasted;
  }

  private final Map<Link, Spell> spells = new Capped<>(MOST);

  /** The vantage point that overhears it, or -1. */
  int overheardBy = -1;

  /**
   * Whether this vantage point has heard the two talk for longer than a switch floods, and since.
   */
  boolean stillHeard(int vantage, Radio partner, long sinceNanos) {
    Spell spell = spells.get(new Link(vantage, partner.address));
    return spell != null && spell.lasted && spell.lastNanos > sinceNanos;
  }

  void heard(int vantage, Radio partner, long helloIntervalNanos, long now) {
    if (overheardBy >= 0 || helloIntervalNanos == 0) {
      return;
    }
    Spell spell = spells.computeIfAbsent(new Link(vantage, partner.address), link -> new Spell());
    spell.sinceNanos = now - spell.lastNanos < AGEING ? spell.sinceNanos : now;
    spell.lastNanos = now;
    if (!spell.lasted && now - spell.sinceNanos > LEARNING_HELLOS * helloIntervalNanos) {
      boolean second =
          spells.entrySet().stream()
              .anyMatch(other -> other.getKey().vantage == vantage && other.getValue().lasted);
      overheardBy = second ? vantage : -1;
      spell.lasted = true;
    }
  }
}
