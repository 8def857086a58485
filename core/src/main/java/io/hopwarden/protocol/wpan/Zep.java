package io.hopwarden.protocol.wpan;

import static io.hopwarden.capture.Wire.u16;
import static io.hopwarden.capture.Wire.u8;

import io.hopwarden.protocol.Decoding;
import io.hopwarden.protocol.Skip;
import io.hopwarden.protocol.Transmission;

/** The ZigBee Encapsulation Protocol, in which a sniffer sends frames to its host over UDP. */
public final class Zep {
  private static final int PORT = 17_754;
  private static final int PREAMBLE = 'E' << Byte.SIZE | 'X';
  private static final int VERSION = 2;

  private static final int V1_CHANNEL = 3;
  private static final int V1_LENGTH = 16;
  private static final int V2_TYPE = 3;
  private static final int V2_CHANNEL = 4;
  private static final int V2_LENGTH = 32;
  private static final int DATA = 1;

  private Zep() {}

  public static boolean carries(Transmission datagram) {
    return (datagram.destinationPort == PORT || datagram.sourcePort == PORT)
        && !datagram.lowPower()
        && datagram.payloadCaptured > V2_CHANNEL
        && u16(datagram.frame.bytes, datagram.payloadOffset) == PREAMBLE;
  }

  /** Decodes the frame inside the datagram that was just decoded, in its place. */
  public static void decode(Decoding decoding) {
    Transmission heard = decoding.transmission;
    byte[] bytes = heard.frame.bytes;
    int start = heard.payloadOffset;
    int end = start + heard.payloadCaptured;
    boolean first = u8(bytes, start + VERSION) == 1;
    int frame = start + (first ? V1_LENGTH : V2_LENGTH);
    decoding.afresh();
    if (!first && u8(bytes, start + V2_TYPE) != DATA) {
      decoding.skip(Skip.IRRELEVANT);
    } else if (frame > end) {
      decoding.skip(Skip.TOO_SHORT);
    } else {
      Ieee802154.tune(heard, u8(bytes, start + (first ? V1_CHANNEL : V2_CHANNEL)));
      int frameEnd = Math.min(end, frame + u8(bytes, frame - 1));
      Ieee802154.decode(decoding, bytes, frame, frameEnd, Trailer.TWO_BYTES);
    }
  }
}
