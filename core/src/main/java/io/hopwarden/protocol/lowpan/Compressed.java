package io.hopwarden.protocol.lowpan;

import io.hopwarden.protocol.Address;
import io.hopwarden.protocol.Decoding;
import io.hopwarden.protocol.Fields;
import io.hopwarden.protocol.Skip;
import io.hopwarden.protocol.Transmission;
import io.hopwarden.protocol.ip.Ipv6;

/** A packet whose compressed headers are being read, and what they leave to the layers below. */
final class Compressed {
  static final int IPV6_LENGTH = 40;
  static final long LINK_LOCAL = 0xfe80L << 48;
  static final int UDP = 17;

  /** The ports that fit into four bits start here. */
  static final int NIBBLE_PORTS = 0xf0b0;

  private static final int UDP_LENGTH = 8;

  /** The addresses of the enclosing header, which give the interface identifiers. */
  Address from;

  Address to;

  /** For a first fragment, the whole packet's length when it is not compressed. */
  int size;

  /** How long the headers so far are when they are not compressed. */
  int headers;

  private final Decoding decoding;
  private final Fields in;
  private final int payloadEnd;

  Compressed(Decoding decoding, Fields in, int payloadEnd) {
    this.decoding = decoding;
    this.in = in;
    this.payloadEnd = payloadEnd;
    from = decoding.transmission.sender;
    to = decoding.transmission.receiver;
  }

  /** Emits the packet, of which the rest is not compressed. */
  void continueWith(int nextHeader) {
    if (!cut()) {
      Ipv6.decodeFrom(decoding, nextHeader, in.bytes, in.at(), in.end(), end());
    }
  }

  /** Emits the packet, whose UDP header has just been read. */
  void endWithUdp(int sourcePort, int destinationPort) {
    if (!cut()) {
      Transmission heard = decoding.transmission;
      headers += UDP_LENGTH;
      heard.protocol = UDP;
      heard.sourcePort = sourcePort;
      heard.destinationPort = destinationPort;
      heard.payloadOffset = in.at();
      heard.payloadLength = end() - in.at();
      heard.payloadCaptured = Math.min(heard.payloadLength, in.left());
      decoding.emit(Transmission.Kind.PACKET);
    }
  }

  /** Gives up on a payload that is not 6LoWPAN, or not a form of it that is read. */
  void unread() {
    if (!cut()) {
      decoding.transmission.clearPacket();
      decoding.unreadType = Decoding.NOT_LOWPAN;
      decoding.nonce = in.number(Math.min(Long.BYTES, in.left()));
      decoding.skipContent(Skip.NETWORK_PROTOCOL);
    }
  }

  private int end() {
    return size == 0 ? payloadEnd : in.at() + Math.max(0, size - headers);
  }

  private boolean cut() {
    if (in.overrun()) {
      decoding.transmission.clearPacket();
      decoding.skipContent(Skip.TOO_SHORT);
    }
    return in.overrun();
  }
}
