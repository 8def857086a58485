package io.hopwarden.sim.packet;

import java.nio.ByteBuffer;

/** What a UDP datagram carries. */
public sealed interface Message permits Data, Routing {
  int port();

  default int sourcePort() {
    return port();
  }

  int length();

  void write(ByteBuffer out);

  /** The message that the UDP checksum is of: this one, unless a careless relay altered it. */
  default Message checksummed() {
    return this;
  }
}
