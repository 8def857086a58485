package io.hopwarden.protocol;

import java.util.Arrays;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * What the layers share while they decode a frame. Each layer checks its lengths, fills in its
 * fields of {@link #transmission} and then hands on, emits or skips.
 */
@SuppressWarnings("EnumOrdinal") // the counters are private, and a map would box them
public final class Decoding {
  /** The {@link #unreadType} of an 802.15.4 payload, which has no type field. */
  public static final int NOT_LOWPAN = -1;

  /** For a longer frame, remembering it costs more than decoding it again. */
  private static final int LONGEST_REMEMBERED = 512;

  public final Transmission transmission = new Transmission();
  public final AddressCache addresses = new AddressCache();
  public final Contexts contexts = new Contexts();

  /** Where the frame was heard. */
  public Vantage vantage = new Vantage(0);

  /**
   * For a frame that is not decoded past its link header, bytes of its body that differ from frame
   * to frame, such as a beacon's time stamp or a cipher's packet number; else 0.
   */
  public long nonce;

  /** The type field of the latest frame that was skipped for its network protocol. */
  public int unreadType;

  /** Why the latest frame or packet was skipped. */
  public @Nullable Skip lastSkip;

  /** Whether the latest packet had an IPv4 checksum, and that was right; null if it had none. */
  public @Nullable Boolean ipChecksumRight;

  private final byte[] previous = new byte[LONGEST_REMEMBERED];
  private int previousStart;
  private int previousBody;
  private int previousLength;

  /** How many transmissions the latest frame gave; more than one if anything in it was skipped. */
  private int emitted;

  private final Consumer<Transmission> out;
  private final long[] skipped = new long[Skip.values().length];

  public Decoding(Consumer<Transmission> out) {
    this.out = out;
  }

  /** Starts on a link frame, and forgets the one before. */
  public Decoding afresh() {
    transmission.clearLink();
    nonce = 0;
    ipChecksumRight = null;
    previousLength = 0;
    emitted = 0;
    return this;
  }

  /**
   * Several sniffers' copies of a frame follow each other. Passes the last transmission on again if
   * these are its bytes, and otherwise starts afresh and returns false.
   */
  public boolean emitCopy(byte[] bytes, int start, int body, int end) {
    int length = end - start;
    if (length == previousLength
        && body - start == previousBody
        && emitted == 1
        && !Boolean.FALSE.equals(ipChecksumRight)
        && Arrays.equals(bytes, start, end, previous, 0, length)) {
      if (ipChecksumRight != null) {
        vantage.ipChecksum.damaged(true);
      }
      transmission.payloadOffset += transmission.payloadOffset == 0 ? 0 : start - previousStart;
      previousStart = start;
      out.accept(transmission);
      return true;
    }
    afresh();
    if (length <= LONGEST_REMEMBERED) {
      System.arraycopy(bytes, start, previous, 0, length);
      previousStart = start;
      previousBody = body - start;
      previousLength = length;
    }
    return false;
  }

  /** Passes on the transmission as it stands. */
  public void emit(Transmission.Kind kind) {
    transmission.kind = kind;
    emitted++;
    out.accept(transmission);
  }

  /** Drops the frame. */
  public void skip(Skip reason) {
    skipped[reason.ordinal()]++;
    lastSkip = reason;
    emitted += 2;
  }

  /** Gives up on the frame's content, but passes on its link fields. */
  public void skipContent(Skip reason) {
    skip(reason);
    transmission.foreign = reason == Skip.NETWORK_PROTOCOL;
    emit(Transmission.Kind.OTHER);
  }

  public long skipped(Skip reason) {
    return skipped[reason.ordinal()];
  }
}
