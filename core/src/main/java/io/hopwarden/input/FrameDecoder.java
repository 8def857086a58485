package io.hopwarden.input;

import io.hopwarden.capture.Frame;
import io.hopwarden.protocol.Decoding;
import io.hopwarden.protocol.Skip;
import io.hopwarden.protocol.Transmission;
import io.hopwarden.protocol.Vantage;
import java.util.function.Consumer;

/** Decodes frames into transmissions: none, one, or several for an aggregate. It never throws. */
public final class FrameDecoder {
  private final Decoding decoding;

  /** Hands every transmission to {@code out}, and then refills it. */
  public FrameDecoder(Consumer<Transmission> out) {
    decoding = new Decoding(out);
  }

  /** Decodes a frame of a lone vantage point, at the time that it is stamped with. */
  public void decode(Frame frame) {
    decode(frame, frame.stampNanos, decoding.vantage);
  }

  /** Decodes a frame that {@code vantage} heard at {@code timeNanos} on the run's clock. */
  public void decode(Frame frame, long timeNanos, Vantage vantage) {
    Transmission heard = decoding.transmission;
    heard.clear();
    heard.frame = frame;
    heard.timeNanos = timeNanos;
    heard.vantage = vantage.id;
    decoding.vantage = vantage;
    decoding.nonce = 0;
    if (!LinkTypes.decode(decoding, frame)) {
      decoding.skip(Skip.LINK_TYPE);
    }
  }

  /** How many frames or packets were not decoded for this reason. */
  public long skipped(Skip reason) {
    return decoding.skipped(reason);
  }

  /** The {@link Decoding#nonce} of the transmission being handed on. */
  long nonce() {
    return decoding.nonce;
  }
}
