package io.hopwarden.input;

import static io.hopwarden.capture.Captures.hex;
import static io.hopwarden.capture.Captures.join;
import static io.hopwarden.input.Packets.ETHERNET;
import static io.hopwarden.input.Packets.RAW;
import static io.hopwarden.input.Packets.be16;
import static io.hopwarden.input.Packets.ethernet;
import static io.hopwarden.input.Packets.ipv4;
import static io.hopwarden.input.Packets.ipv6;
import static io.hopwarden.input.Packets.le16;
import static io.hopwarden.input.Packets.udp;

import java.util.List;

/** Sound 802.15.4 frames from node 1 to node 2. */
final class LowPowerSpecimens {
  static final int WITH_FCS = 195;
  static final int NO_FCS = 230;
  private static final int TAP = 283;

  private static final String ADDRESSES = "0200000000000002 0100000000000002";

  /** The MAC header of a data frame of the 2006 edition. */
  static final String DATA = "61dc 05 cdab" + ADDRESSES;

  private static final String PORTS = "f0 9c40 9c41 0000 0102030405";
  static final String PACKET = "7e33" + PORTS;

  private static final String LINK = "PACKET 1>2 sequence=5 ";
  private static final String UDP = " protocol=17 ports=40000>40001 payload=5";
  private static final String LOCAL = "fe80::1>fe80::2 hops=64" + UDP;

  private LowPowerSpecimens() {}

  static List<Specimen> all() {
    return List.of(wrappers(), frames(), compression(), routing()).stream()
        .flatMap(List::stream)
        .toList();
  }

  static byte[] withFcs(byte[] frame) {
    int crc = 0;
    for (int bit = 0; bit < 8 * frame.length; bit++) {
      crc = crc >>> 1 ^ ((crc ^ frame[bit / 8] >> bit % 8) & 1) * 0x8408;
    }
    return join(frame, le16(crc));
  }

  private static List<Specimen> wrappers() {
    byte[] frame = withFcs(hex(DATA + PACKET));
    byte[] length = {(byte) frame.length};
    return List.of(
        new Specimen("802.15.4 with FCS", WITH_FCS, frame, LINK + LOCAL),
        new Specimen(
            "802.15.4 with PHY", 215, join(hex("00000000 a7"), length, frame), LINK + LOCAL),
        new Specimen("802.15.4 on Ethernet", ETHERNET, ethernet(0x809a, frame), LINK + LOCAL),
        new Specimen(
            "TAP",
            TAP,
            join(
                hex("0000 1c00  0000 0100 01000000  0100 0400 000070c2  0300 0300 1a000000"),
                frame),
            LINK + "dBm=-60 channel=2480 " + LOCAL),
        zep("ZEP 1", join(hex("4558 01 0b 0001 01 ff"), new byte[7], length, frame)),
        zep("ZEP 2", join(hex("4558 02 01 0b 0001 01 ff"), new byte[22], length, frame)));
  }

  private static Specimen zep(String name, byte[] payload) {
    byte[] datagram = join(be16(17_754, 17_754, 8 + payload.length, 0), payload);
    return new Specimen(name, RAW, ipv4(17, 7, 0, datagram), LINK + "channel=2405 " + LOCAL);
  }

  private static List<Specimen> frames() {
    return List.of(
        frame(
            "2003, short addresses, two PANs",
            "2188 05 cdab 0200 ceab 0100" + PACKET,
            LINK + "fe80::ff:fe00:1>fe80::ff:fe00:2 hops=64" + UDP),
        frame("2015 with one PAN", "21ec 05 cdab" + ADDRESSES + PACKET, LINK + LOCAL),
        frame(
            "2015 with elements",
            "61ee 05" + ADDRESSES + "020f 0000 003f 0390 010203 00f8" + PACKET,
            LINK + LOCAL),
        frame(
            "2015 unnumbered broadcast",
            "41e9 cdab ffff 0100000000000002 7e3b 1a" + PORTS,
            "PACKET 1>all fe80::1>ff02::1a hops=64" + UDP),
        frame("802.15.4 ACK", "0200 05", "ACK ?>? sequence=5"),
        frame("enhanced ACK", "422e 05 0200000000000002 020f 0000", "ACK ?>2 sequence=5"),
        frame("keep-alive", DATA, "OTHER 1>2 sequence=5"),
        frame("802.15.4 beacon", "0080 05 cdab 0100 ff0f 00 00", "OTHER 1>? sequence=5 counter=1"),
        frame(
            "802.15.4 encrypted",
            "69dc 05 cdab" + ADDRESSES + "0d 01000000 01 0102030405060708 01020304",
            "ENCRYPTED 1>2 sequence=5"));
  }

  private static List<Specimen> compression() {
    return List.of(
        new Specimen(
            "uncompressed",
            NO_FCS,
            join(hex(DATA + "41"), ipv6(17, udp(new byte[5]))),
            LINK + "fd00::1>fd00::9 hops=63" + UDP),
        frame("HC1", DATA + "42 fb 20 40 9c40 9c41 0000 0102030405", LINK + LOCAL),
        frame(
            "IPHC with nothing left out",
            DATA
                + "6000 00000000 11 3f fd000000000000000000000000000001"
                + "fd000000000000000000000000000009 9c40 9c41 000d 0000 0102030405",
            LINK + "fd00::1>fd00::9 hops=63" + UDP),
        frame(
            "context never announced",
            DATA + "75d6 00 00 0000000000000001 0009" + PORTS,
            LINK + "::1>::ff:fe00:9 hops=1" + UDP),
        frame(
            "multicast in 48 bits, ports in 4",
            DATA + "7f39 05 0100000003 f3 12 0000 01",
            LINK + "fe80::1>ff05::1:0:3 hops=255 protocol=17 ports=61617>61618 payload=1"),
        frame(
            "multicast in 32 bits, a port in 8",
            DATA + "7f3a 05 010003 f1 9c40 b2 0000 01",
            LINK + "fe80::1>ff05::1:3 hops=255 protocol=17 ports=40000>61618 payload=1"),
        frame(
            "first 6LoWPAN fragment",
            DATA + "c094 0007" + PACKET + "060708",
            LINK
                + "fe80::1>fe80::2 hops=64 protocol=17 more ports=40000>40001 payload=100 captured=8"),
        frame(
            "last 6LoWPAN fragment",
            DATA + "e094 0007 12 01020304",
            "OTHER 1>2 sequence=5 offset=144"),
        frame(
            "mesh header",
            DATA + "b5 0007 0009" + PACKET,
            LINK + "in out mesh=7>9/5 fe80::ff:fe00:7>fe80::ff:fe00:9 hops=64" + UDP));
  }

  private static List<Specimen> routing() {
    String global = "7e55 0000000000000007 0000000000000002";
    return List.of(
        frame(
            "RPL option",
            DATA + global + "e1 06 6304 001e0200" + PORTS,
            LINK + "::7>::2 hops=64 UP" + UDP),
        frame(
            "source route",
            DATA + global + "e3 0e 03 02 ff 60 0000 08 09 000000000000" + PORTS,
            LINK + "::7>::9 hops=64 DOWN" + UDP),
        frame(
            "compressed tunnel with a rank error",
            DATA + global + "e1 06 6304 401e0200 ee 7c57 3f 0000000000000008" + PORTS,
            LINK + "::8>::2 hops=63 ASTRAY" + UDP),
        new Specimen(
            "RPL tunnel",
            RAW,
            ipv6(0, hex("2900 6304 801e0200"), ipv6(17, udp(new byte[5]))),
            "PACKET ?>? fd00::1>fd00::9 hops=63 DOWN" + UDP),
        frame("6LoRH", DATA + "f1 8305 02" + global + PORTS, LINK + "::7>::2 hops=64 UP" + UDP),
        frame(
            "6LoRH source route",
            DATA + "f1 8101 0008 0009" + global + PORTS,
            LINK + "::7>::2 hops=64 DOWN" + UDP),
        frame(
            "DIS",
            DATA + "7a33 3a 9b00 0000 0000",
            LINK + "fe80::1>fe80::2 hops=64 protocol=58 payload=2"));
  }

  private static Specimen frame(String name, String bytes, String expected) {
    return new Specimen(name, NO_FCS, hex(bytes), expected);
  }
}
