package io.hopwarden.protocol.rpl;

import static io.hopwarden.protocol.Time.NEVER;
import static io.hopwarden.protocol.Time.SECOND;

import io.hopwarden.protocol.Earshot;
import io.hopwarden.protocol.RoutingFacts;
import io.hopwarden.protocol.Rule;
import io.hopwarden.protocol.Rule.Aim;
import io.hopwarden.protocol.Rule.Allegation;
import org.jspecify.annotations.Nullable;

/**
 * A node's rank exceeds its parent's, and only the root has the lowest (RFC 6550, section 8.2.2).
 * The children of a liar repeat its lie in good faith, so each node is held to its own parent's
 * word.
 */
record Ranks(Earshot earshot) {
  private static final Rule BELOW_PARENT =
      new Rule(Aim.SINKHOLE, "DIOs with a rank that its parent's does not allow", true);
  private static final Rule AS_ROOT =
      new Rule(Aim.SINKHOLE, "DIOs with a rank that only the root can have", true);

  /** Border routers on one backbone may all be the root (section 8.2.2.2). */
  private static final Rule SECOND_ROOT =
      new Rule(Aim.SINKHOLE, "DIOs as a second root of one DODAG", false);

  /** A hop must add MinHopRankIncrease, but Contiki 2 adds half of it. We ask for a quarter. */
  private static final int HOP_DIVISOR = 4;

  /** DIOs closer than this may be one passing state, and count once. */
  private static final long DISTINCT = 4 * SECOND;

  /** The honest chance of a parent that we don't know of: besides the one that we do, or at all. */
  private static final double OTHER_PARENT = 0.03;

  private static final double HIDDEN_LIAR = 0.009;

  private static final int MOST_UNCHECKED = 8;

  /** A DIO, which is checked once its sender's next packet up shows its parent. */
  record Advertised(int rank, long timeNanos, Allegation allegation) {}

  void advertised(Place place, int rank, long now, RoutingFacts facts) {
    Dodag dodag = place.dodag;
    boolean top = rank < place.hopRank + place.hopRank / HOP_DIVISOR;
    place.rank = rank;
    place.lowestRank = Math.min(place.lowestRank, rank);
    place.firstNanos = place.firstNanos == NEVER ? now : place.firstNanos;
    place.claimedNanos = !top ? NEVER : place.claimedNanos == NEVER ? now : place.claimedNanos;
    if (rank < place.hopRank && dodag.undercutter == null) {
      dodag.undercutter = place;
    }
    if (earshot.node(dodag.name.id()).equals(place.node) && !place.sentUp) {
      dodag.root = place;
      return;
    }
    if (!top && place.hopRank > 0 && rank != Dio.INFINITE_RANK) {
      place.join();
    } else if (dodag.root == null && !place.joined && rank <= place.hopRank) {
      dodag.root = place;
    }
    if (now - place.countedNanos < DISTINCT || place.hopRank == 0) {
      return;
    }
    place.countedNanos = now;
    Place root = dodag.root;
    if (top && root != null && root != place && !mayFollowLiar(place)) {
      // Whoever was merely heard first may be the impostor, so it must have renewed its claim.
      if (rank != place.hopRank || root.advertisedNanos > place.claimedNanos) {
        boolean usurps = rank != place.hopRank || place.joined;
        String detail =
            "rank " + rank + ", where " + root.node + " is the root with " + root.lowestRank;
        // Where its parent is known, we must have missed both its change to a liar and the liar.
        double missed = place.sentUp ? Math.pow(earshot.missedShare(place.node), 2) : missed(place);
        facts.allege().uphold(usurps ? AS_ROOT : SECOND_ROOT, HIDDEN_LIAR + missed, detail);
        return;
      }
    }
    if (place.unchecked.size() < MOST_UNCHECKED) {
      place.unchecked.add(new Advertised(rank, now, facts.allege()));
    }
  }

  private static boolean mayFollowLiar(Place place) {
    Place undercutter = place.dodag.undercutter;
    boolean misled = undercutter != null && undercutter != place;
    return misled
        || (place.sentUp && (place.parent == null || place.parent.lowestRank < place.hopRank));
  }

  /** The node sent a packet up to a neighbour, of which nothing is known if that is null. */
  void sentUp(Place place, @Nullable Place neighbour) {
    Place after = neighbour != null && neighbour.dodag == place.dodag ? neighbour : null;
    Place before = place.sentUp ? place.parent : after;
    if (before != null && after != null) {
      Place parent = before.lowestRank < after.lowestRank ? before : after;
      for (Advertised dio : place.unchecked) {
        check(place, parent, dio);
      }
    }
    place.unchecked.clear();
    place.sentUp = true;
    place.parent = after;
  }

  private void check(Place place, Place parent, Advertised dio) {
    if (dio.rank >= parent.lowestRank + place.hopRank / HOP_DIVISOR) {
      dio.allegation.dismiss(BELOW_PARENT);
      dio.allegation.dismiss(AS_ROOT);
    } else if (parent.firstNanos < dio.timeNanos
        && parent.lowestRank != Dio.INFINITE_RANK
        && earshot.missedNothing(parent.node, parent.advertisedNanos)) {
      dio.allegation.uphold(
          BELOW_PARENT,
          OTHER_PARENT + missed(place) + missed(parent),
          "rank " + dio.rank + " under " + parent.node + ", whose lowest is " + parent.lowestRank);
    }
  }

  /** Doubled, since a few frames are a poor sample. */
  private double missed(Place place) {
    return 2 * earshot.missedShare(place.node);
  }
}
