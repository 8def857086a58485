package io.hopwarden.observe;

import static io.hopwarden.protocol.Time.NEVER;
import static io.hopwarden.protocol.Transmission.UNKNOWN;

import org.jspecify.annotations.Nullable;

/** One radio's dealings with one address: the route that it has, and the packets that use it. */
final class Lane {
  /** When the latest settled packet that went on had been handed over, and to whom it went. */
  long sentNanos = NEVER;

  @Nullable Radio nextHop;

  /**
   * The latest packet that it was handed, until that is settled, and the latest that it was heard
   * sending on.
   */
  @Nullable Duty latest;

  long relayedNanos = NEVER;
  @Nullable Radio relayedTo;

  /** How many of the latest packets that counted were lost. */
  long lostInARow;

  /** When it was last sent a route, by whom, and how fresh. */
  long offeredNanos = NEVER;

  @Nullable Radio offeredBy;
  int offeredFreshness;

  /** The highest number that it was ever sent, which its table may hold whatever came later. */
  final Ceiling given = new Ceiling();

  /** When it last sent a packet of its own to this address, and through whom. */
  long usedNanos = NEVER;

  @Nullable Radio usedHop;

  /** When it last sent a packet straight to this address. */
  long deliveredNanos = NEVER;

  /** How often it has taken a route error back since then. */
  int reversals;

  /** When it last asked for a route, or logged that the network had cost it a packet. */
  long troubledNanos = NEVER;

  /** When it last told anybody the way. */
  long toldNanos = NEVER;

  @Nullable Claim claim;

  /** When it said that it has no route, and when it next acted as if it had one. */
  long refusedNanos = NEVER;

  long resumedNanos = NEVER;

  /** How many times in a row it had learnt of no route between the two. */
  int recantations;

  /** When it last sent this address an ICMP error about a packet for somebody else. */
  long rejectedNanos = NEVER;

  /** When a packet from this address last came out of it that nobody had handed it. */
  long enteredNanos = NEVER;

  /** When it last sent more in one frame than a link carries, so that segments were merged. */
  long coalescedNanos = NEVER;

  /** When it last sent on a packet from this address. */
  long carriedNanos = NEVER;

  /** When it was last handed a packet from this address, if it is a distance-vector router. */
  long answeredNanos = NEVER;

  /** Of the packets for this address that it sent on. */
  int largestPayload;

  int metric = UNKNOWN;

  /** When it last announced a metric, and when one that differs from the one before. */
  long announcedNanos = NEVER;

  long movedNanos = NEVER;

  /** When the first and the last packet of its latest unbroken run of losses were handed over. */
  long losingNanos = NEVER;

  long lostNanos = NEVER;

  /** The latest answer of the map of links to whether it has a route. */
  long mappedNanos = NEVER;

  boolean mapped;

  /** When it was last heard sending a packet this way, its own or another's. */
  long shownNanos() {
    return Math.max(relayedNanos, usedNanos);
  }

  /** Whether its last word is that it has no route. */
  boolean refusing() {
    return refusedNanos > resumedNanos;
  }

  /** Notes that it claims or uses a route. */
  void resume(Host destination, boolean neighbour, long now) {
    if (refusing()) {
      reversals++;
      long news = neighbour ? destination.issuedNanos : destination.requestedNanos;
      recantations = Math.max(offeredNanos, news) < refusedNanos ? recantations + 1 : 0;
    }
    resumedNanos = now;
  }
}
