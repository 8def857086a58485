package io.hopwarden.protocol.lowpan;

import io.hopwarden.protocol.Address;
import io.hopwarden.protocol.Decoding;
import io.hopwarden.protocol.Fields;
import io.hopwarden.protocol.Skip;
import io.hopwarden.protocol.Transmission;
import io.hopwarden.protocol.Transmission.Heading;
import io.hopwarden.protocol.ip.Ipv6;

/** The headers that may come before a packet (RFC 4944, section 5; RFC 8025; RFC 8138). */
public final class Lowpan {
  private static final int UNCOMPRESSED = 0x41;
  private static final int HC1 = 0x42;
  private static final int BROADCAST = 0x50;
  private static final int IPHC = 0x60;
  private static final int IPHC_MASK = 0xe0;
  private static final int FIRST_FRAGMENT = 0xc0;
  private static final int LATER_FRAGMENT = 0xe0;
  private static final int FRAGMENT_MASK = 0xf8;
  private static final int PAGE_1 = 0xf1;

  /** A mesh header in page 0, and a routing header in page 1. */
  private static final int ROUTE = 0x80;

  private static final int ROUTE_MASK = 0xc0;

  private static final int SHORT_ORIGIN = 0x20;
  private static final int SHORT_FINAL = 0x10;
  private static final int HOPS_LEFT = 0x0f;

  private static final int DATAGRAM_SIZE = 0x7ff;
  private static final int TAG_LENGTH = 2;
  private static final int FRAGMENT_UNIT = 8;

  // A routing header's first byte, and the types in its second (RFC 8138, sections 4 to 7).
  private static final int ELECTIVE = 0x20;
  private static final int SIZE = 0x1f;
  private static final int NO_INSTANCE = 0x02;
  private static final int SHORT_RANK = 0x01;
  private static final int RPL_FLAGS_SHIFT = 3;
  private static final int LAST_SOURCE_ROUTE = 4;
  private static final int PACKET_INFORMATION = 5;
  private static final int IP_IN_IP = 6;

  private Lowpan() {}

  /** Decodes a data frame's payload, which ended at {@code payloadEnd} before any snap length. */
  public static void decode(Decoding decoding, Fields in, int payloadEnd) {
    Transmission heard = decoding.transmission;
    var packet = new Compressed(decoding, in, payloadEnd);
    if ((in.peek() & ROUTE_MASK) == ROUTE) {
      mesh(decoding, in, packet);
    }
    in.skip(in.peek() == BROADCAST ? 2 : 0);
    int fragment = in.peek() & FRAGMENT_MASK;
    if (fragment == FIRST_FRAGMENT || fragment == LATER_FRAGMENT) {
      packet.size = in.u16() & DATAGRAM_SIZE;
      in.skip(TAG_LENGTH);
      heard.moreFragments = true;
    }
    if (fragment == LATER_FRAGMENT) {
      heard.fragmentOffset = in.u8() * FRAGMENT_UNIT;
      heard.moreFragments = heard.fragmentOffset + payloadEnd - in.at() < packet.size;
      decoding.emit(Transmission.Kind.OTHER);
      return;
    }
    if (in.peek() == PAGE_1) {
      in.skip(1);
      while ((in.peek() & ROUTE_MASK) == ROUTE) {
        routingHeader(heard, in, packet);
      }
    }
    int dispatch = in.peek();
    if (in.left() <= 0) {
      decoding.skipContent(Skip.TOO_SHORT);
    } else if (dispatch == UNCOMPRESSED) {
      Ipv6.decode(decoding, in.bytes, in.at() + 1, in.end());
    } else if (dispatch == HC1) {
      Hc1.decode(decoding, in, packet);
    } else if ((dispatch & IPHC_MASK) == IPHC) {
      new Iphc(decoding, in, packet).decode();
    } else {
      packet.unread();
    }
    decoding.contexts.learn(heard);
  }

  private static void mesh(Decoding decoding, Fields in, Compressed packet) {
    Transmission heard = decoding.transmission;
    int flags = in.u8();
    heard.meshHopLimit = (flags & HOPS_LEFT) == HOPS_LEFT ? in.u8() : flags & HOPS_LEFT;
    heard.meshSource = packet.from = meshAddress(decoding, in, (flags & SHORT_ORIGIN) != 0);
    heard.meshDestination = packet.to = meshAddress(decoding, in, (flags & SHORT_FINAL) != 0);
    heard.bridgedIn = !heard.meshSource.equals(heard.sender);
    heard.bridgedOut = !heard.meshDestination.equals(heard.receiver);
  }

  private static Address meshAddress(Decoding decoding, Fields in, boolean isShort) {
    Address.Kind kind = isShort ? Address.Kind.SHORT : Address.Kind.EUI64;
    return decoding.addresses.find(kind, 0, in.number(kind.bits / Byte.SIZE));
  }

  private static void routingHeader(Transmission heard, Fields in, Compressed packet) {
    int first = in.u8();
    int type = in.u8();
    if ((first & ELECTIVE) != 0) {
      in.skip(first & SIZE);
      if (type == IP_IN_IP) { // what the inner header leaves out is then not the link's to give
        packet.from = packet.to = Address.NONE;
      }
    } else if (type <= LAST_SOURCE_ROUTE) {
      in.skip(((first & SIZE) + 1) << type);
      heard.heading = Heading.DOWN;
    } else if (type == PACKET_INFORMATION) {
      in.skip(((first & NO_INSTANCE) == 0 ? 1 : 0) + ((first & SHORT_RANK) == 0 ? 2 : 1));
      Ipv6.head(heard, first << RPL_FLAGS_SHIFT);
    } else {
      in.skip(Math.max(0, in.left()));
    }
  }
}
