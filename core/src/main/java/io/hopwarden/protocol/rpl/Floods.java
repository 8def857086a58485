package io.hopwarden.protocol.rpl;

import static io.hopwarden.protocol.Time.MILLISECOND;
import static io.hopwarden.protocol.Time.SECOND;

import io.hopwarden.protocol.Earshot;
import io.hopwarden.protocol.RoutingFacts;
import io.hopwarden.protocol.Rule;
import io.hopwarden.protocol.Time;
import io.hopwarden.protocol.Transmission;
import java.util.Locale;

/**
 * More DIOs than Trickle can send however often it is reset (RFC 6206, section 4.2), and more DISs
 * than finding a DODAG takes. The DIOs that a DIS provokes are no fault of their senders.
 */
final class Floods {
  private static final Rule DIO =
      new Rule(Rule.Aim.FLOODING, "DIOs more than Trickle allows", true);
  private static final Rule DIS = new Rule(Rule.Aim.FLOODING, "DISs more than a node needs", true);

  /** One message too many shows little, so it takes twenty to convict. */
  private static final double HONEST_EXCESS = 0.5;

  /** RFC 6550's DEFAULT_DIO_INTERVAL_MIN. */
  private static final long DEFAULT_SHORTEST = 8 * MILLISECOND;

  /** What a queue may hold back and then send at once. */
  private static final int DIO_BURST = 4;

  /** Trickle's first intervals, which a clock that is a few times too fast runs together. */
  private static final int DIOS_PER_RESET = 3;

  private static final int FAR_BEYOND_PEERS = 4;

  /** RFC 6550 sets no rate. Contiki sends a DIS every 30 or 60 s, and only without a DODAG. */
  private static final long ATTACHED_SPACING = 10 * SECOND;

  private static final long SEARCHING_SPACING = 2 * SECOND;
  private static final int DIS_BURST = 10;

  /** A node counts as attached for so long after it last showed that it is. */
  private static final long ATTACHED = 60 * SECOND;

  private static final double WELL_HEARD = 0.05;

  private final Earshot earshot;
  private final Tempo tempo = new Tempo();
  private long resets;

  Floods(Earshot earshot) {
    this.earshot = earshot;
  }

  /** Something has happened that may make every node send a DIO. */
  void reset() {
    resets++;
  }

  void solicited(Member sender, Transmission dis, RoutingFacts facts) {
    boolean toAll = dis.destination.isGroup();
    resets += toAll ? 1 : 0;
    boolean needless = toAll && dis.timeNanos - sender.attachedNanos < tempo.onClock(ATTACHED);
    long spacing = tempo.onClock(needless ? ATTACHED_SPACING : SEARCHING_SPACING);
    if (sender.solicitations.exceeded(dis.timeNanos, spacing, 0, DIS_BURST)) {
      facts.allege().uphold(DIS, HONEST_EXCESS, limit(spacing));
    } else if (sender.solicitations.reformed()) {
      facts.allege().dismiss(DIS);
    }
  }

  /**
   * Some versions of Cooja stamp frames with the host's time, and so speed every node up. A flood
   * must therefore also be far beyond the other nodes' rate.
   */
  void advertised(Member sender, Place place, long now, RoutingFacts facts) {
    Dodag dodag = place.dodag;
    long leastGap = shortestNanos(place) / 2;
    tempo.advertised(sender, now, leastGap);
    long spacing = tempo.onClock(leastGap);
    boolean exceeded =
        sender.advertisements.exceeded(
            now, spacing, DIOS_PER_RESET * (resets - sender.resets), DIO_BURST);
    sender.resets = resets;
    if (sender.advertisements.rested()) {
      place.hurried = 0;
      place.broadcastsBefore = dodag.broadcasts;
    }
    long others = ++dodag.broadcasts - place.broadcastsBefore - ++place.hurried;
    if (exceeded && place.hurried * (dodag.size - 1) > FAR_BEYOND_PEERS * others) {
      facts.allege().uphold(DIO, HONEST_EXCESS, limit(spacing));
    } else if (sender.advertisements.reformed()) {
      facts.allege().dismiss(DIO);
    }
  }

  /** Only the root sets the interval (RFC 6550, section 6.7.6), but a child takes its parent's. */
  private long shortestNanos(Place place) {
    Place root = place.dodag.root;
    boolean invented =
        root != null
            && place == place.dodag.hastiest
            && place.shortestNanos < root.shortestNanos
            && place.parent != null
            && earshot.missedShare(place.parent.node) < WELL_HEARD
            && place.shortestNanos < place.parent.shortestNanos;
    long shortest = root != null && invented ? root.shortestNanos : place.shortestNanos;
    return shortest == 0 ? DEFAULT_SHORTEST : shortest;
  }

  private static String limit(long spacingNanos) {
    return String.format(Locale.ROOT, "past one in %.3g s", Time.seconds(spacingNanos));
  }
}
