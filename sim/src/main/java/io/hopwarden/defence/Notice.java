package io.hopwarden.defence;

import java.nio.ByteBuffer;
import java.util.BitSet;

/** What the defence tells the whole network. On the air it is a type byte and the fields. */
sealed interface Notice {
  byte ALERT = 1;
  byte TRUST = 2;

  byte[] bytes();

  static Notice read(ByteBuffer in) {
    return in.get() == ALERT
        ? new Alert(in.getChar(), in.getInt())
        : new Trust(in.getChar(), BitSet.valueOf(in));
  }

  /** Ignore this node for so much longer. */
  record Alert(int accused, int millis) implements Notice {
    @Override
    public byte[] bytes() {
      return ByteBuffer.allocate(7).put(ALERT).putChar((char) accused).putInt(millis).array();
    }
  }

  /** Which of the {@link #NODES} nodes from {@code first} on are trusted. */
  record Trust(int first, BitSet trusted) implements Notice {
    /** A bit for each fits one packet. */
    static final int NODES = 8192;

    @Override
    public byte[] bytes() {
      byte[] bits = trusted.toByteArray();
      return ByteBuffer.allocate(3 + bits.length)
          .put(TRUST)
          .putChar((char) first)
          .put(bits)
          .array();
    }
  }
}
