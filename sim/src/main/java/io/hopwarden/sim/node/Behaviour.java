package io.hopwarden.sim.node;

import io.hopwarden.sim.packet.Packet;

/**
 * Where a node may depart from the protocols. Each step returns whether it dealt with the packet.
 */
public interface Behaviour {
  Behaviour HONEST = new Behaviour() {};

  /** A routing message has come, and AODV has not seen it yet. */
  default boolean hears(Packet packet) {
    return false;
  }

  /** Data for another node has come, and AODV has not seen it yet. */
  default boolean takes(Packet packet, int previousHop) {
    return false;
  }

  /** Another node's data has a route. */
  default boolean relays(Packet packet, int nextHop) {
    return false;
  }

  /** One of its own flows has made a packet. */
  default boolean originates(Packet packet) {
    return false;
  }

  /** Any packet is about to go to the link layer. */
  default boolean transmits(Packet packet, int nextHop) {
    return false;
  }
}
