package io.hopwarden.protocol.wifi;

import static io.hopwarden.capture.Wire.i32le;
import static io.hopwarden.capture.Wire.u16;
import static io.hopwarden.capture.Wire.u48;
import static io.hopwarden.capture.Wire.u8;

import io.hopwarden.protocol.Decoding;
import io.hopwarden.protocol.Skip;
import io.hopwarden.protocol.Transmission;
import io.hopwarden.protocol.ethernet.Ethernet;

/** The body of a data frame: one packet, or an A-MSDU of several (IEEE 802.11-2020, 9.3.2.2). */
final class Msdu {
  private static final int SUBFRAME_DESTINATION = 0;
  private static final int SUBFRAME_SOURCE = 6;
  private static final int SUBFRAME_LENGTH = 12;
  private static final int SUBFRAME_HEADER = 14;

  // The mesh control field (9.2.4.7.3): its first byte counts the extra addresses.
  private static final int MESH_HOP_LIMIT = 1;
  private static final int MESH_SEQUENCE = 2;
  private static final int MESH_CONTROL_LENGTH = 6;
  private static final int MESH_ADDRESS_LENGTH = 6;
  private static final int MAX_MESH_ADDRESSES = 2;

  private Msdu() {}

  /**
   * Tells a mesh control field from LLC by its first byte, because the QoS bit that announces it
   * means something else outside a mesh, and early meshes leave it clear.
   */
  static void decode(Decoding decoding, byte[] bytes, int start, int end, boolean mayBeMesh) {
    int at = start;
    if (mayBeMesh && end - at >= MESH_CONTROL_LENGTH && u8(bytes, at) <= MAX_MESH_ADDRESSES) {
      decoding.transmission.meshHopLimit = u8(bytes, at + MESH_HOP_LIMIT);
      decoding.transmission.meshSequence = i32le(bytes, at + MESH_SEQUENCE);
      at += MESH_CONTROL_LENGTH + u8(bytes, at) * MESH_ADDRESS_LENGTH;
    }
    Ethernet.decodeLlc(decoding, bytes, at, end);
  }

  /** Emits one transmission per subframe, all with the frame's sequence number. */
  static void decodeAggregate(
      Decoding decoding, byte[] bytes, int start, int end, boolean mayBeMesh) {
    if (end - start < SUBFRAME_HEADER) {
      decoding.skipContent(Skip.TOO_SHORT);
      return;
    }
    Transmission heard = decoding.transmission;
    for (int at = start; end - at >= SUBFRAME_HEADER; ) {
      int length = SUBFRAME_HEADER + u16(bytes, at + SUBFRAME_LENGTH);
      heard.clearPacket();
      heard.bridgedOut = u48(bytes, at + SUBFRAME_DESTINATION) != heard.receiver.low();
      heard.bridgedIn = u48(bytes, at + SUBFRAME_SOURCE) != heard.sender.low();
      if (mayBeMesh) {
        heard.meshDestination = decoding.addresses.mac(bytes, at + SUBFRAME_DESTINATION);
        heard.meshSource = decoding.addresses.mac(bytes, at + SUBFRAME_SOURCE);
      }
      decode(decoding, bytes, at + SUBFRAME_HEADER, Math.min(end, at + length), mayBeMesh);
      at += (length + 3) & ~3;
    }
  }
}
