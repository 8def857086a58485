package io.hopwarden.protocol.ip;

import static io.hopwarden.capture.Wire.i64;
import static io.hopwarden.capture.Wire.u16;
import static io.hopwarden.capture.Wire.u8;

import io.hopwarden.capture.Frame;
import io.hopwarden.protocol.Decoding;
import io.hopwarden.protocol.Transmission;
import io.hopwarden.protocol.Transmission.Kind;

/** UDP (RFC 768), TCP (RFC 9293, section 3.1) and the bounds of every packet's payload. */
final class Transport {
  private static final int ICMP = 1;
  private static final int TCP = 6;
  private static final int UDP = 17;
  private static final int ICMPV6 = 58;

  private static final int DESTINATION_PORT = 2;
  private static final int PORTS_END = 4;
  private static final int UDP_LENGTH = 8;
  private static final int TCP_NUMBERS = 4;
  private static final int TCP_DATA_OFFSET = 12;
  private static final int TCP_MIN_LENGTH = 20;

  /** Above any real packet, and low enough to add to an offset. */
  private static final int MAX_LENGTH = 1 << 24;

  private Transport() {}

  /**
   * Reads as much of the header as was captured, and emits the packet.
   *
   * @param packetEnd where the network layer says that the packet ends
   */
  static void decode(Decoding decoding, byte[] bytes, int start, int capturedEnd, int packetEnd) {
    Transmission heard = decoding.transmission;
    int end = Math.min(capturedEnd, packetEnd);
    int payload = start;
    Kind kind = Kind.PACKET;
    if (heard.fragmentOffset == 0) {
      switch (heard.protocol) {
        case UDP -> {
          readPorts(heard, bytes, start, end);
          payload += UDP_LENGTH;
        }
        case TCP -> payload += readTcp(heard, bytes, start, end);
        case ICMP, ICMPV6 -> {
          kind = Icmp.read(decoding, bytes, start, end, heard.protocol == ICMPV6);
          payload += Icmp.length(heard);
        }
        default -> {}
      }
    }
    heard.payloadOffset = Math.min(payload, end);
    heard.payloadLength = Math.max(0, packetEnd - payload);
    heard.payloadCaptured = end - heard.payloadOffset;
    decoding.emit(kind);
  }

  /** How many bytes the frame had from {@code start} on, for a packet that states no length. */
  static int lengthOnLink(Frame frame, int start) {
    return Math.min(MAX_LENGTH, frame.originalLength - (start - frame.offset));
  }

  private static void readPorts(Transmission heard, byte[] bytes, int start, int end) {
    if (end - start >= PORTS_END) {
      heard.sourcePort = u16(bytes, start);
      heard.destinationPort = u16(bytes, start + DESTINATION_PORT);
    }
  }

  /** Returns the header's length. */
  private static int readTcp(Transmission heard, byte[] bytes, int start, int end) {
    readPorts(heard, bytes, start, end);
    if (end - start >= TCP_DATA_OFFSET) {
      heard.transportNumber = i64(bytes, start + TCP_NUMBERS);
    }
    int words = end - start > TCP_DATA_OFFSET ? u8(bytes, start + TCP_DATA_OFFSET) >>> 4 : 0;
    return Math.max(TCP_MIN_LENGTH, words * Integer.BYTES);
  }
}
