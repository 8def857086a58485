package io.hopwarden.scene;

import static io.hopwarden.capture.Captures.hex;
import static io.hopwarden.capture.Captures.join;

import java.nio.ByteBuffer;

/**
 * Compressed packets after RFC 6282 and RFC 6550. Node n has the interface identifier ::n, and the
 * DODAG's id is fd00::100, which is not formed from the root's link address. Checksums are zero.
 */
final class RplMessages {
  static final int HOP_RANK = 256;
  private static final int DODAG_ID = 0x100;

  private RplMessages() {}

  static byte[] dis() {
    return hex("7b3b 3a 1a 9b00 0000 0000");
  }

  static byte[] dio(int version, int rank, int intervalMin, boolean storing) {
    String base = "1e %02x %04x %02x f0 0000".formatted(version, rank, storing ? 0x10 : 0x08);
    String configuration = "040e 00 08 %02x 0a 0700 0100 0001 00 1e 003c".formatted(intervalMin);
    return join(hex("7b3b 3a 1a 9b01 0000" + base), global(DODAG_ID), hex(configuration));
  }

  /** For the parent alone. */
  static byte[] storingDao(int target, int sequence) {
    return join(hex("7a33 3a"), dao(target, sequence), hex("0604 00 00 00 1e"));
  }

  /** For the root. */
  static byte[] dao(int source, int parent, int sequence, int hopLimit) {
    return join(
        routed(source, hopLimit),
        hex("e0 3a 06 6304 001e0200"),
        dao(source, sequence),
        hex("0614 00 00 00 1e"),
        global(parent));
  }

  /** A reading for the root, which is the same for every node that has sent as many. */
  static byte[] data(int source, int count, int hopLimit, boolean rankError) {
    String option = "e1 06 6304 %02x 1e0200".formatted(rankError ? 0x40 : 0);
    return join(routed(source, hopLimit), hex(option + "f0 9c40 9c41 0000 %016x".formatted(count)));
  }

  private static byte[] dao(int target, int sequence) {
    return join(
        hex("9b02 0000 1e 00 00 %02x 0512 00 80".formatted(sequence & 0xff)), global(target));
  }

  /** With a context that is never announced. */
  private static byte[] routed(int source, int hopLimit) {
    return hex("7c55 %02x %016x %016x".formatted(hopLimit, source, DODAG_ID));
  }

  private static byte[] global(int node) {
    return ByteBuffer.allocate(16).putLong(0xfd00L << 48).putLong(node).array();
  }
}
