package io.hopwarden.protocol.cooked;

import static io.hopwarden.capture.Wire.i32;
import static io.hopwarden.capture.Wire.u16;
import static io.hopwarden.capture.Wire.u8;

import io.hopwarden.protocol.Address;
import io.hopwarden.protocol.Decoding;
import io.hopwarden.protocol.Skip;
import io.hopwarden.protocol.Transmission;
import io.hopwarden.protocol.ethernet.Ethernet;
import io.hopwarden.protocol.wifi.Radiotap;
import io.hopwarden.protocol.wpan.Ieee802154;
import io.hopwarden.protocol.wpan.Trailer;

/**
 * Linux cooked headers (tcpdump.org, LINKTYPE_LINUX_SLL and _SLL2). They hold the sender's address
 * only, so the receiver is inferred from the packet type where it can be.
 */
public enum Cooked {
  V1(16, 14, 2, 1, 5, 6),
  V2(20, 0, 8, 10, 11, 12);

  private static final int V2_INTERFACE_INDEX = 4;

  private static final int TO_HOST = 0;
  private static final int BROADCAST = 1;
  private static final int MULTICAST = 2;
  private static final int OUTGOING = 4;

  private static final int ARPHRD_LOOPBACK = 772;
  private static final int ARPHRD_RADIOTAP = 803;
  private static final int ARPHRD_IEEE802154 = 804;
  private static final int ARPHRD_IEEE802154_MONITOR = 805;
  private static final int ARPHRD_NETLINK = 824;

  private static final int MAC_LENGTH = 6;
  private static final Address EVERYONE = Address.mac(0xffff_ffff_ffffL);

  private final int length;

  // Offsets. Of the packet type and the address length, only the low byte is read.
  private final int protocol;
  private final int hardware;
  private final int packetType;
  private final int addressLength;
  private final int address;

  Cooked(int length, int protocol, int hardware, int packetType, int addressLength, int address) {
    this.length = length;
    this.protocol = protocol;
    this.hardware = hardware;
    this.packetType = packetType;
    this.addressLength = addressLength;
    this.address = address;
  }

  /** Which of the host's interfaces a frame with a version 2 header crossed. */
  public static int interfaceIndex(byte[] bytes, int start, int end) {
    return end - start < V2.length ? 0 : i32(bytes, start + V2_INTERFACE_INDEX);
  }

  public void decode(Decoding decoding, byte[] bytes, int start, int end) {
    if (end - start < length) {
      decoding.skip(Skip.TOO_SHORT);
      return;
    }
    switch (u16(bytes, start + hardware)) {
      case ARPHRD_LOOPBACK, ARPHRD_NETLINK -> decoding.skip(Skip.IRRELEVANT);
      case ARPHRD_IEEE802154 ->
          Ieee802154.decode(decoding, bytes, start + length, end, Trailer.NONE);
      case ARPHRD_IEEE802154_MONITOR ->
          Ieee802154.decode(decoding, bytes, start + length, end, Trailer.TWO_BYTES);
      case ARPHRD_RADIOTAP -> Radiotap.decode(decoding, bytes, start + length, end);
      default -> {
        if (u8(bytes, start + addressLength) == MAC_LENGTH) {
          readAddresses(decoding, bytes, start);
        }
        Ethernet.decodePayload(decoding, u16(bytes, start + protocol), bytes, start + length, end);
      }
    }
  }

  private void readAddresses(Decoding decoding, byte[] bytes, int start) {
    Transmission heard = decoding.transmission;
    heard.sender = decoding.addresses.mac(bytes, start + address);
    switch (u8(bytes, start + packetType)) {
      case TO_HOST -> heard.receiver = decoding.vantage.ownAddress();
      case BROADCAST, MULTICAST -> heard.receiver = EVERYONE;
      case OUTGOING -> decoding.vantage.sentFrom(heard.sender);
      default -> {}
    }
  }
}
