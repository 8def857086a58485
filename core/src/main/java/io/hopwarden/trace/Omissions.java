package io.hopwarden.trace;

import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import java.util.List;

/**
 * Holds the lines of a log against each other, to find out whether a filter or a setting has left
 * some out. A node's silence counts against it only in a log that has shown no such gap.
 */
final class Omissions {
  /** A log that starts in the middle of a run has a few packets that come from nowhere. */
  private static final int RECEPTIONS_PER_STRAY = 50;

  /** More packets than this between two relays at once are not just in flight. */
  private static final int MOST_IN_FLIGHT = 16;

  private static final int MOST_NODES = 1 << 16;

  private final IntOpenHashSet broadcasters = new IntOpenHashSet();
  private final IntOpenHashSet absentees = new IntOpenHashSet();
  private final IntOpenHashSet answered = new IntOpenHashSet();
  private long receptions;
  private long strays;
  private long inFlight;
  private boolean onwardLogged;
  private boolean dropsLogged;
  private boolean repliesMissing;

  /** A line shows what can follow a reception: a relay's transmission, or an agent at work. */
  void onward() {
    onwardLogged = true;
  }

  /** A line shows a packet being given up, for any reason. */
  void dropped() {
    dropsLogged = true;
  }

  void sentToRelay() {
    inFlight++;
  }

  void received(boolean sendingLogged, boolean byRelay) {
    receptions++;
    strays += sendingLogged ? 0 : 1;
    inFlight -= sendingLogged && byRelay ? 1 : 0;
  }

  void sentMessage(int source, int nextHop) {
    if (nextHop != Event.ALL) {
      add(answered, nextHop);
    } else if (add(broadcasters, source)) {
      absentees.remove(source);
    }
  }

  void heardBroadcast(int source) {
    if (!broadcasters.contains(source)) {
      add(absentees, source);
    }
  }

  void heardReply(int receiver) {
    repliesMissing |= !answered.contains(receiver);
  }

  /** Whether a relay may have sent a packet on, or had to give it up, without a line to say so. */
  boolean hideFates() {
    return lacksSending() || lacksDrops() || (!onwardLogged && receptions > 0);
  }

  /** Whether a node may have been told of a route without a line to say so. */
  boolean hideOffers() {
    return lacksSending() || repliesMissing || !absentees.isEmpty();
  }

  List<String> notes() {
    String advice = "; if lines were filtered out, give the whole trace";
    if (hideFates()) {
      String lack =
          lacksSending()
              ? strays + " of " + receptions + " packets arrive that no line shows being sent"
              : lacksDrops()
                  ? "packets are lost on the way and no line shows a drop"
                  : "no line shows a relay sending or an agent receiving";
      return List.of(lack + ", so nobody is judged for dropping" + advice);
    }
    return hideOffers()
        ? List.of(
            "routing messages arrive that no line shows being sent, which can hide false routes"
                + advice)
        : List.of();
  }

  private boolean lacksSending() {
    return strays * RECEPTIONS_PER_STRAY > receptions;
  }

  private boolean lacksDrops() {
    return !dropsLogged && inFlight > MOST_IN_FLIGHT;
  }

  private static boolean add(IntOpenHashSet nodes, int node) {
    return nodes.size() < MOST_NODES && nodes.add(node);
  }
}
