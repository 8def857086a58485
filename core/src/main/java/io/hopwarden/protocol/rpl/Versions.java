package io.hopwarden.protocol.rpl;

import static io.hopwarden.protocol.Transmission.UNKNOWN;

import io.hopwarden.protocol.Address;
import io.hopwarden.protocol.Earshot;
import io.hopwarden.protocol.RoutingFacts;
import io.hopwarden.protocol.Rule;
import io.hopwarden.protocol.Rule.Allegation;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Only the root begins a new version of a DODAG (RFC 6550, section 8.2.2.1). Every node repeats a
 * forged one, so the first to announce it is to blame, once the root's next DIO shows that it was
 * no global repair.
 */
final class Versions {
  private static final Rule FORGED =
      new Rule(
          Rule.Aim.VERSION, "DIOs that began a DODAG version which the root never issued", true);
  private static final Rule PERHAPS_REPEATED =
      new Rule(
          Rule.Aim.VERSION,
          "DIOs that were the first heard of a DODAG version which the root never issued",
          false);

  /** The honest chance of being heard first where no node is known to be missed. */
  private static final double MISHEARD = 0.005;

  /** Versions count from 128 to 255 once, and then round and round below that (section 7.2). */
  private static final int CIRCLE = 128;

  private static final int SEQUENCE_WINDOW = 16;
  private static final int MOST_PENDING = 64;
  private static final int MOST_TARGETS = 1024;

  /** A node's first DIO of a version that is ahead of the root's. */
  private record Early(int version, boolean first, Allegation allegation) {}

  private final BitSet heard = new BitSet();
  private final List<Early> pending = new ArrayList<>(0);
  private final Set<Address> targets = new HashSet<>();

  /** There is a node of this address, which we may not be hearing. */
  void expect(Address target) {
    if (targets.size() < MOST_TARGETS) {
      targets.add(target);
    }
  }

  /** Takes a DIO, and says whether it is the first of its version. */
  boolean advertised(Place place, int version, RoutingFacts facts, Earshot earshot) {
    boolean first = !heard.get(version);
    heard.set(version);
    heard.clear((version + CIRCLE / 2) % CIRCLE);
    Place root = place.dodag.root;
    if (place == root) {
      for (Early early : pending) {
        judge(early, root, version, earshot);
      }
      pending.clear();
    } else if (root != null
        && place.version != UNKNOWN
        && place.version != version
        && newer(version, root.version)
        && pending.size() < MOST_PENDING) {
      pending.add(new Early(version, first, facts.allege()));
    }
    place.version = version;
    return first;
  }

  private void judge(Early early, Place root, int next, Earshot earshot) {
    // Contiki's root answers a forged version with a higher one.
    boolean skipped =
        next != early.version && earshot.missedNothing(root.node, root.advertisedNanos);
    boolean restarted = next != root.version && !newer(next, root.version);
    if (restarted || (!skipped && !newer(early.version, next))) {
      return;
    }
    if (early.first) {
      double chance = MISHEARD + 2 * earshot.worstMissedShare();
      boolean allHeard = chance < 1 && targets.stream().allMatch(one -> earshot.node(one).known());
      String detail = "version " + early.version + " while the root's was " + root.version;
      early.allegation.uphold(
          allHeard ? FORGED : PERHAPS_REPEATED, allHeard ? chance : MISHEARD, detail);
    } else {
      early.allegation.dismiss(FORGED);
      early.allegation.dismiss(PERHAPS_REPEATED);
    }
  }

  private static boolean newer(int version, int than) {
    if (version < CIRCLE && than < CIRCLE) {
      return version != than && Math.floorMod(version - than, CIRCLE) < CIRCLE / 2;
    }
    if (version >= CIRCLE && than >= CIRCLE) {
      return version > than;
    }
    boolean wrapped = 2 * CIRCLE - Math.abs(version - than) <= SEQUENCE_WINDOW;
    return wrapped == (version < CIRCLE);
  }
}
