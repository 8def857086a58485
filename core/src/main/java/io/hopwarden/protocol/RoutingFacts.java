package io.hopwarden.protocol;

/** What the sender of a routing message says, in terms that all protocols share. */
public interface RoutingFacts {
  /**
   * It greets its neighbours.
   *
   * @param intervalNanos how often it says that it does, or 0
   * @param mostPerInterval how many greetings the protocol can need in one such interval
   */
  void hello(Address identity, long intervalNanos, int mostPerInterval);

  /** It numbers its broadcasts, modulo 65536, and this is the latest. */
  void counted(int number);

  /** It is an interface of the router with this id. */
  void router(Address id);

  /** It has this address on this interface. */
  void address(Address own);

  /** Its router has an interface with this address as well. */
  void otherInterface(Address own);

  /** It hears a neighbour, and loses this share of what that one sends. */
  void neighbour(Address neighbour, double loss);

  /** Two routers hear each other, and that may be believed for so long. */
  void link(Address from, Address to, long validNanos);

  /** Packets for this prefix end at it, or leave the mesh there. */
  void exit(Address prefix, int length);

  /** It reaches an address, or the prefix that starts with it, at this cost. */
  void distance(Address destination, int metric);

  /** The destination itself put this sequence number on routes to it. */
  void issued(Address destination, int freshness);

  /**
   * It asks for a route, in its own name if {@code hops} is 0, and knows the way to the origin,
   * which is unknown if it was cut off.
   */
  void request(Address origin, Address destination, int hops);

  /** It repeats a sequence number for a destination, and claims no route by that. */
  void repeated(Address destination, int freshness);

  /** It offers the receiver a route, which {@code origin} asked for. */
  void reply(Address origin, Address destination, int freshness, int hops);

  /** It says that routes to a destination are void up to this sequence number. */
  void voided(Address destination, int freshness);

  /** It has no route to this prefix. */
  void noRoute(Address prefix, int length);

  /** It is the root of a tree of routes and has this address. What is for no node leaves there. */
  void root(Address id);

  /** It has, or lacks, a parent in such a tree. */
  void attached(boolean attached);

  /**
   * It gives its parent a route to pass on up; to an unknown target if that could not be read.
   *
   * @param owed whether the parent has no reason to refuse it
   */
  void passUp(Address target, boolean owed);

  /** Keeps this message, which may break a rule of its protocol. */
  Rule.Allegation allege();
}
