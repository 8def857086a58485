package io.hopwarden.sim.packet;

import java.nio.ByteBuffer;

/** What an 802.11 data frame carries after its LLC header. */
public sealed interface Payload permits Arp, Packet {
  int etherType();

  int length();

  void write(ByteBuffer out);
}
