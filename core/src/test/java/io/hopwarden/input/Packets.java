package io.hopwarden.input;

import static io.hopwarden.capture.Captures.hex;
import static io.hopwarden.capture.Captures.ints;
import static io.hopwarden.capture.Captures.join;
import static io.hopwarden.capture.Captures.shorts;
import static java.nio.ByteOrder.BIG_ENDIAN;
import static java.nio.ByteOrder.LITTLE_ENDIAN;

import java.nio.ByteBuffer;
import java.util.zip.CRC32;

/** Builds frames layer by layer. Node {@code n} has the addresses 02:…:n, 10.0.0.n and fd00::n. */
final class Packets {
  static final int ETHERNET = 1;
  static final int RAW = 101;
  static final int WIFI = 105;
  static final int COOKED = 113;
  static final int PRISM = 119;
  static final int RADIOTAP = 127;
  static final int AVS = 163;
  static final int PPI = 192;
  static final int COOKED_2 = 276;

  static final int DATA = 0x0008;
  static final int QOS_DATA = 0x0088;

  private Packets() {}

  static byte[] be16(int... values) {
    return shorts(BIG_ENDIAN, values);
  }

  static byte[] le16(int... values) {
    return shorts(LITTLE_ENDIAN, values);
  }

  static byte[] mac(int node) {
    return be16(0x0200, 0, node);
  }

  static byte[] ip(int node) {
    return be16(0x0a00, node);
  }

  static byte[] ip6(int node) {
    return be16(0xfd00, 0, 0, 0, 0, 0, 0, node);
  }

  static byte[] udp(byte[] payload) {
    return join(be16(40_000, 40_001, 8 + payload.length, 0), payload);
  }

  /** With four bytes of options. */
  static byte[] tcp(byte[] payload) {
    return join(
        be16(40_000, 40_001), hex("80000001 00000002 6018 ffff 0000 0000 01010101"), payload);
  }

  /** From node 1 to node 9. */
  static byte[] ipv4(int protocol, int id, int fragment, byte[] body) {
    var header =
        ByteBuffer.wrap(
            join(be16(0x4500, 20 + body.length, id, fragment, 0x4000 | protocol, 0), ip(1), ip(9)));
    int sum = 0;
    while (header.hasRemaining()) {
      sum += header.getChar();
    }
    return join(header.putShort(10, (short) ~(sum % 0xffff)).array(), body);
  }

  static byte[] datagram(int id) {
    return ipv4(17, id, 0, udp(new byte[100]));
  }

  static byte[] ipv6(int next, byte[]... body) {
    return join(be16(0x6000, 0, join(body).length, next << 8 | 63), ip6(1), ip6(9), join(body));
  }

  static byte[] arp(int operation) {
    return join(be16(1, 0x0800, 0x0604, operation), mac(1), ip(1), mac(0), ip(2));
  }

  /** From node 1 to node 2. */
  static byte[] ethernet(int type, byte[]... body) {
    return join(mac(2), mac(1), be16(type), join(body));
  }

  static byte[] llc(byte[] ipv4) {
    return join(hex("aaaa03 000000 0800"), ipv4);
  }

  /** To node 2, with node 9 as the third address. */
  static byte[] wifi(int control, int sender, int sequence, byte[]... rest) {
    return join(le16(control, 0), mac(2), mac(sender), mac(9), le16(sequence << 4), join(rest));
  }

  static byte[] subframe(int destination, int source, byte[] body) {
    return join(mac(destination), mac(source), be16(body.length), body);
  }

  static byte[] withFcs(byte[] frame) {
    var crc = new CRC32();
    crc.update(frame);
    return join(frame, ints(LITTLE_ENDIAN, (int) crc.getValue()));
  }

  /** As received at 2412 MHz and -60 dBm. */
  static byte[] radiotap(int flags, byte[] frame) {
    return join(hex("0000 0f00 2a000000"), le16(flags, 2412, 0xa0), hex("c4"), frame);
  }

  static byte[] cooked(int packetType, int sender, byte[] ipv4) {
    return join(be16(packetType, 1, 6), mac(sender), be16(0, 0x0800), ipv4);
  }

  static byte[] cooked2(int index, int packetType, int sender, byte[] ipv4) {
    return join(be16(0x0800, 0, 0, index, 1, packetType << 8 | 6), mac(sender), be16(0), ipv4);
  }
}
