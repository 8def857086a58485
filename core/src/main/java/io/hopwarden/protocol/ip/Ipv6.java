package io.hopwarden.protocol.ip;

import static io.hopwarden.capture.Wire.i32;
import static io.hopwarden.capture.Wire.u16;
import static io.hopwarden.capture.Wire.u8;

import io.hopwarden.protocol.Decoding;
import io.hopwarden.protocol.Skip;
import io.hopwarden.protocol.Transmission;

/** The IPv6 header and its extensions (RFC 8200, sections 3 and 4; RFC 4302, section 2). */
public final class Ipv6 {
  static final int DESTINATION = 24;
  static final int LENGTH = 40;
  private static final int PAYLOAD_LENGTH = 4;
  private static final int NEXT_HEADER = 6;
  private static final int HOP_LIMIT = 7;
  private static final int SOURCE = 8;

  private static final int HOP_BY_HOP = 0;
  private static final int ROUTING = 43;
  private static final int FRAGMENT = 44;
  private static final int AUTHENTICATION = 51;
  private static final int NO_NEXT_HEADER = 59;
  private static final int DESTINATION_OPTIONS = 60;

  private static final int EXTENSION_LENGTH = 1;
  private static final int EXTENSION_UNIT = 8;
  private static final int FRAGMENT_PLACE = 2;
  private static final int FRAGMENT_ID = 4;
  private static final int FRAGMENT_OFFSET = 0xfff8;
  private static final int MORE_FRAGMENTS = 1;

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
    int at = start + LENGTH;
    int packetEnd = at + u16(bytes, start + PAYLOAD_LENGTH);
    if (packetEnd == at && next != NO_NEXT_HEADER) { // a jumbogram (RFC 2675), or offloaded
      packetEnd = start + Transport.lengthOnLink(heard.frame, start);
    }
    int readable = Math.min(end, packetEnd);
    while (isExtension(next) && heard.fragmentOffset == 0 && readable - at >= EXTENSION_UNIT) {
      if (next == FRAGMENT) {
        heard.fragmentOffset = u16(bytes, at + FRAGMENT_PLACE) & FRAGMENT_OFFSET;
        heard.moreFragments = (u16(bytes, at + FRAGMENT_PLACE) & MORE_FRAGMENTS) != 0;
        heard.packetId = i32(bytes, at + FRAGMENT_ID);
      }
      int length = extensionLength(next, u8(bytes, at + EXTENSION_LENGTH));
      next = u8(bytes, at);
      at += length;
    }
    heard.protocol = isExtension(next) ? Transmission.UNKNOWN : next;
    Transport.decode(decoding, bytes, at, end, packetEnd);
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
