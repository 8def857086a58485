package io.hopwarden.observe;

import static io.hopwarden.protocol.Time.MILLISECOND;
import static io.hopwarden.protocol.Time.NEVER;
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
  private static final long RETRYING = FEWEST_TRIES * PATIENCE;
  private static final int MOST = 64;

  private static final class Lookup {
    long fromNanos;
    long askedNanos = NEVER;
    long repeatedNanos = NEVER;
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
    lookup.repeatedNanos = now - lookup.askedNanos < RETRYING ? now : lookup.repeatedNanos;
    lookup.askedNanos = now;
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
    if (lookup != null && lookup.queries > 0 && lookup.queries < FEWEST_TRIES) {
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

  /**
   * Whether a query since an earlier time was open or had failed, where answers may be out of
   * earshot: one that was not soon repeated was answered.
   */
  boolean lackedSince(Predicate<Address> target, long sinceNanos, long timeNanos) {
    for (Map.Entry<Address, Lookup> entry : lookups.entrySet()) {
      Lookup lookup = entry.getValue();
      long until =
          lookup.repeatedNanos >= sinceNanos
              ? lookup.untilNanos
              : Math.min(lookup.untilNanos, lookup.askedNanos + PATIENCE);
      if (lookup.askedNanos >= sinceNanos && timeNanos <= until && target.test(entry.getKey())) {
        return true;
      }
    }
    return false;
  }

  /** Whether it lacked the link address of such a target at that time. */
  boolean lacked(Predicate<Address> target, long timeNanos) {
    for (Map.Entry<Address, Lookup> entry : lookups.entrySet()) {
      Lookup lookup = entry.getValue();
      // Until a packet shows that it succeeded, the rest of a lookup may lie in what we missed.
      boolean repeated =
          lookup.queries > 0
              && gaps.overlaps(lookup.askedNanos - RETRYING, lookup.askedNanos + RETRYING);
      if (lookup.fromNanos <= timeNanos
          && timeNanos
              <= (repeated ? lookup.askedNanos + RETRYING + FAILURE_HOLD : lookup.untilNanos)
          && target.test(entry.getKey())) {
        return true;
      }
    }
    return false;
  }
}
