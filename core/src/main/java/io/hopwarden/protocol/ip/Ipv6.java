package io.hopwarden.protocol.ip;

import static io.hopwarden.capture.Wire.u16;
import static io.hopwarden.capture.Wire.u8;

import io.hopwarden.protocol.Decoding;
import io.hopwarden.protocol.Fields;
import io.hopwarden.protocol.Skip;
import io.hopwarden.protocol.Transmission;
import io.hopwarden.protocol.Transmission.Heading;

/** The IPv6 header and its extensions (RFC 8200, sections 3 and 4; RFC 4302, section 2). */
public final class Ipv6 {
  public static final int FRAGMENT = 44;

  static final int DESTINATION = 24;
  static final int LENGTH = 40;
  private static final int PAYLOAD_LENGTH = 4;
  private static final int NEXT_HEADER = 6;
  private static final int HOP_LIMIT = 7;
  private static final int SOURCE = 8;

  private static final int HOP_BY_HOP = 0;
  private static final int TUNNEL = 41;
  private static final int ROUTING = 43;
  private static final int AUTHENTICATION = 51;
  private static final int NO_NEXT_HEADER = 59;
  private static final int DESTINATION_OPTIONS = 60;

  private static final int EXTENSION_LENGTH = 1;
  private static final int EXTENSION_UNIT = 8;
  private static final int EXTENSION_BODY = 2;
  private static final int FRAGMENT_OFFSET = 0xfff8;
  private static final int MORE_FRAGMENTS = 1;

  private static final int PAD_1 = 0;
  private static final int RPL_OPTION = 0x23;
  private static final int OLD_RPL_OPTION = 0x63;
  private static final int DOWN = 0x80;
  private static final int RANK_OR_FORWARDING_ERROR = 0x60;

  private Ipv6() {}

  public static void decode(Decoding decoding, byte[] bytes, int start, int end) {
    if (end - start < LENGTH) {
      decoding.skipContent(Skip.TOO_SHORT);
      return;
    }
    if (u8(bytes, start) >>> 4 != 6) {
      decoding.skip(Skip.MALFORMED);
      return;
    }
    Transmission heard = decoding.transmission;
    heard.hopLimit = u8(bytes, start + HOP_LIMIT);
    heard.source = decoding.addresses.ipv6(bytes, start + SOURCE);
    heard.destination = decoding.addresses.ipv6(bytes, start + DESTINATION);
    int next = u8(bytes, start + NEXT_HEADER);
    int packetEnd = start + LENGTH + u16(bytes, start + PAYLOAD_LENGTH);
    if (packetEnd == start + LENGTH
        && next != NO_NEXT_HEADER) { // a jumbogram (RFC 2675), or offloaded
      packetEnd = start + Transport.lengthOnLink(heard.frame, start);
    }
    decodeFrom(decoding, next, bytes, start + LENGTH, end, packetEnd);
  }

  /** Decodes a packet from a header of this type on, and emits it. */
  public static void decodeFrom(
      Decoding decoding, int header, byte[] bytes, int start, int end, int packetEnd) {
    Transmission heard = decoding.transmission;
    int readable = Math.min(end, packetEnd);
    int next = header;
    int at = start;
    while (isExtension(next) && heard.fragmentOffset == 0 && readable - at >= EXTENSION_UNIT) {
      int length = extensionLength(next, u8(bytes, at + EXTENSION_LENGTH));
      readExtension(decoding, next, bytes, at + EXTENSION_BODY, Math.min(readable, at + length));
      next = u8(bytes, at);
      at += length;
    }
    boolean opened = heard.protocol == TUNNEL;
    heard.protocol = isExtension(next) ? Transmission.UNKNOWN : next;
    // A router adds RPL's headers to another's packet by wrapping it (RFC 9008).
    if (next == TUNNEL
        && heard.heading != Heading.UNKNOWN
        && heard.fragmentOffset == 0
        && !opened) {
      decode(decoding, bytes, at, readable);
    } else {
      Transport.decode(decoding, bytes, at, end, packetEnd);
    }
  }

  /** Reads an extension header from after its first two bytes, which 6LoWPAN replaces. */
  public static void readExtension(
      Decoding decoding, int header, byte[] bytes, int start, int end) {
    Transmission heard = decoding.transmission;
    var in = new Fields(bytes, start, end);
    if (header == FRAGMENT) {
      int place = in.u16();
      heard.fragmentOffset = place & FRAGMENT_OFFSET;
      heard.moreFragments = (place & MORE_FRAGMENTS) != 0;
      heard.packetId = (int) in.number(Integer.BYTES);
    } else if (header == ROUTING) {
      SourceRoute.read(decoding, in);
    }
    while (header == HOP_BY_HOP && in.left() > 0) {
      int option = in.u8();
      int length = option == PAD_1 ? 0 : in.u8();
      if (option == RPL_OPTION || option == OLD_RPL_OPTION) {
        head(heard, in.peek());
      }
      in.skip(length);
    }
  }

  /** Takes the flags of the RPL option (RFC 6553, section 3). */
  public static void head(Transmission heard, int flags) {
    if ((flags & RANK_OR_FORWARDING_ERROR) != 0) {
      heard.heading = Heading.ASTRAY;
    } else if (heard.heading == Heading.UNKNOWN) {
      heard.heading = (flags & DOWN) != 0 ? Heading.DOWN : Heading.UP;
    }
  }

  private static boolean isExtension(int header) {
    return switch (header) {
      case HOP_BY_HOP, ROUTING, FRAGMENT, AUTHENTICATION, DESTINATION_OPTIONS -> true;
      default -> false;
    };
  }

  private static int extensionLength(int header, int stated) {
    return switch (header) {
      case FRAGMENT -> EXTENSION_UNIT;
      case AUTHENTICATION -> (stated + 2) * Integer.BYTES;
      default -> (stated + 1) * EXTENSION_UNIT;
    };
  }
}
