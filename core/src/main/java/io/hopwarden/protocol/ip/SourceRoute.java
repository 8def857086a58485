package io.hopwarden.protocol.ip;

import io.hopwarden.protocol.Address;
import io.hopwarden.protocol.Decoding;
import io.hopwarden.protocol.Fields;
import io.hopwarden.protocol.Transmission;

/** RPL's routing header (RFC 6554, section 3). The packet is for the last address in it. */
final class SourceRoute {
  private static final int RPL = 3;
  private static final int ADDRESS_LENGTH = 16;
  private static final int RESERVED_LENGTH = 2;

  private SourceRoute() {}

  static void read(Decoding decoding, Fields in) {
    Transmission heard = decoding.transmission;
    if (in.u8() != RPL) {
      return;
    }
    heard.heading = Transmission.Heading.DOWN;
    int hopsLeft = in.u8();
    int shared = in.u8() & 0xf;
    int padding = in.u8() >>> 4;
    in.skip(RESERVED_LENGTH);
    int earlier = in.left() - padding - (ADDRESS_LENGTH - shared);
    if (hopsLeft == 0 || earlier < 0) {
      return;
    }
    in.skip(earlier);
    Address hop = heard.destination;
    Address start = Address.ipv6(hop.high(), hop.low()).prefix(shared * Byte.SIZE);
    long high = start.high() | in.number(Long.BYTES - shared);
    long low = start.low() | in.number(Math.min(Long.BYTES, ADDRESS_LENGTH - shared));
    heard.destination =
        hop.kind() != Address.Kind.IPV6 && shared > 0
            ? decoding.addresses.find(Address.Kind.INTERFACE_ID, 0, low)
            : decoding.addresses.find(Address.Kind.IPV6, high, low);
  }
}
