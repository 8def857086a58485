package io.hopwarden.scene;

import static io.hopwarden.capture.Captures.join;

import java.nio.ByteBuffer;

/** An IP packet on its way. Node {@code n} has the address 10.0.0.0 + n, or fd00::n. */
public final class Datagram {
  public static final int EVERYONE = -1;
  private static final int ICMP = 1;
  private static final int TCP = 6;
  private static final int UDP = 17;

  /** Where the low byte of the maximum segment size lies in the body of a SYN. */
  public static final int MSS = 23;

  public int source;
  public int destination;
  public int id;
  public int ttl = 64;

  /** IPv4's flags and fragment offset. */
  public int fragment;

  /** The transport header and the payload. */
  public byte[] body;

  /** The radios of the hop that it is about to take. */
  public int from;

  public int to;

  /** How long it waits before that hop, in seconds. */
  public double delay;

  /** Whether that hop is lost, so that it is not acknowledged. */
  public boolean fades;

  /** Whether that hop bypasses the air. */
  public boolean tunnelled;

  private final int protocol;

  private Datagram(int source, int destination, int protocol, byte[] body) {
    this.source = source;
    this.destination = destination;
    this.protocol = protocol;
    this.body = body;
  }

  static Datagram udp(int source, int destination, int port, byte[] payload) {
    var body = ByteBuffer.allocate(8 + payload.length);
    body.putChar((char) port).putChar((char) port).putInt(body.capacity() << 16).put(payload);
    return new Datagram(source, destination, UDP, body.array());
  }

  /** A TCP SYN between the same nodes, with a maximum segment size and this packet as its data. */
  public Datagram asSyn() {
    var header = ByteBuffer.allocate(24).putInt(5000 << 16 | 80).putInt(id).putInt(0);
    header.putInt(0x6002_ffff).putInt(0).putInt(0x0204 << 16 | 1460);
    var syn = new Datagram(source, destination, TCP, join(header.array(), body));
    syn.id = id;
    return syn;
  }

  /** The ICMP error by which a firewall tells this packet's source that it is prohibited. */
  public Datagram rejectionBy(int node) {
    return new Datagram(
        node, source, ICMP, join(new byte[] {3, 13, 0, 0, 0, 0, 0, 0}, bytes(false)));
  }

  static int ipv4(int node) {
    return node == EVERYONE ? -1 : 0x0a000000 + node;
  }

  static byte[] address(int node, boolean ipv6) {
    long prefix = node == EVERYONE ? 0xff02L : 0xfd00L;
    return ipv6
        ? ByteBuffer.allocate(16).putLong(prefix << 48).putLong(Math.abs(node)).array()
        : ByteBuffer.allocate(4).putInt(ipv4(node)).array();
  }

  byte[] bytes(boolean ipv6) {
    var packet = ByteBuffer.allocate((ipv6 ? 40 : 20) + body.length);
    if (ipv6) {
      packet.putInt(6 << 28).putInt(body.length << 16 | protocol << 8 | ttl);
    } else {
      packet.putInt(0x4500 << 16 | packet.capacity()).putInt(id << 16 | fragment);
      packet.putInt(ttl << 24 | protocol << 16);
    }
    return packet.put(address(source, ipv6)).put(address(destination, ipv6)).put(body).array();
  }
}
