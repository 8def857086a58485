package io.hopwarden.sim.packet;

import io.hopwarden.protocol.Time;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/** An application's bytes, with what only the simulator knows of them. */
public final class Data implements Message {
  /** Why it was sent. */
  public enum Use {
    /** Traffic that the network is there to deliver. */
    FLOW,
    /** An alert or handshake of the defence. */
    DEFENCE,
    /** An attacker's flood. */
    JUNK
  }

  /** A flow's payload starts with a sequence number and a time stamp. */
  public static final int HEADER_LENGTH = Integer.BYTES + Long.BYTES;

  /** The first of the dynamic ports, from which flows take their source ports. */
  public static final int FIRST_PORT = 49_152;

  public final Use use;
  public final long sentNanos;
  public final byte[] bytes;

  /** When it first went on the air. */
  public long airedNanos = Time.NEVER;

  private final int sourcePort;
  private final int port;
  private boolean altered;
  private @Nullable Message checksummed;

  public Data(Use use, long sentNanos, int sourcePort, int port, byte[] bytes) {
    this.use = use;
    this.sentNanos = sentNanos;
    this.sourcePort = sourcePort;
    this.port = port;
    this.bytes = bytes;
  }

  /** The next payload of a flow, or of a flood that looks like one. */
  public static Data numbered(
      Use use, long sentNanos, int sourcePort, int port, int length, int sequence) {
    byte[] bytes = ByteBuffer.allocate(length).putInt(sequence).putLong(sentNanos).array();
    return new Data(use, sentNanos, sourcePort, port, bytes);
  }

  /** A copy with other bytes of the same length, and with the UDP checksum repaired or not. */
  public Data alteredTo(byte[] other, boolean repaired) {
    var copy = new Data(use, sentNanos, sourcePort, port, other);
    copy.altered = true;
    copy.airedNanos = airedNanos;
    copy.checksummed = repaired ? null : checksummed();
    return copy;
  }

  public boolean altered() {
    return altered;
  }

  @Override
  public Message checksummed() {
    return checksummed == null ? this : checksummed;
  }

  @Override
  public int port() {
    return port;
  }

  @Override
  public int sourcePort() {
    return sourcePort;
  }

  @Override
  public int length() {
    return bytes.length;
  }

  @Override
  public void write(ByteBuffer out) {
    out.put(bytes);
  }
}
