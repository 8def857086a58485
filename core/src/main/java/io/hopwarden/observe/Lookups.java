package io.hopwarden.observe;

import static io.hopwarden.protocol.Time.MILLISECOND;
import static io.hopwarden.protocol.Time.SECOND;

import io.hopwarden.protocol.Address;
import java.util.Map;
import java.util.function.Predicate;

/** One radio's ARP and neighbour queries. While one is open or has failed, it may drop silently. */
final class Lookups {
  /** The longest that a known stack remembers a failure: ns-3's 100 s, against 20 s in BSD. */
  static final long FAILURE_HOLD = 102 * SECOND;

  /** Queries come a second apart (RFC 1122, section 2.3.2.1). */
  private static final long PATIENCE = 1200 * MILLISECOND;

  private static final int FEWEST_TRIES = 3;
  private static final int MOST = 64;

  private static final class Lookup {
    long fromNanos;
    long untilNanos;
    int queries;
    boolean answered;
  }

  private final Map<Address, Lookup> lookups = new Capped<>(MOST);
  private final Spans gaps;
  private int open;

  Lookups(Spans gaps) {
    this.gaps = gaps;
  }

  void asked(Address target, long now) {
    Lookup lookup = lookups.computeIfAbsent(target, unused -> new Lookup());
    if (lookup.answered && now - lookup.untilNanos > PATIENCE) {
      lookup.queries = 0;
    }
    lookup.answered = false;
    if (lookup.queries == 0 || now > lookup.untilNanos + FAILURE_HOLD) {
      open++;
      lookup.queries = 0;
      lookup.fromNanos = now - lookup.untilNanos < PATIENCE ? lookup.fromNanos : now - PATIENCE / 4;
    }
    lookup.untilNanos = now + (++lookup.queries > 1 ? FAILURE_HOLD : PATIENCE);
  }

  /** An answer that is lost shows in the next query, unless the last one had been sent. */
  void answered(Address target, long now) {
    Lookup lookup = lookups.get(target);
    if (lookup != null
        && lookup.queries > 0
        && lookup.queries < FEWEST_TRIES
        && !gaps.overlaps(now - FEWEST_TRIES * SECOND, now)) {
      lookup.answered = true;
      lookup.untilNanos = now;
    }
  }

  /** It sent a packet to this neighbour, so it has the link address. */
  void reached(Radio neighbour, long now) {
    if (open == 0) {
      return;
    }
    open = 0;
    for (Map.Entry<Address, Lookup> entry : lookups.entrySet()) {
      Lookup lookup = entry.getValue();
      if (lookup.queries > 0 && neighbour.has(entry.getKey())) {
        lookup.queries = 0;
        lookup.untilNanos = Math.min(now, lookup.untilNanos);
      }
      open += lookup.queries > 0 && now < lookup.untilNanos + FAILURE_HOLD ? 1 : 0;
    }
  }

  /** Whether it lacked the link address of such a target at that time. */
  boolean lacked(Predicate<Address> target, long timeNanos) {
    for (Map.Entry<Address, Lookup> entry : lookups.entrySet()) {
      Lookup lookup = entry.getValue();
      // A query that we heard once may have been repeated when we were not listening.
      long asked = lookup.untilNanos - PATIENCE;
      boolean repeated =
          lookup.queries == 1
              && !lookup.answered
              && (gaps.overlaps(asked - PATIENCE, asked - SECOND)
                  || gaps.overlaps(asked + SECOND, asked + PATIENCE));
      if (lookup.fromNanos <= timeNanos
          && timeNanos <= lookup.untilNanos + (repeated ? FAILURE_HOLD : 0)
          && target.test(entry.getKey())) {
        return true;
      }
    }
    return false;
  }
}
