package io.hopwarden.protocol.babel;

import io.hopwarden.protocol.Control;
import io.hopwarden.protocol.RoutingFacts;
import io.hopwarden.protocol.RoutingProtocol;
import io.hopwarden.protocol.Transmission;
import java.nio.ByteBuffer;
import java.util.BitSet;
import java.util.function.ObjIntConsumer;

/** Splits a packet into its TLVs (RFC 8966, sections 4.2 and 4.3). */
public final class Babel implements RoutingProtocol {
  private static final int PORT = 6696;
  private static final int MAGIC_AND_VERSION = 42 << 8 | 2;
  private static final int BODY_LENGTH = 2;
  private static final int HEADER = 4;
  private static final int PAD1 = 0;
  private static final int TLV_HEADER = 2;

  @Override
  public String name() {
    return "Babel";
  }

  @Override
  public Style style() {
    return Style.DISTANCE_VECTOR;
  }

  @Override
  public boolean carries(Transmission datagram) {
    return datagram.destinationPort == PORT && datagram.sourcePort == PORT;
  }

  @Override
  public Control type(Transmission datagram, ByteBuffer packet) {
    var types = new BitSet();
    split(packet, (body, type) -> types.set(type));
    if (types.get(TlvParser.UPDATE)) {
      return Control.UPDATE;
    }
    return types.get(TlvParser.HELLO) ? Control.HELLO : Control.OTHER;
  }

  @Override
  public void read(Transmission datagram, ByteBuffer packet, RoutingFacts facts) {
    split(packet, new TlvParser(datagram.source, facts)::read);
  }

  private static void split(ByteBuffer packet, ObjIntConsumer<ByteBuffer> tlvs) {
    if (packet.limit() < HEADER || packet.getChar(0) != MAGIC_AND_VERSION) {
      return;
    }
    int end = Math.min(packet.limit(), HEADER + packet.getChar(BODY_LENGTH));
    for (int at = HEADER; at + TLV_HEADER <= end; ) {
      if (packet.get(at) == PAD1) {
        at++;
        continue;
      }
      int length = Byte.toUnsignedInt(packet.get(at + 1));
      if (at + TLV_HEADER + length <= end) {
        tlvs.accept(packet.slice(at + TLV_HEADER, length), Byte.toUnsignedInt(packet.get(at)));
      }
      at += TLV_HEADER + length;
    }
  }
}
