package io.hopwarden.input;

import io.hopwarden.capture.Frame;
import io.hopwarden.protocol.Decoding;
import io.hopwarden.protocol.Skip;
import io.hopwarden.protocol.cooked.Cooked;
import io.hopwarden.protocol.ethernet.Ethernet;
import io.hopwarden.protocol.ip.Ipv4;
import io.hopwarden.protocol.wifi.Ieee80211;
import io.hopwarden.protocol.wifi.Ppi;
import io.hopwarden.protocol.wifi.Prism;
import io.hopwarden.protocol.wifi.Radiotap;
import io.hopwarden.protocol.wpan.Ieee802154;
import io.hopwarden.protocol.wpan.Tap;
import io.hopwarden.protocol.wpan.Trailer;

/** Which decoder reads which link type (tcpdump.org/linktypes.html). */
final class LinkTypes {
  static final String READ = "802.11, 802.15.4, Ethernet, Linux cooked or raw IP";

  private static final int ETHERNET = 1;
  private static final int OLD_RAW = 12;
  private static final int RAW = 101;
  private static final int IEEE802_11 = 105;
  private static final int LINUX_SLL = 113;
  private static final int PRISM = 119;
  private static final int RADIOTAP = 127;
  private static final int AVS = 163;
  private static final int PPI = 192;
  private static final int IEEE802_15_4 = 195;
  private static final int IEEE802_15_4_PHY = 215;
  private static final int IPV4 = 228;
  private static final int IPV6 = 229;
  private static final int IEEE802_15_4_NO_FCS = 230;
  private static final int LINUX_SLL2 = 276;
  private static final int IEEE802_15_4_TAP = 283;

  /** The preamble, delimiter and length before an 802.15.4 frame. */
  private static final int PHY_HEADER = 6;

  private LinkTypes() {}

  static void decode(Decoding decoding, Frame frame) {
    byte[] bytes = frame.bytes;
    int start = frame.offset;
    int end = start + frame.length;
    switch (frame.linkType) {
      case RADIOTAP -> Radiotap.decode(decoding, bytes, start, end);
      case IEEE802_11 -> Ieee80211.decode(decoding, bytes, start, end);
      case PRISM, AVS -> Prism.decode(decoding, bytes, start, end);
      case PPI -> Ppi.decode(decoding, bytes, start, end);
      case IEEE802_15_4 -> Ieee802154.decode(decoding, bytes, start, end, Trailer.TWO_BYTES);
      case IEEE802_15_4_NO_FCS -> Ieee802154.decode(decoding, bytes, start, end, Trailer.NONE);
      case IEEE802_15_4_PHY ->
          Ieee802154.decode(decoding, bytes, start + PHY_HEADER, end, Trailer.TWO_BYTES);
      case IEEE802_15_4_TAP -> Tap.decode(decoding, bytes, start, end);
      case ETHERNET -> Ethernet.decode(decoding.afresh(), bytes, start, end);
      case LINUX_SLL -> Cooked.V1.decode(decoding.afresh(), bytes, start, end);
      case LINUX_SLL2 -> Cooked.V2.decode(decoding.afresh(), bytes, start, end);
      case RAW, OLD_RAW, IPV4, IPV6 -> Ipv4.decodeAnyVersion(decoding.afresh(), bytes, start, end);
      default -> decoding.skip(Skip.LINK_TYPE);
    }
  }

  /** Tells apart the interfaces within one file, those behind {@code tcpdump -i any} included. */
  static long interfaceOf(Frame frame) {
    int index =
        frame.linkType == LINUX_SLL2
            ? Cooked.interfaceIndex(frame.bytes, frame.offset, frame.offset + frame.length)
            : 0;
    return (long) frame.interfaceId << Integer.SIZE | Integer.toUnsignedLong(index);
  }

  /** Whether its frames bear no MAC sequence number, whose gaps would show what was missed. */
  static boolean isUnnumbered(int linkType) {
    return linkType == ETHERNET || linkType == LINUX_SLL || linkType == LINUX_SLL2;
  }

  /** Names a link type that is not read. */
  static String describe(int linkType) {
    return "link type " + linkType + " (" + name(linkType) + ")";
  }

  static String name(int linkType) {
    return switch (linkType) {
      case ETHERNET -> "Ethernet";
      case RAW, OLD_RAW, IPV4, IPV6 -> "raw IP";
      case IEEE802_11 -> "802.11";
      case RADIOTAP -> "802.11 with radiotap";
      case PRISM, AVS -> "802.11 with Prism or AVS";
      case IEEE802_15_4, IEEE802_15_4_NO_FCS, IEEE802_15_4_PHY, IEEE802_15_4_TAP -> "802.15.4";
      case 0, 108 -> "BSD loopback";
      case 9, 50, 51, 204 -> "PPP";
      case 104 -> "Cisco HDLC";
      case 187, 201, 251, 254, 255, 256, 272 -> "Bluetooth";
      case 189, 220, 249, 288 -> "USB";
      case 191 -> "IEEE 802.15.4 with padded addresses";
      case PPI -> "PPI";
      case LINUX_SLL, LINUX_SLL2 -> "Linux cooked";
      case 227 -> "CAN";
      case 239 -> "NFLOG";
      case 252 -> "Wireshark's exported PDUs";
      case 253 -> "netlink";
      case 270 -> "LoRaTap";
      default -> linkType >= 147 && linkType <= 162 ? "private use" : "unknown";
    };
  }
}
