package io.hopwarden.sim.aodv;

import io.hopwarden.protocol.Time;
import io.hopwarden.sim.packet.HostTable;
import io.hopwarden.sim.packet.Hosts;
import io.hopwarden.sim.packet.Routing;
import it.unimi.dsi.fastutil.ints.IntArraySet;
import it.unimi.dsi.fastutil.ints.IntSet;

/** The way to a host. It is valid until it expires. */
final class Route extends HostTable.Entry {
  final IntSet precursors = new IntArraySet();
  int sequence = Routing.UNKNOWN;
  int nextHop;
  int hops;

  /** What its destination last asked this node for, until a reply has gone back. */
  int awaits = Hosts.ALL;

  long expiresNanos = Time.NEVER;

  Route(int destination) {
    super(destination);
  }

  boolean validAt(long now) {
    return now < expiresNanos;
  }

  /** Whether news of the destination is better than this entry (section 6.2). */
  boolean yieldsTo(int otherSequence, int otherHops, long now) {
    return otherSequence > sequence
        || (otherSequence == sequence && (otherHops < hops || !validAt(now)));
  }

  void lead(int via, int length) {
    nextHop = via;
    hops = length;
  }

  void extend(long untilNanos) {
    expiresNanos = Math.max(expiresNanos, untilNanos);
  }
}
