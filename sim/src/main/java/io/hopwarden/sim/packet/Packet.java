package io.hopwarden.sim.packet;

import io.hopwarden.capture.Wire;
import java.nio.ByteBuffer;

/**
 * A UDP datagram in IPv4.
 *
 * @param serial unique in the run and kept from hop to hop; its low 16 bits are the IP id
 */
public record Packet(long serial, int source, int destination, int ttl, Message message)
    implements Payload {
  public static final int INITIAL_TTL = 64;

  static final int ETHER_TYPE = 0x0800;

  private static final int IP_HEADER = 20;
  private static final int UDP_HEADER = 8;
  private static final short VERSION_AND_HEADER_LENGTH = 0x4500;
  private static final byte UDP = 17;
  private static final int IP_CHECKSUM = 10;
  private static final int ADDRESSES = 12;
  private static final int UDP_CHECKSUM = IP_HEADER + 6;

  /** The packet as a relay sends it on. */
  public Packet relayed() {
    return new Packet(serial, source, destination, ttl - 1, message);
  }

  public Packet carrying(Message other) {
    return new Packet(serial, source, destination, ttl, other);
  }

  /** The links that it has crossed on arriving, if it set out with {@link #INITIAL_TTL}. */
  public int hops() {
    return INITIAL_TTL - ttl + 1;
  }

  @Override
  public int etherType() {
    return ETHER_TYPE;
  }

  @Override
  public int length() {
    return IP_HEADER + UDP_HEADER + message.length();
  }

  @Override
  public void write(ByteBuffer out) {
    int start = out.position();
    int udpLength = UDP_HEADER + message.length();
    out.putShort(VERSION_AND_HEADER_LENGTH).putShort((short) length());
    out.putShort((short) serial).putShort((short) 0);
    out.put((byte) ttl).put(UDP).putShort((short) 0);
    out.putInt(Hosts.ipBits(source)).putInt(Hosts.ipBits(destination));
    out.putShort(start + IP_CHECKSUM, checksum(0, out, start));

    out.putShort((short) message.sourcePort()).putShort((short) message.port());
    out.putShort((short) udpLength).putShort((short) 0);
    int body = out.position();
    message.checksummed().write(out);
    short checksum = checksum(UDP + udpLength, out, start + ADDRESSES);
    out.putShort(start + UDP_CHECKSUM, checksum == 0 ? -1 : checksum);
    if (!message.checksummed().equals(message)) {
      message.write(out.position(body));
    }
  }

  /** The Internet checksum (RFC 1071) of what has been written since {@code from}. */
  private static short checksum(int initial, ByteBuffer written, int from) {
    byte[] bytes = written.array();
    int end = written.arrayOffset() + written.position();
    int sum = initial;
    for (int at = written.arrayOffset() + from; at < end; at += 2) {
      sum += at + 1 < end ? Wire.u16(bytes, at) : Wire.u8(bytes, at) << Byte.SIZE;
    }
    sum = (sum & 0xffff) + (sum >>> 16);
    return (short) ~(sum + (sum >>> 16));
  }
}
