package io.hopwarden.protocol.ip;

import static io.hopwarden.capture.Wire.u16;
import static io.hopwarden.capture.Wire.u8;

import io.hopwarden.protocol.Decoding;
import io.hopwarden.protocol.Transmission;
import io.hopwarden.protocol.Transmission.Kind;

/** ICMP (RFC 792), ICMPv6 (RFC 4443) and neighbour discovery (RFC 4861, sections 4.3 and 4.4). */
final class Icmp {
  /** Type, code, checksum, and four bytes that depend on the type. */
  private static final int LENGTH = 8;

  /** An RPL message starts right after the checksum (RFC 6550, section 6). */
  private static final int RPL_LENGTH = 4;

  private static final int RPL = 155;

  private static final int ECHO_SEQUENCE = 6;
  private static final int TARGET_LENGTH = 16;

  private static final int ECHO_REPLY = 0;
  private static final int UNREACHABLE = 3;
  private static final int ECHO = 8;
  private static final int TIME_EXCEEDED = 11;
  private static final int PARAMETER_PROBLEM = 12;

  private static final int V6_FIRST_INFORMATIONAL = 128;
  private static final int V6_ECHO = 128;
  private static final int V6_ECHO_REPLY = 129;
  private static final int NEIGHBOUR_SOLICITATION = 135;
  private static final int NEIGHBOUR_ADVERTISEMENT = 136;

  private Icmp() {}

  /** The length of the header that has been read. */
  static int length(Transmission heard) {
    return heard.icmpType >> Byte.SIZE == RPL ? RPL_LENGTH : LENGTH;
  }

  /** Fills in what the message says, and returns what kind of transmission that makes it. */
  static Kind read(Decoding decoding, byte[] bytes, int start, int end, boolean v6) {
    int body = start + LENGTH;
    if (v6 && end - start >= Short.BYTES) {
      decoding.transmission.icmpType = u16(bytes, start);
    }
    if (body > end) {
      return Kind.PACKET;
    }
    Transmission heard = decoding.transmission;
    int type = u8(bytes, start);
    if (v6 ? type == V6_ECHO || type == V6_ECHO_REPLY : type == ECHO || type == ECHO_REPLY) {
      heard.transportNumber = (long) type << Integer.SIZE | u16(bytes, start + ECHO_SEQUENCE);
    } else if (!v6) {
      boolean error = type == UNREACHABLE || type == TIME_EXCEEDED || type == PARAMETER_PROBLEM;
      if (error && end - body >= Ipv4.MIN_LENGTH) {
        heard.refusedDestination = decoding.addresses.ipv4(bytes, body + Ipv4.DESTINATION);
      }
    } else if (type < V6_FIRST_INFORMATIONAL && end - body >= Ipv6.LENGTH) {
      heard.refusedDestination = decoding.addresses.ipv6(bytes, body + Ipv6.DESTINATION);
    } else if (type == NEIGHBOUR_SOLICITATION && end - body >= TARGET_LENGTH) {
      heard.destination = decoding.addresses.ipv6(bytes, body);
      return Kind.ADDRESS_QUERY;
    } else if (type == NEIGHBOUR_ADVERTISEMENT && end - body >= TARGET_LENGTH) {
      heard.source = decoding.addresses.ipv6(bytes, body);
      return Kind.ADDRESS_ANSWER;
    }
    return Kind.PACKET;
  }
}
