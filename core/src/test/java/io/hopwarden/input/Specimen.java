package io.hopwarden.input;

import static io.hopwarden.capture.Captures.hex;
import static io.hopwarden.capture.Captures.ints;
import static io.hopwarden.capture.Captures.join;
import static io.hopwarden.capture.Captures.padded;
import static io.hopwarden.input.Packets.AVS;
import static io.hopwarden.input.Packets.COOKED;
import static io.hopwarden.input.Packets.COOKED_2;
import static io.hopwarden.input.Packets.DATA;
import static io.hopwarden.input.Packets.ETHERNET;
import static io.hopwarden.input.Packets.PPI;
import static io.hopwarden.input.Packets.PRISM;
import static io.hopwarden.input.Packets.QOS_DATA;
import static io.hopwarden.input.Packets.RADIOTAP;
import static io.hopwarden.input.Packets.RAW;
import static io.hopwarden.input.Packets.WIFI;
import static io.hopwarden.input.Packets.arp;
import static io.hopwarden.input.Packets.be16;
import static io.hopwarden.input.Packets.cooked;
import static io.hopwarden.input.Packets.cooked2;
import static io.hopwarden.input.Packets.datagram;
import static io.hopwarden.input.Packets.ethernet;
import static io.hopwarden.input.Packets.ip6;
import static io.hopwarden.input.Packets.ipv4;
import static io.hopwarden.input.Packets.ipv6;
import static io.hopwarden.input.Packets.le16;
import static io.hopwarden.input.Packets.llc;
import static io.hopwarden.input.Packets.mac;
import static io.hopwarden.input.Packets.radiotap;
import static io.hopwarden.input.Packets.subframe;
import static io.hopwarden.input.Packets.tcp;
import static io.hopwarden.input.Packets.udp;
import static io.hopwarden.input.Packets.wifi;
import static io.hopwarden.input.Packets.withFcs;
import static java.nio.ByteOrder.BIG_ENDIAN;
import static java.nio.ByteOrder.LITTLE_ENDIAN;

import java.util.Arrays;
import java.util.List;

/** A sound frame of one of the kinds that are read, and what {@link Heard#text} makes of it. */
final class Specimen {
  private static final byte[] BODY = llc(datagram(7));
  private static final byte[] PLAIN = wifi(DATA, 1, 5, BODY);
  private static final String UDP =
      " 10.0.0.1>10.0.0.9 hops=64 protocol=17 id=7 ports=40000>40001 payload=100";
  private static final String V6 = "PACKET ?>? fd00::1>fd00::9 hops=63";
  private static final String V4 = "PACKET ?>? 10.0.0.1>10.0.0.9 hops=64";
  private static final String ON_AIR = "PACKET 1>2 sequence=5 dBm=-60 channel=2412" + UDP;

  final String name;
  final int linkType;
  final byte[] bytes;
  final List<String> expected;

  Specimen(String name, int linkType, byte[] bytes, String... expected) {
    this.name = name;
    this.linkType = linkType;
    this.bytes = bytes;
    this.expected = List.of(expected);
  }

  static List<Specimen> all() {
    return List.of(
            radioHeaders(), wifiFrames(), otherLinks(), networkPackets(), LowPowerSpecimens.all())
        .stream()
        .flatMap(List::stream)
        .toList();
  }

  private static List<Specimen> radioHeaders() {
    byte[] qosHeader = wifi(QOS_DATA, 1, 5, le16(0));
    byte[] qosWithFcs = withFcs(join(qosHeader, BODY));
    byte[] afterHeader = Arrays.copyOfRange(qosWithFcs, qosHeader.length, qosWithFcs.length);
    return List.of(
        new Specimen("radiotap", RADIOTAP, radiotap(0, PLAIN), ON_AIR),
        new Specimen("radiotap with FCS", RADIOTAP, radiotap(0x10, withFcs(PLAIN)), ON_AIR),
        new Specimen("FCS not announced", RADIOTAP, radiotap(0, withFcs(PLAIN)), ON_AIR),
        new Specimen(
            "two presence words, aligned timer",
            RADIOTAP,
            join(
                hex("0000 2100 2b0000a0 20080000 00000000 0102030405060708 0000 6c09a000 c4 b001"),
                PLAIN),
            ON_AIR),
        new Specimen(
            "vendor namespace",
            RADIOTAP,
            join(hex("0000 1c00 2a0000c0 01000000 0000 6c09a000 c4 00 001122 00 0200 ffff"), PLAIN),
            ON_AIR),
        new Specimen(
            "extended channel",
            RADIOTAP,
            join(hex("0000 1400 20000400 c4 000000 a0000000 6c09 01 00"), PLAIN),
            ON_AIR),
        new Specimen(
            "data padding",
            RADIOTAP,
            radiotap(0x30, join(padded(qosHeader), afterHeader)),
            "PACKET 1>2 sequence=5 counter=1 dBm=-60 channel=2412" + UDP),
        new Specimen(
            "PPI",
            PPI,
            join(
                hex("0000 2000 69000000 0200 1400 0000000000000000 0100 0200 6c09 a000 0000 c4 a0"),
                withFcs(PLAIN)),
            ON_AIR),
        new Specimen(
            "AVS",
            AVS,
            join(
                ints(BIG_ENDIAN, 0x80211001, 64, 0, 0, 0, 0, 4, 1, 10, 0, 0, 2, -60, -90, 0, 0),
                PLAIN),
            ON_AIR),
        new Specimen(
            "Prism",
            PRISM,
            join(
                ints(LITTLE_ENDIAN, 0x44, 144),
                new byte[40],
                ints(LITTLE_ENDIAN, 0x30044, 4 << 16, 1),
                new byte[84],
                PLAIN),
            "PACKET 1>2 sequence=5 channel=2412" + UDP));
  }

  private static List<Specimen> wifiFrames() {
    byte[] first = padded(subframe(2, 1, llc(ipv4(6, 6, 0, tcp(new byte[3])))));
    return List.of(
        new Specimen(
            "retry",
            WIFI,
            wifi(DATA | 0x0800, 1, 4095, BODY),
            "PACKET 1>2 sequence=4095 retry" + UDP),
        new Specimen(
            "QoS with HT control",
            WIFI,
            wifi(QOS_DATA | 0x8000, 1, 5, le16(6, 0, 0), BODY),
            "PACKET 1>2 sequence=5 counter=7" + UDP),
        new Specimen(
            "to an access point",
            WIFI,
            wifi(DATA | 0x0100, 1, 5, BODY),
            "PACKET 1>2 sequence=5 out" + UDP),
        new Specimen(
            "from an access point",
            WIFI,
            wifi(DATA | 0x0200, 1, 5, BODY),
            "PACKET 1>2 sequence=5 in" + UDP),
        new Specimen(
            "four addresses",
            WIFI,
            wifi(DATA | 0x0300, 1, 5, mac(1), BODY),
            "PACKET 1>2 sequence=5 out" + UDP),
        new Specimen(
            "mesh with address extension",
            WIFI,
            wifi(
                QOS_DATA | 0x0300,
                1,
                5,
                mac(8),
                le16(0x0100),
                hex("02 1f 01000000"),
                mac(9),
                mac(8),
                BODY),
            "PACKET 1>2 sequence=5 counter=1 in out mesh=8>9/31" + UDP),
        new Specimen(
            "A-MSDU",
            WIFI,
            wifi(QOS_DATA, 1, 5, le16(0x80), first, subframe(9, 1, BODY)),
            "PACKET 1>2 sequence=5 counter=1 10.0.0.1>10.0.0.9 hops=64 protocol=6 id=6 ports=40000>40001 number=8000000100000002 payload=3",
            "PACKET 1>2 sequence=5 counter=1 out" + UDP),
        new Specimen(
            "protected",
            WIFI,
            wifi(DATA | 0x4000, 1, 5, hex("0100 0020 00000000"), new byte[40]),
            "ENCRYPTED 1>2 sequence=5"),
        new Specimen("null data", WIFI, wifi(0x48, 1, 5), "OTHER 1>2 sequence=5"),
        new Specimen("beacon", WIFI, wifi(0x80, 1, 5, new byte[14]), "OTHER 1>2 sequence=5"),
        new Specimen("ACK", WIFI, join(le16(0xd4, 0), mac(2)), "ACK ?>2"),
        new Specimen("RTS", WIFI, join(le16(0xb4, 0), mac(2), mac(1)), "REQUEST_TO_SEND 1>2"));
  }

  private static List<Specimen> otherLinks() {
    return List.of(
        new Specimen(
            "Ethernet with a trailer",
            ETHERNET,
            ethernet(0x0800, datagram(7), new byte[6]),
            "PACKET 1>2" + UDP),
        new Specimen(
            "two VLAN tags",
            ETHERNET,
            ethernet(0x88a8, be16(0x2064, 0x8100, 5, 0x0800), datagram(7)),
            "PACKET 1>2 channel=100" + UDP),
        new Specimen("802.3 with SNAP", ETHERNET, ethernet(BODY.length, BODY), "PACKET 1>2" + UDP),
        new Specimen(
            "ARP request",
            ETHERNET,
            ethernet(0x0806, arp(1)),
            "ADDRESS_QUERY 1>2 10.0.0.1>10.0.0.2"),
        new Specimen(
            "ARP reply",
            ETHERNET,
            ethernet(0x0806, arp(2)),
            "ADDRESS_ANSWER 1>2 10.0.0.1>10.0.0.2"),
        new Specimen("cooked", COOKED, cooked(4, 1, datagram(7)), "PACKET 1>?" + UDP),
        new Specimen("cooked v2", COOKED_2, cooked2(3, 3, 1, datagram(7)), "PACKET 1>?" + UDP));
  }

  private static List<Specimen> networkPackets() {
    byte[] small = udp(new byte[8]);
    return List.of(
        new Specimen(
            "first fragment",
            RAW,
            ipv4(17, 7, 0x2000, small),
            V4 + " protocol=17 id=7 more ports=40000>40001 payload=8"),
        new Specimen(
            "later fragment",
            RAW,
            ipv4(17, 7, 185, small),
            V4 + " protocol=17 id=7 offset=1480 payload=16"),
        new Specimen(
            "echo",
            RAW,
            ipv4(1, 7, 0, hex("0800 0000 0001 0203 ff")),
            V4 + " protocol=1 id=7 number=800000203 payload=1"),
        new Specimen(
            "time exceeded",
            RAW,
            ipv4(1, 7, 0, join(hex("0b00 0000 00000000"), datagram(7))),
            V4 + " protocol=1 id=7 refused=10.0.0.9 payload=128"),
        new Specimen(
            "IPv6 extensions",
            RAW,
            ipv6(
                0,
                hex("3c00 010400000000"),
                hex("3301 010c"),
                new byte[12],
                hex("1102"),
                new byte[14],
                small),
            V6 + " protocol=17 ports=40000>40001 payload=8"),
        new Specimen(
            "IPv6 later fragment",
            RAW,
            ipv6(44, hex("1100 0011 00000007"), small),
            V6 + " protocol=17 id=7 offset=16 more payload=16"),
        new Specimen(
            "IPv6 unreachable",
            RAW,
            ipv6(58, hex("0100 0000 00000000"), ipv6(59)),
            V6 + " protocol=58 refused=fd00::9 payload=40"),
        new Specimen(
            "solicitation",
            RAW,
            ipv6(58, hex("8700 0000 00000000"), ip6(5)),
            "ADDRESS_QUERY ?>? fd00::1>fd00::5 hops=63 protocol=58 payload=16"),
        new Specimen(
            "advertisement",
            RAW,
            ipv6(58, hex("8800 0000 00000000"), ip6(5)),
            "ADDRESS_ANSWER ?>? fd00::5>fd00::9 hops=63 protocol=58 payload=16"));
  }

  @Override
  public String toString() {
    return name;
  }
}
