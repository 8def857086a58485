package io.hopwarden.protocol.ip;

import static io.hopwarden.capture.Wire.i32;
import static io.hopwarden.capture.Wire.u16;

import io.hopwarden.protocol.Decoding;
import io.hopwarden.protocol.Skip;
import io.hopwarden.protocol.Transmission.Kind;

/** Address resolution for IPv4 over 48-bit link addresses (RFC 826). */
public final class Arp {
  private static final int FORMAT = 2;
  private static final int OPERATION = 6;
  private static final int SENDER_ADDRESS = 14;
  private static final int TARGET_ADDRESS = 24;
  private static final int LENGTH = 28;

  /** The protocol type, and the lengths of a link and a protocol address. */
  private static final int IPV4_OVER_MAC = 0x0800_06_04;

  private static final int REQUEST = 1;
  private static final int REPLY = 2;

  private Arp() {}

  public static void decode(Decoding decoding, byte[] bytes, int start, int end) {
    if (end - start < LENGTH) {
      decoding.skipContent(Skip.TOO_SHORT);
      return;
    }
    int operation = u16(bytes, start + OPERATION);
    if (i32(bytes, start + FORMAT) != IPV4_OVER_MAC
        || (operation != REQUEST && operation != REPLY)) {
      decoding.emit(Kind.OTHER);
      return;
    }
    decoding.transmission.source = decoding.addresses.ipv4(bytes, start + SENDER_ADDRESS);
    decoding.transmission.destination = decoding.addresses.ipv4(bytes, start + TARGET_ADDRESS);
    decoding.emit(operation == REQUEST ? Kind.ADDRESS_QUERY : Kind.ADDRESS_ANSWER);
  }
}
