package io.hopwarden.observe;

import io.hopwarden.protocol.Address;
import io.hopwarden.protocol.Control;
import io.hopwarden.protocol.RoutingProtocol;
import io.hopwarden.protocol.Rule;
import io.hopwarden.protocol.Transmission;
import org.jspecify.annotations.Nullable;

/** Takes the facts about one radio. A transmission is valid only during the call. */
public interface Conduct {
  /** It sent a frame. The facts that the frame holds follow. The receiver is null for a group. */
  default void transmitted(Transmission frame, @Nullable Radio receiver) {}

  /** One of its latest frames was heard again: by another sniffer, or as a MAC retry. */
  default void heardAgain(Transmission copy) {}

  /** Its latest frame is a routing message of its own. What the message says follows. */
  default void routed(RoutingProtocol.Style style, Transmission message) {}

  /** That message builds a tree of routes, and is of this type. */
  default void tended(Control type, Transmission message) {}

  /** A message of its own broke a rule, unless something with this chance happened. */
  default void broke(Rule rule, Packet message, double honestChance, String detail) {}

  /** A message of its own kept a rule. */
  default void kept(Rule rule) {}

  /** It passed on another node's request for a route. */
  default void relayedRequest() {}

  /** It offered a route of so many hops, to itself or to another. */
  default void replied(int hops) {}

  /** It said that it has no route; once for each destination in the message. */
  default void refused() {}

  /** What became of a packet that it was handed is settled. */
  default void settled(Duty duty) {}

  /** It sent on a packet that reached it from {@code entrance} with no transmission between. */
  default void emerged(Duty duty, Radio entrance) {}

  /** It greeted its neighbours; {@code mostPerSecond} is infinite if it states no interval. */
  default void greeted(Address identity, double mostPerSecond, Transmission hello) {}

  /** It greeted under a name that {@code rival} is greeting under too. */
  default void clashed(Address identity, Radio rival, Transmission hello) {}

  /** It asked for a route in its own name. */
  default void requested(Host target, Transmission request) {}

  /** It received a route that it had asked for, and we would hear it use that route. */
  default void answered(Host target) {}

  /** It offered a route to an address that is not its own. */
  default void claimed(Claim claim) {}

  /** It and another radio have shown that one hears the other. Only one of the two is told. */
  default void adjoins(Radio other) {}

  /** It sent a packet of its own. */
  default void originated(Transmission packet) {}

  /** It was sent a packet for itself, other than an error message. */
  default void received(Transmission packet) {}

  /** Whether there is something against it, so that it must not be forgotten. */
  default boolean incriminating() {
    return false;
  }
}
