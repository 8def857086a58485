package io.hopwarden.protocol;

import java.nio.ByteBuffer;
import java.util.Locale;

/** Turns the messages of one routing protocol into facts. */
public interface RoutingProtocol {
  /** How routers learn routes, which decides what an honest one does when it has none. */
  enum Style {
    /** Routes are requested when needed, and a relay without one says so. */
    ON_DEMAND,
    /** Every router computes routes from a map of links, and drops silently without one. */
    LINK_STATE,
    /** Routers tell their neighbours how far each destination is. */
    DISTANCE_VECTOR,
    /** Each router has a parent, to which it sends whatever it has no other route for. */
    TREE
  }

  Style style();

  /** For people. */
  default String name() {
    return getClass().getSimpleName().toUpperCase(Locale.ROOT);
  }

  /** Whether this packet is one of the protocol's. */
  boolean carries(Transmission datagram);

  /** What kind of packet this is, going by the captured part of its payload. */
  Control type(Transmission datagram, ByteBuffer payload);

  /** Reports what the captured part of the payload says, up to the first flaw in it. */
  void read(Transmission datagram, ByteBuffer payload, RoutingFacts facts);

  /** Whether routers forward this message like any other packet. */
  default boolean travels(Transmission packet) {
    return false;
  }

  /** Takes a data packet that its headers show to be going up a tree. */
  default void overhear(Transmission packet) {}
}
