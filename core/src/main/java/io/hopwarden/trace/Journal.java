package io.hopwarden.trace;

import static io.hopwarden.protocol.Transmission.UNKNOWN;

import io.hopwarden.capture.Frame;
import io.hopwarden.protocol.Address;
import io.hopwarden.protocol.AddressCache;
import io.hopwarden.protocol.Telemetry;
import io.hopwarden.protocol.Transmission;
import io.hopwarden.protocol.Transmission.Kind;
import io.hopwarden.protocol.Transmission.Log;
import io.hopwarden.protocol.Transmission.Receipt;
import io.hopwarden.trace.Event.Content;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Turns events into transmissions, and keeps track of who has each packet. */
final class Journal {
  /** Packets in flight, and nodes, share so many slots each. */
  private static final int SLOTS = 1 << 16;

  private static final int SEQUENCE_BITS = 16;
  private static final int TCP = 6;
  private static final int FIRST_HOP_LIMIT = 255;

  final Event event = new Event();
  final Omissions omissions = new Omissions();
  private final Transmission heard = new Transmission();
  private final AddressCache addresses = new AddressCache();
  private final char[] sentByNode = new char[SLOTS];

  // For each packet: its number, who last sent or received it, and the links that it has crossed.
  private final long[] numbers = new long[SLOTS];
  private final int[] holders = new int[SLOTS];
  private final byte[] crossed = new byte[SLOTS];

  /** How many copies of it have been sent and not yet received. */
  private final byte[] underWay = new byte[SLOTS];

  /** Whether a node was sent a routing message that cannot be read, and may have held a route. */
  private boolean offersUnread;

  /** Requests teach routes too, so a log without them does not show all that a node was told. */
  private boolean requestsLogged;

  /** Hands on the event, which this line holds. */
  void emit(Frame line, long timeNanos, Consumer<Transmission> out, @Nullable Telemetry telemetry) {
    Address node = addresses.node(event.node);
    if (telemetry != null && event.nanojoules >= 0) {
      telemetry.battery(node, timeNanos, event.nanojoules / 1e9);
    }
    if (event.action == Event.Action.NONE) {
      return;
    }
    heard.clearLink();
    heard.frame = line;
    heard.timeNanos = timeNanos;
    heard.log = event.log;
    heard.simulation = event.simulation;
    heard.powerDbm = event.powerDbm;
    heard.sender = node;
    if (event.content == Content.AODV || event.content == Content.ROUTING) {
      route(out);
      return;
    }
    int slot = describePacket();
    switch (event.action) {
      case MADE -> {
        if (telemetry != null) {
          telemetry.made(heard);
        }
      }
      case SENT -> {
        int hops = crossed[slot];
        if (holders[slot] != event.node) {
          hops = move(slot, event.node);
        }
        heard.hopLimit = event.hopLimit == UNKNOWN ? FIRST_HOP_LIMIT - hops : event.hopLimit;
        depart(slot);
        send(Kind.PACKET, out);
        if (event.receipt == Receipt.YES && event.nextHop != Event.ALL) {
          receive(slot, event.nextHop, out, telemetry);
        }
      }
      case RECEIVED -> receive(slot, event.node, out, telemetry);
      default -> {
        heard.kind = Kind.DISCARD;
        out.accept(heard);
      }
    }
  }

  /** A message is its transmitter's own word, whoever the log names as its source. */
  private void route(Consumer<Transmission> out) {
    heard.source = heard.sender;
    heard.destination = addresses.node(event.nextHop);
    heard.hopLimit = 1;
    omissions.sentMessage(event.source, event.nextHop);
    if (event.content == Content.AODV) {
      event.aodv.attach(heard);
      requestsLogged |= event.aodv.isRequest();
      boolean toldUnseen = offersUnread || !requestsLogged || omissions.hideOffers();
      heard.log = toldUnseen && event.nextHop != Event.ALL ? Log.NONE : event.log;
      send(Kind.PACKET, out);
    } else {
      heard.control = event.control;
      offersUnread |= event.nextHop != Event.ALL;
      send(Kind.OTHER, out);
    }
  }

  /** Returns the packet's slot. */
  private int describePacket() {
    boolean tcp = event.content == Content.TCP;
    int number = (int) (event.id + event.source * 0x9e3779b1L) | Integer.MIN_VALUE;
    heard.source = addresses.node(event.source);
    heard.destination = addresses.node(event.destination);
    heard.sourcePort = event.sourcePort;
    heard.destinationPort = event.destinationPort;
    heard.protocol = tcp ? TCP : AodvMessage.UDP;
    heard.packetId = (int) (event.id % Integer.MAX_VALUE) + 1;
    // Headers come and go between layers, and a packet with such a number may change its length.
    heard.transportNumber = (long) number << Integer.SIZE | (tcp ? 1 : 0);
    heard.payloadLength = event.payloadBytes;
    heard.hopLimit = event.hopLimit;
    int slot = number & (SLOTS - 1);
    if (numbers[slot] != heard.transportNumber) {
      numbers[slot] = heard.transportNumber;
      holders[slot] = event.source;
      crossed[slot] = underWay[slot] = 0;
    }
    return slot;
  }

  private void depart(int slot) {
    underWay[slot] = (byte) Math.min(Byte.MAX_VALUE, underWay[slot] + 1);
    if (event.node != event.source) {
      omissions.onward();
    }
    if (event.receipt == Receipt.LATER
        && event.nextHop != event.destination
        && event.nextHop != Event.ALL) {
      omissions.sentToRelay();
    }
  }

  /** A log misses nothing, which is what numbers without a gap say of a capture. */
  private void send(Kind kind, Consumer<Transmission> out) {
    heard.kind = kind;
    heard.receiver = addresses.node(event.nextHop);
    if (event.log != Log.NONE) {
      heard.sequence = sentByNode[event.node & (SLOTS - 1)]++;
      heard.sequenceBits = SEQUENCE_BITS;
      heard.receipt = Receipt.LATER;
    }
    out.accept(heard);
  }

  /** Several layers of one node may each log that they received the packet. */
  private void receive(
      int slot, int receiver, Consumer<Transmission> out, @Nullable Telemetry telemetry) {
    if (holders[slot] != receiver) {
      if (event.receipt == Receipt.LATER) {
        omissions.received(underWay[slot] > 0, receiver != event.destination);
        heard.log = omissions.hideFates() ? Log.PARTIAL : event.log;
      }
      underWay[slot] = (byte) Math.max(0, underWay[slot] - 1);
      heard.kind = Kind.RECEPTION;
      heard.receipt = Receipt.YES;
      heard.sender = addresses.node(holders[slot]);
      heard.receiver = addresses.node(receiver);
      move(slot, receiver);
      out.accept(heard);
    }
    if (telemetry != null && receiver == event.destination) {
      telemetry.delivered(heard, event.hops == UNKNOWN ? crossed[slot] : event.hops);
    }
  }

  private int move(int slot, int holder) {
    holders[slot] = holder;
    crossed[slot] = (byte) Math.min(Byte.MAX_VALUE, crossed[slot] + 1);
    return crossed[slot];
  }
}
