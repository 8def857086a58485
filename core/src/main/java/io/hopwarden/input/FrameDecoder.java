package io.hopwarden.input;

import io.hopwarden.capture.Frame;
import io.hopwarden.protocol.Decoding;
import io.hopwarden.protocol.Skip;
import io.hopwarden.protocol.Transmission;
import io.hopwarden.protocol.Vantage;
import io.hopwarden.protocol.wpan.Zep;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;

/** Decodes frames into transmissions: none, one, or several for an aggregate. It never throws. */
public final class FrameDecoder {
  private final Consumer<Transmission> out;
  private final Decoding decoding;
  private final Map<Integer, String> unreadLinkTypes = new TreeMap<>();

  /** Hands every transmission to {@code out}, and then refills it. */
  public FrameDecoder(Consumer<Transmission> out) {
    this.out = out;
    decoding = new Decoding(this::decoded);
  }

  private void decoded(Transmission heard) {
    if (Zep.carries(heard)) {
      Zep.decode(decoding);
    } else {
      out.accept(heard);
    }
  }

  /** Decodes a frame of a lone vantage point, at the time that it is stamped with. */
  public void decode(Frame frame) {
    decode(frame, frame.stampNanos, decoding.vantage);
  }

  /** Decodes a frame that {@code vantage} heard at {@code timeNanos} on the run's clock. */
  public void decode(Frame frame, long timeNanos, Vantage vantage) {
    Transmission heard = decoding.transmission;
    heard.powerDbm = heard.transmitDbm = heard.rateKbps = heard.channel = Transmission.UNKNOWN;
    heard.frame = frame;
    heard.timeNanos = timeNanos;
    heard.vantage = vantage.id;
    decoding.vantage = vantage;

    LinkTypes.decode(decoding, frame);
    if (decoding.lastSkip == Skip.LINK_TYPE) {
      decoding.lastSkip = null;
      unreadLinkTypes.putIfAbsent(frame.linkType, frame.file);
    }
  }

  /** How many frames or packets were not decoded for this reason. */
  public long skipped(Skip reason) {
    return decoding.skipped(reason);
  }

  /** The link types that were skipped, each with the first file that had it. */
  Map<Integer, String> unreadLinkTypes() {
    return unreadLinkTypes;
  }

  /** See {@link Decoding#unreadType}. */
  int unreadType() {
    return decoding.unreadType;
  }

  /** The {@link Decoding#nonce} of the transmission being handed on. */
  long nonce() {
    return decoding.nonce;
  }
}
