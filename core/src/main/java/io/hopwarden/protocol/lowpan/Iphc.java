package io.hopwarden.protocol.lowpan;

import io.hopwarden.protocol.Address;
import io.hopwarden.protocol.Address.Kind;
import io.hopwarden.protocol.Decoding;
import io.hopwarden.protocol.Fields;
import io.hopwarden.protocol.Transmission;
import io.hopwarden.protocol.ip.Ipv6;

/** A compressed IPv6 header and the compressed headers after it (RFC 6282, sections 3 and 4). */
record Iphc(Decoding decoding, Fields in, Compressed packet) {
  private static final int FLOW_SHIFT = 11;
  private static final int NEXT_COMPRESSED = 0x0400;
  private static final int HOP_LIMIT_SHIFT = 8;
  private static final int NAMES_CONTEXTS = 0x0080;
  private static final int SOURCE_SHIFT = 4;
  private static final int MULTICAST = 0x0008;
  private static final int STATEFUL = 4;

  private static final int[] FLOW_LENGTHS = {4, 3, 1, 0};
  private static final int[] HOP_LIMITS = {0, 1, 64, 255};

  private static final int UDP = 0xf0;
  private static final int UDP_MASK = 0xf8;
  private static final int NO_CHECKSUM = 0x04;
  private static final int BYTE_PORTS = 0xf000;

  private static final int EXTENSION = 0xe0;
  private static final int EXTENSION_MASK = 0xf0;
  private static final int TUNNEL = 0xee;

  /** The headers that an extension's id stands for, as far as they are read. */
  private static final int[] EXTENSIONS = {0, 43, 44, 60};

  void decode() {
    int encoding = in.u16();
    int contexts = (encoding & NAMES_CONTEXTS) != 0 ? in.u8() : 0;
    in.skip(FLOW_LENGTHS[encoding >>> FLOW_SHIFT & 3]);
    boolean compressed = (encoding & NEXT_COMPRESSED) != 0;
    int next = compressed ? 0 : in.u8();
    int hopLimit = HOP_LIMITS[encoding >>> HOP_LIMIT_SHIFT & 3];
    Transmission heard = decoding.transmission;
    heard.hopLimit = hopLimit == 0 ? in.u8() : hopLimit;
    heard.source = unicast(encoding >>> SOURCE_SHIFT & 7, contexts >>> 4, packet.from);
    heard.destination =
        (encoding & MULTICAST) != 0
            ? multicast(encoding & 7)
            : unicast(encoding & 7, contexts & 0xf, packet.to);
    boolean outermost = packet.headers == 0;
    packet.headers += Compressed.IPV6_LENGTH;
    packet.from = heard.source;
    packet.to = heard.destination;
    if (compressed) {
      compressedHeaders(outermost);
    } else {
      packet.continueWith(next);
    }
  }

  private Address unicast(int mode, int context, Address enclosing) {
    if ((mode & 3) == 0) {
      int length = mode == STATEFUL ? 0 : Long.BYTES;
      return decoding.addresses.find(Kind.IPV6, in.number(length), in.number(length));
    }
    if ((mode & 3) == 3 && !enclosing.known()) {
      return Address.NONE;
    }
    long identifier =
        switch (mode & 3) {
          case 1 -> in.number(Long.BYTES);
          case 2 -> Address.SHORT_INTERFACE_ID | in.u16();
          default -> enclosing.interfaceId();
        };
    return mode < STATEFUL
        ? decoding.addresses.find(Kind.IPV6, Compressed.LINK_LOCAL, identifier)
        : decoding.contexts.complete(context, identifier, decoding.addresses);
  }

  /** A group that is based on a context's prefix is given without that prefix. */
  private Address multicast(int mode) {
    if (mode == 0) {
      return unicast(0, 0, Address.NONE);
    }
    long scope = mode == 3 ? 2 : in.u8();
    long high = 0xffL << 56 | scope << 48 | (mode >= STATEFUL ? (long) in.u8() << 40 : 0);
    return decoding.addresses.find(Kind.IPV6, high, in.number(mode >= STATEFUL ? 4 : 7 - 2 * mode));
  }

  private void compressedHeaders(boolean outermost) {
    int id = in.u8();
    for (; (id & EXTENSION_MASK) == EXTENSION && (id >>> 1 & 7) < EXTENSIONS.length; id = in.u8()) {
      boolean last = (id & 1) == 0;
      int next = last ? in.u8() : 0;
      int header = EXTENSIONS[id >>> 1 & 7];
      int stated = in.u8();
      int length = header == Ipv6.FRAGMENT ? 6 : stated;
      Ipv6.readExtension(decoding, header, in.bytes, in.at(), Math.min(in.end(), in.at() + length));
      in.skip(length);
      packet.headers += (2 + length + 7) & ~7;
      if (last) {
        packet.continueWith(next);
        return;
      }
    }
    if ((id & UDP_MASK) == UDP) {
      udp(id);
    } else if ((id & ~1) == TUNNEL && outermost) {
      decode();
    } else {
      packet.unread();
    }
  }

  private void udp(int id) {
    int source;
    int destination;
    if ((id & 3) == 3) {
      source = Compressed.NIBBLE_PORTS | in.peek() >>> 4;
      destination = Compressed.NIBBLE_PORTS | (in.u8() & 0xf);
    } else {
      source = (id & 2) != 0 ? BYTE_PORTS | in.u8() : in.u16();
      destination = (id & 1) != 0 ? BYTE_PORTS | in.u8() : in.u16();
    }
    in.skip((id & NO_CHECKSUM) == 0 ? Short.BYTES : 0);
    packet.endWithUdp(source, destination);
  }
}
