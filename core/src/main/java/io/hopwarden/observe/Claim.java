package io.hopwarden.observe;

import io.hopwarden.protocol.Address;

/**
 * A route that a radio offered.
 *
 * @param excess by how much its sequence number tops the last that the destination is known to have
 *     issued
 * @param novel whether it differs from the radio's last claim for this destination
 */
public record Claim(
    Address destination,
    int hops,
    int freshness,
    long excess,
    Grounds grounds,
    boolean novel,
    Packet reply) {
  /** What the radio had to go on. */
  public enum Grounds {
    /** It had been sent this route. */
    OFFERED,
    /** It may have overheard or kept such a route. */
    POSSIBLE,
    /** It had said that it has no route, and has learnt of none since. */
    DISOWNED,
    /** Nobody had used so high a number, and the destination cannot have reached it. */
    INFLATED
  }
}
