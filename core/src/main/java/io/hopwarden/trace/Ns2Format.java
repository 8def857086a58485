package io.hopwarden.trace;

import static io.hopwarden.protocol.Time.MILLISECOND;

import io.hopwarden.protocol.Control;

/**
 * Where the fields of an ns-2 line lie. A line is read no further than it is of use: first its
 * layer, then its addresses, its packet and the rest.
 */
abstract sealed class Ns2Format permits Ns2OldFormat, Ns2NewFormat {
  /** The layer of a line about a wired link. */
  static final long WIRED = -1;

  // The types of ns-2's aodv_packet.h.
  static final int HELLO = 0x01;
  static final int REQUEST = 0x02;
  static final int REPLY = 0x04;
  static final int ERROR = 0x08;

  /** Its messages look like AODV's, and follow other rules. */
  private static final long AOMDV = Fields.word("AOMDV");

  final Fields line;
  final Event event;

  // ns-2 starts hop counts at 1, and some of its variants, like the RFC, at 0.
  private long firstOfRequest = 1;
  private long firstOfReply = 1;

  Ns2Format(Fields line, Event event) {
    this.line = line;
    this.event = event;
  }

  /** Moves from the time to just before the reason for a drop. */
  abstract long layer();

  /** Reads the ends of the packet and its next hop; false if it has no IP header. */
  abstract boolean addresses(boolean atMac);

  /** Reads the packet's id, size and hop limit, and returns its type. */
  abstract long packet();

  /** How often a CBR or TCP packet has been sent; unknown for any other. */
  abstract int hops();

  /** Moves to the hop count of an AODV message, and returns its type; 0 if there is none. */
  abstract int messageType();

  /** Moves to the next field of an AODV message. */
  abstract Fields next();

  /** Reads on from the time. */
  abstract int node();

  /** Reads on from the node; negative if there is no energy model. */
  abstract long nanojoules();

  /** Reads a routing packet, and says whether it is AODV's. */
  final boolean aodv(long packetType) {
    int type = messageType();
    event.control =
        switch (type) {
          case HELLO -> Control.HELLO;
          case REQUEST -> Control.REQUEST;
          case REPLY -> Control.REPLY;
          case ERROR -> Control.ERROR;
          default -> Control.OTHER;
        };
    if (event.control == Control.OTHER || packetType == AOMDV) {
      return false;
    }
    long count = next().integer();
    if (type == REQUEST) {
      next().integer();
      firstOfRequest = Math.min(firstOfRequest, count);
      event.aodv.request(count - firstOfRequest, address(), sequence(), address(), sequence());
    } else if (type == ERROR) {
      // It is printed as if it were a reply, which shows the first destination alone.
      event.aodv.error(count);
      event.aodv.unreachable(address(), 0);
    } else {
      int origin = event.destination;
      firstOfReply = Math.min(firstOfReply, count);
      event.aodv.reply(
          count - firstOfReply, address(), sequence(), origin, next().nanos() / MILLISECOND);
    }
    return true;
  }

  private int address() {
    return (int) next().integer();
  }

  /** To ns-2 no number is above 4294967295, which it prints as -1; to RFC 3561, 0 is. */
  private int sequence() {
    return (int) Math.min(Integer.MAX_VALUE, Integer.toUnsignedLong((int) next().integer()));
  }
}
