package io.hopwarden.protocol.aodv;

import static io.hopwarden.protocol.Time.MILLISECOND;

import io.hopwarden.protocol.Address;
import io.hopwarden.protocol.Control;
import io.hopwarden.protocol.RoutingFacts;
import io.hopwarden.protocol.RoutingProtocol;
import io.hopwarden.protocol.Transmission;
import java.nio.ByteBuffer;

/** Reads requests, replies and errors (RFC 3561, sections 5.1 to 5.3). */
public final class Aodv implements RoutingProtocol {
  private static final int PORT = 654;
  private static final int REQUEST = 1;
  private static final int REPLY = 2;
  private static final int ERROR = 3;

  private static final int FLAGS = 1;
  private static final int HOP_COUNT = 3;

  /** As far as the destination, which is what a snap length of 96 leaves under radiotap. */
  private static final int SHORTEST = 12;

  private static final int UNKNOWN_SEQUENCE = 0x08;
  private static final int REQUEST_DESTINATION = 8;
  private static final int REQUEST_DESTINATION_SEQUENCE = 12;
  private static final int REQUEST_ORIGIN = 16;
  private static final int REQUEST_ORIGIN_SEQUENCE = 20;
  private static final int REQUEST_LENGTH = 24;

  private static final int REPLY_DESTINATION = 4;
  private static final int REPLY_SEQUENCE = 8;
  private static final int REPLY_ORIGIN = 12;
  private static final int REPLY_LIFETIME = 16;
  private static final int REPLY_LENGTH = 20;

  private static final int ERROR_COUNT = 3;
  private static final int ERROR_HEADER = 4;
  private static final int ERROR_ENTRY = 8;

  /** A HELLO's lifetime is this many intervals (section 6.9). */
  private static final int ALLOWED_HELLO_LOSS = 2;

  /** One HELLO per interval, and one more for jitter. */
  private static final int MOST_HELLOS = 2;

  @Override
  public Style style() {
    return Style.ON_DEMAND;
  }

  @Override
  public boolean carries(Transmission datagram) {
    return datagram.destinationPort == PORT && datagram.source.kind().bits == Integer.SIZE;
  }

  @Override
  public Control type(Transmission datagram, ByteBuffer message) {
    return switch (message.limit() == 0 ? 0 : message.get(0)) {
      case REQUEST -> Control.REQUEST;
      case REPLY -> forAll(datagram, message) ? Control.HELLO : Control.REPLY;
      case ERROR -> Control.ERROR;
      default -> Control.OTHER;
    };
  }

  @Override
  public void read(Transmission datagram, ByteBuffer message, RoutingFacts facts) {
    int length = message.limit();
    int type = length == 0 ? 0 : message.get(0);
    if (type == REQUEST && length >= SHORTEST) {
      request(datagram, message, facts);
    } else if (type == REPLY && length >= SHORTEST) {
      reply(datagram, message, facts);
    } else if (type == ERROR && length >= ERROR_HEADER) {
      error(datagram, message, facts);
    }
  }

  private static void request(Transmission datagram, ByteBuffer message, RoutingFacts facts) {
    Address destination = address(datagram, message, REQUEST_DESTINATION);
    int hops = Byte.toUnsignedInt(message.get(HOP_COUNT));
    if (message.limit() < REQUEST_LENGTH) {
      facts.request(hops == 0 ? datagram.source : Address.NONE, destination, hops);
      return;
    }
    Address origin = address(datagram, message, REQUEST_ORIGIN);
    facts.issued(origin, message.getInt(REQUEST_ORIGIN_SEQUENCE));
    if ((message.get(FLAGS) & UNKNOWN_SEQUENCE) == 0) {
      facts.repeated(destination, message.getInt(REQUEST_DESTINATION_SEQUENCE));
    }
    facts.request(origin, destination, hops);
  }

  private static void reply(Transmission datagram, ByteBuffer message, RoutingFacts facts) {
    boolean whole = message.limit() >= REPLY_LENGTH;
    Address origin = whole ? address(datagram, message, REPLY_ORIGIN) : Address.NONE;
    Address destination = address(datagram, message, REPLY_DESTINATION);
    int freshness = message.getInt(REPLY_SEQUENCE);
    int hops = Byte.toUnsignedInt(message.get(HOP_COUNT));
    boolean forAll = forAll(datagram, message);
    if (forAll && hops == 0) {
      long lifetime = whole ? Integer.toUnsignedLong(message.getInt(REPLY_LIFETIME)) : 0;
      facts.hello(destination, lifetime * MILLISECOND / ALLOWED_HELLO_LOSS, MOST_HELLOS);
    }
    if (destination.equals(datagram.source)) {
      facts.issued(destination, freshness);
    }
    if (!forAll) {
      facts.reply(origin, destination, freshness, hops);
    }
  }

  /** A trace names nodes by their numbers. */
  private static Address address(Transmission datagram, ByteBuffer message, int at) {
    return new Address(datagram.source.kind(), 0, Integer.toUnsignedLong(message.getInt(at)));
  }

  private static boolean forAll(Transmission datagram, ByteBuffer reply) {
    return datagram.receiver.isGroup()
        || (reply.limit() >= REPLY_LENGTH
            && reply.getInt(REPLY_ORIGIN) == reply.getInt(REPLY_DESTINATION));
  }

  private static void error(Transmission datagram, ByteBuffer message, RoutingFacts facts) {
    int end = ERROR_HEADER + Byte.toUnsignedInt(message.get(ERROR_COUNT)) * ERROR_ENTRY;
    if (end > message.limit()) {
      facts.noRoute(Address.NONE, 0); // any destination may be among those that were cut off
      return;
    }
    for (int at = ERROR_HEADER; at < end; at += ERROR_ENTRY) {
      Address destination = address(datagram, message, at);
      facts.voided(destination, message.getInt(at + Integer.BYTES));
      facts.noRoute(destination, Address.Kind.IPV4.bits);
    }
  }
}
