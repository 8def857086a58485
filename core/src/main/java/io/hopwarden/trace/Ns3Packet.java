package io.hopwarden.trace;

import static io.hopwarden.trace.AodvMessage.SOME_HOPS;
import static io.hopwarden.trace.AodvMessage.UDP;

import io.hopwarden.protocol.Address;
import io.hopwarden.protocol.AddressCache;
import io.hopwarden.protocol.Transmission;
import io.hopwarden.protocol.Transmission.Kind;

/** Reads what ns-3 prints of a packet: ARP, IPv4, its transports and AODV, but no payload. */
final class Ns3Packet {
  private static final int ICMP = 1;
  private static final int TCP = 6;
  private static final int OLSR_PORT = 698;
  private static final int IP_HEADER = 20;
  private static final int UDP_HEADER = 8;
  private static final int TCP_HEADER = 20;

  private final Fields line;
  private final AddressCache addresses;
  private final Transmission heard;
  private final AodvMessage aodv = new AodvMessage();

  Ns3Packet(Fields line, AddressCache addresses, Transmission heard) {
    this.line = line;
    this.addresses = addresses;
    this.heard = heard;
  }

  /** Reads on from the MAC header. */
  void read() {
    if (line.find("Ipv4Header (tos")) {
      ipv4();
    } else if (line.find("ArpHeader (")) {
      heard.kind = line.take("request") ? Kind.ADDRESS_QUERY : Kind.ADDRESS_ANSWER;
      heard.source = address(line.after("v4:"));
      heard.destination = address(line.after("v4:"));
    }
  }

  /** Gives the transmission its AODV message, once it has its line. */
  void attachMessage() {
    if (heard.protocol == UDP && heard.destinationPort == AodvMessage.PORT) {
      aodv.attach(heard);
    }
  }

  private void ipv4() {
    heard.kind = Kind.PACKET;
    heard.hopLimit = (int) line.after("ttl ").integer();
    heard.packetId = (int) line.after('d').integer();
    heard.protocol = (int) line.after('l').integer();
    heard.fragmentOffset = (int) line.after(')').integer();
    heard.moreFragments = line.after('[').take("MF");
    heard.payloadLength = (int) Math.max(0, line.after(':').integer() - IP_HEADER);
    heard.source = address(line);
    heard.destination = address(line.after('>'));
    if (heard.fragmentOffset > 0) {
      return;
    }
    if (heard.protocol == UDP && line.find("(length: ")) {
      line.integer();
      ports(UDP_HEADER);
      if (heard.destinationPort == AodvMessage.PORT) {
        aodv();
      } else if (heard.destinationPort == OLSR_PORT) {
        heard.payloadLength = 0; // its messages are not printed
      }
    } else if (heard.protocol == TCP && line.find("TcpHeader (")) {
      ports(TCP_HEADER);
      long sequence = line.after("q=").integer();
      heard.transportNumber = sequence << Integer.SIZE | line.after('=').integer();
    } else if (heard.protocol == ICMP && line.find("> ")) {
      heard.refusedDestination = address(line); // an error quotes a header
    }
  }

  private void ports(int headerLength) {
    heard.sourcePort = (int) line.integer();
    heard.destinationPort = (int) line.after('>').integer();
    heard.payloadLength = Math.max(0, heard.payloadLength - headerLength);
  }

  /** No hop count is printed: it is 0 where the sender speaks of itself. */
  private void aodv() {
    aodv.other();
    int sender = (int) heard.source.low();
    line.find("Header (");
    boolean request = line.take("RREQ)");
    if (request || line.take("RREP)")) {
      int destination = bits(line.after("v4"));
      int sequence = (int) line.after("ber").integer();
      int origin = bits(line.after("v4"));
      if (request) {
        int own = (int) line.after("ber").integer();
        aodv.request(origin == sender ? 0 : SOME_HOPS, destination, sequence, origin, own);
      } else {
        long lifetime = line.after("me ").integer();
        aodv.reply(destination == sender ? 0 : SOME_HOPS, destination, sequence, origin, lifetime);
      }
    } else if (line.take("RERR)")) {
      error();
    }
  }

  /** Each sequence number runs into the next address, so only a lone destination can be read. */
  private void error() {
    int destination = bits(line.after("):"));
    int sequence = (int) line.after(',').integer();
    boolean alone = line.peek() != '.';
    aodv.error(alone ? 1 : 2);
    aodv.unreachable(destination, sequence);
  }

  private Address address(Fields text) {
    return addresses.find(Address.Kind.IPV4, 0, Integer.toUnsignedLong(bits(text)));
  }

  private static int bits(Fields text) {
    int bits = (int) text.integer();
    for (int i = 1; i < Integer.BYTES; i++) {
      text.require(text.take('.'));
      bits = bits << Byte.SIZE | (int) text.integer();
    }
    return bits;
  }
}
