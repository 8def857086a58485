package io.hopwarden.protocol.ethernet;

import static io.hopwarden.capture.Wire.u16;
import static io.hopwarden.capture.Wire.u48;

import io.hopwarden.protocol.Decoding;
import io.hopwarden.protocol.Skip;
import io.hopwarden.protocol.Transmission;
import io.hopwarden.protocol.ip.Arp;
import io.hopwarden.protocol.ip.Ipv4;
import io.hopwarden.protocol.ip.Ipv6;
import io.hopwarden.protocol.wpan.Ieee802154;
import io.hopwarden.protocol.wpan.Trailer;

/** Ethernet (IEEE 802.3, 3.1.1), VLAN tags (IEEE 802.1Q, 9.6) and LLC with SNAP (RFC 1042). */
public final class Ethernet {
  private static final int DESTINATION = 0;
  private static final int SOURCE = 6;
  private static final int TYPE = 12;
  private static final int LENGTH = 14;

  /** Up to this value the type field is a length, and LLC follows. */
  private static final int MAX_LENGTH = 1500;

  private static final int IPV4 = 0x0800;
  private static final int ARP = 0x0806;
  private static final int IEEE802_15_4 = 0x809a;
  private static final int IPV6 = 0x86dd;
  private static final int CUSTOMER_TAG = 0x8100;
  private static final int SERVICE_TAG = 0x88a8;
  private static final int OLD_SERVICE_TAG = 0x9100;

  private static final int TAG_TYPE = 2;
  private static final int TAG_LENGTH = 4;
  private static final int VLAN_ID = 0x0fff;

  private static final long SNAP = 0xaaaa03_000000L;
  private static final long SNAP_BRIDGE_TUNNEL = 0xaaaa03_0000f8L;
  private static final int SNAP_TYPE = 6;
  private static final int SNAP_LENGTH = 8;

  private Ethernet() {}

  public static void decode(Decoding decoding, byte[] bytes, int start, int end) {
    if (end - start < LENGTH) {
      decoding.skip(Skip.TOO_SHORT);
      return;
    }
    decoding.transmission.receiver = decoding.addresses.mac(bytes, start + DESTINATION);
    decoding.transmission.sender = decoding.addresses.mac(bytes, start + SOURCE);
    decodePayload(decoding, u16(bytes, start + TYPE), bytes, start + LENGTH, end);
  }

  /** Decodes an LLC header and what follows it. */
  public static void decodeLlc(Decoding decoding, byte[] bytes, int start, int end) {
    decodePayload(decoding, 0, bytes, start, end);
  }

  /** Decodes what follows a type field. The outermost VLAN is the channel, unless a radio's is. */
  public static void decodePayload(
      Decoding decoding, int etherType, byte[] bytes, int start, int end) {
    int type = etherType;
    int at = start;
    while (type <= MAX_LENGTH || isTag(type)) {
      if (end - at < (isTag(type) ? TAG_LENGTH : SNAP_LENGTH)) {
        decoding.skipContent(Skip.TOO_SHORT);
        return;
      }
      if (isTag(type)) {
        int vlan = u16(bytes, at) & VLAN_ID;
        if (vlan != 0 && decoding.transmission.channel == Transmission.UNKNOWN) {
          decoding.transmission.channel = vlan;
        }
        type = u16(bytes, at + TAG_TYPE);
        at += TAG_LENGTH;
      } else if (u48(bytes, at) == SNAP || u48(bytes, at) == SNAP_BRIDGE_TUNNEL) {
        type = u16(bytes, at + SNAP_TYPE);
        at += SNAP_LENGTH;
      } else {
        break;
      }
    }
    switch (type) {
      case IPV4 -> Ipv4.decode(decoding, bytes, at, end);
      case IPV6 -> Ipv6.decode(decoding, bytes, at, end);
      case ARP -> Arp.decode(decoding, bytes, at, end);
      case IEEE802_15_4 -> Ieee802154.decode(decoding.afresh(), bytes, at, end, Trailer.TWO_BYTES);
      default -> {
        decoding.unreadType = type;
        decoding.skipContent(Skip.NETWORK_PROTOCOL);
      }
    }
  }

  /** Names what a type field announces, for a protocol that is not read. */
  public static String describe(int type) {
    if (type == Decoding.NOT_LOWPAN) {
      return "Zigbee or another protocol on 802.15.4 that is not 6LoWPAN";
    }
    String name =
        switch (type) {
          case 0x4305 -> " (batman-adv)";
          case 0x8847, 0x8848 -> " (MPLS)";
          case 0x8863, 0x8864 -> " (PPPoE)";
          case 0x888e -> " (EAPOL)";
          case 0x88e5 -> " (MACsec)";
          default -> "";
        };
    return type <= MAX_LENGTH ? "plain LLC" : "EtherType 0x" + Integer.toHexString(type) + name;
  }

  private static boolean isTag(int type) {
    return type == CUSTOMER_TAG || type == SERVICE_TAG || type == OLD_SERVICE_TAG;
  }
}
