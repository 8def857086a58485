package io.hopwarden.observe;

import static io.hopwarden.protocol.Time.NEVER;

import io.hopwarden.protocol.Address;
import io.hopwarden.protocol.Transmission.Heading;

/**
 * One radio's way to the root of a tree of routes. Whoever has a parent can send any packet up.
 * Routes down expire and overflow their tables unannounced, so none is ever certain.
 */
final class Uplink {
  /** Stands as the destination of a route that is to be passed up: all RPL nodes. */
  static final Address ANCESTORS = Address.ipv6(0xff02L << 48, 0x1a);

  boolean root;

  /** Whether it has ever passed up a route to another node. */
  boolean passesRoutesUp;

  /** When it was handed the latest packet that it lost without an excuse. */
  long lostNanos = NEVER;

  private long attachedNanos = NEVER;
  private long detachedNanos = NEVER;

  void attached(boolean attached, long now) {
    root &= !attached;
    attachedNanos = attached ? now : attachedNanos;
    detachedNanos = attached ? detachedNanos : now;
  }

  /** When it last showed that it has a route for the packet, by using or advertising one. */
  long shownNanos(Duty duty) {
    Radio owner = duty.destination.owner;
    boolean up =
        duty.heading == Heading.UP
            || duty.destination().equals(ANCESTORS)
            || (owner != null && owner.uplink.root);
    return Math.max(duty.lane.usedNanos, up ? attachedNanos : NEVER);
  }

  /** Whether it had shown a route before it was handed the packet, and has not lost it since. */
  boolean hasRoute(Duty duty) {
    boolean mayBeFull = passesRoutesUp && duty.destination().equals(ANCESTORS);
    return !root
        && !mayBeFull
        && duty.heading != Heading.DOWN
        && duty.routeShownNanos > detachedNanos;
  }
}
