package io.hopwarden.protocol.rpl;

import java.nio.ByteBuffer;
import java.util.function.ObjIntConsumer;

/** The options that end a message (RFC 6550, section 6.7). */
final class Options {
  private static final int PAD_1 = 0;
  private static final int HEADER = 2;

  private Options() {}

  /** Hands on the body and type of each whole option from {@code start} on. */
  static void split(ByteBuffer message, int start, ObjIntConsumer<ByteBuffer> options) {
    for (int at = start; at + HEADER <= message.limit(); ) {
      int type = message.get(at);
      int end = type == PAD_1 ? at + 1 : at + HEADER + Byte.toUnsignedInt(message.get(at + 1));
      if (type != PAD_1 && end <= message.limit()) {
        options.accept(message.slice(at + HEADER, end - at - HEADER), type);
      }
      at = end;
    }
  }
}
