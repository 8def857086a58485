package io.hopwarden.trace;

import io.hopwarden.protocol.Control;
import io.hopwarden.protocol.Simulation;
import io.hopwarden.protocol.Transmission;
import io.hopwarden.protocol.Transmission.Log;
import io.hopwarden.protocol.Transmission.Receipt;
import org.jspecify.annotations.Nullable;

/** One line of a log in which nodes are numbers. Its reader refills it. */
final class Event {
  /** The number of no node: everybody, as a receiver or a destination. */
  static final int ALL = -1;

  /** What the node did. */
  enum Action {
    MADE,
    SENT,
    RECEIVED,
    /** It gave a packet up, for a reason that is the network's fault. */
    DISCARDED,
    /** Nothing: the line only gives its energy. */
    NONE
  }

  /** What the packet holds. */
  enum Content {
    DATA,
    /** Data within a connection. */
    TCP,
    /** The message in {@link #aodv}. */
    AODV,
    /** Any other routing message, of the type in {@link #control}. */
    ROUTING
  }

  final AodvMessage aodv = new AodvMessage();
  Action action = Action.NONE;
  Content content = Content.DATA;
  Control control = Control.OTHER;
  Log log = Log.ROUTER;
  @Nullable Simulation simulation;

  /** Of a packet that is sent. {@code LATER} if its receiver has a line of its own. */
  Receipt receipt = Receipt.LATER;

  int node;
  int nextHop;
  int source;
  int sourcePort;
  int destination;
  int destinationPort;

  /** Tells the packet from the others of its source. */
  long id;

  int hopLimit = Transmission.UNKNOWN;

  /** The links that it has crossed, if the line says. */
  int hops = Transmission.UNKNOWN;

  int payloadBytes;
  int powerDbm = Transmission.UNKNOWN;

  /** What is left in the node's battery, in billionths of a joule; negative if not given. */
  long nanojoules = -1;
}
