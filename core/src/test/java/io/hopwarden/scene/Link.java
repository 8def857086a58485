package io.hopwarden.scene;

import java.nio.ByteBuffer;

/** A link layer. Radio {@code n} has the address 02:00:00:00:00:00 + n. */
public enum Link {
  /** 802.11, which numbers and acknowledges frames. */
  WIFI(105),
  /** 802.11 with the protected bit set. */
  ENCRYPTED_WIFI(105),
  ETHERNET(1),
  RAW_IP(101),
  /** 802.15.4, whose frames {@link RplTree} builds. */
  LOW_POWER(230);

  static final long FIRST_ADDRESS = 0x02L << 40;

  final int type;

  Link(int type) {
    this.type = type;
  }

  boolean acknowledges() {
    return type == WIFI.type;
  }

  byte[] frame(int from, int to, int sequence, int etherType, byte[] packet) {
    if (this == RAW_IP) {
      return packet;
    }
    var frame = ByteBuffer.allocate((this == ETHERNET ? 14 : 32) + packet.length);
    if (this == ETHERNET) {
      put(put(frame, to), from);
    } else {
      frame.putInt(this == WIFI ? 0x0800_0000 : 0x0840_0000);
      put(put(put(frame, to), from), 0);
      frame.putShort(Short.reverseBytes((short) (sequence << 4)));
      frame.putInt(0xaaaa0300).putShort((short) 0);
    }
    return frame.putShort((short) etherType).put(packet).array();
  }

  static byte[] acknowledgement(int to) {
    return put(ByteBuffer.allocate(10).putInt(0xd400_0000), to).array();
  }

  static ByteBuffer put(ByteBuffer frame, int radio) {
    long address = radio == Datagram.EVERYONE ? -1 : FIRST_ADDRESS + radio;
    return frame.putShort((short) (address >> 32)).putInt((int) address);
  }
}
