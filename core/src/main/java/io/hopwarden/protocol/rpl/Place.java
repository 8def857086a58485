package io.hopwarden.protocol.rpl;

import static io.hopwarden.protocol.Time.NEVER;

import io.hopwarden.protocol.Address;
import io.hopwarden.protocol.Transmission;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What one node has said and shown of its place in one DODAG. */
final class Place {
  final Address node;
  final Dodag dodag;

  /** From its own DIOs, or else the root's; 0 until one has had a configuration. */
  int hopRank;

  long shortestNanos;

  int version = Transmission.UNKNOWN;
  int rank = Dio.INFINITE_RANK;
  int lowestRank = Dio.INFINITE_RANK;

  /** When its first and its latest DIO were heard. */
  long firstNanos = NEVER;

  long advertisedNanos = NEVER;

  /** Whether it has been below the root: by its rank, or by sending a DAO. */
  boolean joined;

  /** Since when it has been claiming about the root's rank. */
  long claimedNanos = NEVER;

  /** Whether it has sent anything up, and to whom, if that one's DIOs have been heard. */
  boolean sentUp;

  @Nullable Place parent;

  /** Its DIOs since it last sent anything up, and when the latest one that counted was heard. */
  final List<Ranks.Advertised> unchecked = new ArrayList<>(0);

  long countedNanos = NEVER;

  /** Its DIOs since it last kept to Trickle's pace, and the DODAG's count of all until then. */
  long hurried;

  long broadcastsBefore;

  Place(Address node, Dodag dodag) {
    this.node = node;
    this.dodag = dodag;
    dodag.size++;
  }

  void configure(Dio dio) {
    if (dio.hopRank() > 0) {
      hopRank = dio.hopRank();
      shortestNanos = dio.shortestNanos();
      if (dodag.hastiest == null || shortestNanos < dodag.hastiest.shortestNanos) {
        dodag.hastiest = this;
      }
    } else if (hopRank == 0 && dodag.root != null) {
      hopRank = dodag.root.hopRank;
    }
  }

  /** Contiki takes a DAO from above, or from its own parent, for a loop, and discards it. */
  boolean isBelow(Place other) {
    return dodag == other.dodag && lowestRank > other.rank && other.parent != this;
  }

  /** A node that has a parent is not the root, whatever it has claimed. */
  void join() {
    joined = true;
    if (dodag.root == this) {
      dodag.root = null;
    }
  }
}
