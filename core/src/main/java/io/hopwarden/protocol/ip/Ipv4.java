package io.hopwarden.protocol.ip;

import static io.hopwarden.capture.Wire.u16;
import static io.hopwarden.capture.Wire.u32;
import static io.hopwarden.capture.Wire.u8;

import io.hopwarden.protocol.Decoding;
import io.hopwarden.protocol.Skip;
import io.hopwarden.protocol.Transmission;

/** The IPv4 header (RFC 791, section 3.1). */
public final class Ipv4 {
  static final int DESTINATION = 16;
  static final int MIN_LENGTH = 20;
  private static final int TOTAL_LENGTH = 2;
  private static final int IDENTIFICATION = 4;
  private static final int FRAGMENT = 6;
  private static final int TIME_TO_LIVE = 8;
  private static final int PROTOCOL = 9;
  private static final int CHECKSUM = 10;
  private static final int SOURCE = 12;

  private static final int MORE_FRAGMENTS = 0x2000;
  private static final int FRAGMENT_OFFSET = 0x1fff;
  private static final int FRAGMENT_UNIT = 8;

  private Ipv4() {}

  /** Decodes a packet of either version, for links that do not say which they carry. */
  public static void decodeAnyVersion(Decoding decoding, byte[] bytes, int start, int end) {
    if (start < end && u8(bytes, start) >>> 4 == 6) {
      Ipv6.decode(decoding, bytes, start, end);
    } else {
      decode(decoding, bytes, start, end);
    }
  }

  public static void decode(Decoding decoding, byte[] bytes, int start, int end) {
    if (end - start < MIN_LENGTH) {
      decoding.skipContent(Skip.TOO_SHORT);
      return;
    }
    Transmission heard = decoding.transmission;
    int headerLength = (bytes[start] & 0xf) * Integer.BYTES;
    int length = u16(bytes, start + TOTAL_LENGTH);
    if (length == 0) { // left for the hardware that cuts the packet into segments
      length = Transport.lengthOnLink(heard.frame, start);
    }
    if (u8(bytes, start) >>> 4 != 4 || headerLength < MIN_LENGTH || length < headerLength) {
      decoding.skip(Skip.MALFORMED);
      return;
    }
    if (u16(bytes, start + CHECKSUM) != 0 && headerLength <= end - start) {
      boolean right = verifies(bytes, start, headerLength);
      decoding.ipChecksumRight = right;
      if (decoding.vantage.ipChecksum.damaged(right)) {
        decoding.skip(Skip.BAD_IP_CHECKSUM);
        return;
      }
    }
    int fragment = u16(bytes, start + FRAGMENT);
    heard.packetId = u16(bytes, start + IDENTIFICATION);
    heard.moreFragments = (fragment & MORE_FRAGMENTS) != 0;
    heard.fragmentOffset = (fragment & FRAGMENT_OFFSET) * FRAGMENT_UNIT;
    heard.hopLimit = u8(bytes, start + TIME_TO_LIVE);
    heard.protocol = u8(bytes, start + PROTOCOL);
    heard.source = decoding.addresses.ipv4(bytes, start + SOURCE);
    heard.destination = decoding.addresses.ipv4(bytes, start + DESTINATION);
    Transport.decode(decoding, bytes, start + headerLength, end, start + length);
  }

  /** The one's complement sum of a sound header is a multiple of 0xffff (RFC 1071). */
  private static boolean verifies(byte[] bytes, int start, int length) {
    long sum = 0;
    for (int at = 0; at < length; at += Integer.BYTES) {
      sum += u32(bytes, start + at);
    }
    return sum % 0xffff == 0;
  }
}
