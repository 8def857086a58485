package io.hopwarden.sim.packet;

import java.nio.ByteBuffer;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;

/** An 802.11 data frame of an ad hoc network, through all its retries, or an ACK. */
public final class Frame {
  public static final int ACK_LENGTH = 14;

  static final int ADDRESS_LENGTH = 6;

  /** The MAC header, LLC/SNAP and the FCS. */
  private static final int DATA_OVERHEAD = 24 + 8 + 4;

  private static final byte DATA = 0x08;
  private static final byte ACK = (byte) 0xd4;
  private static final byte RETRY = 0x08;
  private static final long SNAP = 0xaaaa_0300_0000_0000L;

  /** Locally administered, as that of an ad hoc network is. */
  private static final long BSSID = 0x0200_0000_0000L;

  public final int transmitter;
  public final int receiver;

  /** Null in an ACK. */
  public final @Nullable Payload payload;

  public final long queuedNanos;

  /** Given when the frame first goes on the air. */
  public int sequence;

  public int retries;

  /** Whether its receiver has had it, and so discards a retry. */
  public boolean delivered;

  /** For how long after its end it reserves the medium. */
  public int reservedMicros;

  public Frame(int transmitter, int receiver, @Nullable Payload payload, long queuedNanos) {
    this.transmitter = transmitter;
    this.receiver = receiver;
    this.payload = payload;
    this.queuedNanos = queuedNanos;
  }

  public int length() {
    return payload == null ? ACK_LENGTH : DATA_OVERHEAD + payload.length();
  }

  /** Writes the frame and its FCS to a big-endian buffer. */
  public void write(ByteBuffer out) {
    int start = out.position();
    out.put(payload == null ? ACK : DATA).put(retries > 0 ? RETRY : 0);
    out.putShort(Short.reverseBytes((short) reservedMicros));
    putAddress(out, Hosts.macBits(receiver));
    if (payload != null) {
      putAddress(out, Hosts.macBits(transmitter));
      putAddress(out, BSSID).putShort(Short.reverseBytes((short) (sequence << 4)));
      payload.write(out.putLong(SNAP | payload.etherType()));
    }
    var fcs = new CRC32();
    fcs.update(out.array(), out.arrayOffset() + start, out.position() - start);
    out.putInt(Integer.reverseBytes((int) fcs.getValue()));
  }

  static ByteBuffer putAddress(ByteBuffer out, long bits) {
    return out.putShort((short) (bits >>> Integer.SIZE)).putInt((int) bits);
  }
}
