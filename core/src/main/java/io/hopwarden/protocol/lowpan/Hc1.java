package io.hopwarden.protocol.lowpan;

import io.hopwarden.protocol.Address;
import io.hopwarden.protocol.Decoding;
import io.hopwarden.protocol.Fields;
import io.hopwarden.protocol.Transmission;

/** The first header compression (RFC 4944, section 10), where its fields are whole bytes. */
final class Hc1 {
  private static final int SOURCE_SHIFT = 6;
  private static final int DESTINATION_SHIFT = 4;
  private static final int NO_PREFIX = 2;
  private static final int NO_IDENTIFIER = 1;
  private static final int NO_FLOW = 0x08;
  private static final int MORE_COMPRESSION = 0x01;

  /** The first stands for one that follows in full. */
  private static final int[] NEXT_HEADERS = {0, Compressed.UDP, 58, 6};

  private static final int NIBBLE_PORTS = 0xc0;
  private static final int NO_LENGTH = 0x20;

  private Hc1() {}

  static void decode(Decoding decoding, Fields in, Compressed packet) {
    Transmission heard = decoding.transmission;
    int encoding = in.u16() & 0xff;
    int next = NEXT_HEADERS[encoding >>> 1 & 3];
    boolean shortUdp = (encoding & MORE_COMPRESSION) != 0;
    int udp = shortUdp ? in.u8() : 0;
    heard.hopLimit = in.u8();
    heard.source = address(decoding, in, encoding >>> SOURCE_SHIFT, packet.from);
    heard.destination = address(decoding, in, encoding >>> DESTINATION_SHIFT, packet.to);
    packet.headers = Compressed.IPV6_LENGTH;
    if ((encoding & NO_FLOW) == 0 || (shortUdp && next != Compressed.UDP)) {
      packet.unread();
    } else if (shortUdp) {
      udp(in, udp, packet);
    } else {
      packet.continueWith(next == 0 ? in.u8() : next);
    }
  }

  private static Address address(Decoding decoding, Fields in, int mode, Address link) {
    long high = (mode & NO_PREFIX) != 0 ? Compressed.LINK_LOCAL : in.number(Long.BYTES);
    long low = (mode & NO_IDENTIFIER) != 0 ? link.interfaceId() : in.number(Long.BYTES);
    return decoding.addresses.find(Address.Kind.IPV6, high, low);
  }

  /** With one port in four bits, all that follows lies across bytes, and is padded at the end. */
  private static void udp(Fields in, int encoding, Compressed packet) {
    int sourceBits = (encoding & 0x80) != 0 ? 4 : Short.SIZE;
    int destinationBits = (encoding & 0x40) != 0 ? 4 : Short.SIZE;
    int padding = Integer.bitCount(encoding & NIBBLE_PORTS) == 1 ? 4 : 0;
    long ports = in.number((sourceBits + destinationBits + padding) / Byte.SIZE) >>> padding;
    in.skip((encoding & NO_LENGTH) != 0 ? Short.BYTES : 2 * Short.BYTES);
    packet.endWithUdp(port(ports >>> destinationBits, sourceBits), port(ports, destinationBits));
  }

  private static int port(long value, int bits) {
    return bits == Short.SIZE ? (char) value : Compressed.NIBBLE_PORTS | ((int) value & 0xf);
  }
}
