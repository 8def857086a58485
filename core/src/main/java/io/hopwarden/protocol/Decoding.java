package io.hopwarden.protocol;

import java.util.function.Consumer;

/**
 * What the layers share while they decode a frame. Each layer checks its lengths, fills in its
 * fields of {@link #transmission} and then hands on, emits or skips.
 */
@SuppressWarnings("EnumOrdinal") // the counters are private, and a map would box them
public final class Decoding {
  public final Transmission transmission = new Transmission();
  public final AddressCache addresses = new AddressCache();

  /** Where the frame was heard. */
  public Vantage vantage = new Vantage(0);

  /**
   * For a frame that is not decoded past its link header, bytes of its body that differ from frame
   * to frame, such as a beacon's time stamp or a cipher's packet number; else 0.
   */
  public long nonce;

  /** The type field of the latest frame that was skipped for its network protocol. */
  public int unreadType;

  private final Consumer<Transmission> out;
  private final long[] skipped = new long[Skip.values().length];

  public Decoding(Consumer<Transmission> out) {
    this.out = out;
  }

  /** Passes on the transmission as it stands. */
  public void emit(Transmission.Kind kind) {
    transmission.kind = kind;
    out.accept(transmission);
  }

  /** Drops the frame. */
  public void skip(Skip reason) {
    skipped[reason.ordinal()]++;
  }

  /** Gives up on the frame's content, but passes on its link fields. */
  public void skipContent(Skip reason) {
    skip(reason);
    emit(Transmission.Kind.OTHER);
  }

  public long skipped(Skip reason) {
    return skipped[reason.ordinal()];
  }
}
