package io.hopwarden.protocol.wifi;

import static io.hopwarden.capture.Wire.i64;
import static io.hopwarden.capture.Wire.u16;
import static io.hopwarden.capture.Wire.u16le;
import static io.hopwarden.capture.Wire.u48;

import io.hopwarden.protocol.Address;
import io.hopwarden.protocol.Decoding;
import io.hopwarden.protocol.Skip;
import io.hopwarden.protocol.Transmission;
import io.hopwarden.protocol.Transmission.Kind;

/** The MAC header (IEEE 802.11-2020, 9.2.3 and 9.3). */
public final class Ieee80211 {
  private static final int RECEIVER = 4;
  private static final int TRANSMITTER = 10;
  private static final int ADDRESS_3 = 16;
  private static final int SEQUENCE_CONTROL = 22;
  private static final int ADDRESS_4 = 24;
  private static final int ADDRESS_LENGTH = 6;
  private static final int QOS_LENGTH = 2;
  private static final int HT_CONTROL_LENGTH = 4;

  // The frame control field (9.2.4.1), read as a little-endian number.
  private static final int VERSION = 0x0003;
  private static final int TYPE = 0x000c;
  private static final int MANAGEMENT = 0x0000;
  private static final int DATA = 0x0008;
  private static final int TYPE_AND_SUBTYPE = 0x00fc;
  private static final int ACTION = 0x00d0;
  private static final int RTS = 0x00b4;
  private static final int ACK = 0x00d4;
  private static final int NO_DATA = 0x0040;
  private static final int QOS = 0x0080;
  private static final int TO_DS = 0x0100;
  private static final int FROM_DS = 0x0200;
  private static final int MORE_FRAGMENTS = 0x0400;
  private static final int RETRY = 0x0800;
  private static final int PROTECTED = 0x4000;
  private static final int HT_CONTROL = 0x8000;

  private static final int FRAGMENT_BITS = 4;
  private static final int SEQUENCE_BITS = 12;

  // The QoS control field (9.2.4.5).
  private static final int TID = 0x000f;
  private static final int AMSDU_PRESENT = 0x0080;

  /** The category and action of a path selection frame (9.6.16.3). */
  private static final int PATH_SELECTION = 13 << Byte.SIZE | 1;

  /** A QoS null frame may bear any sequence number (10.3.2.14.2), so it counts apart. */
  private static final int QOS_NULL_COUNTER = TID + 2;

  /** Set in the transmitter address of an RTS that signals its bandwidth (9.3.1.2). */
  private static final long GROUP_BIT = 1L << 40;

  private Ieee80211() {}

  /** Decodes a frame of which no radio header says anything. */
  public static void decode(Decoding decoding, byte[] bytes, int start, int end) {
    decode(decoding, bytes, start, end, Fcs.POSSIBLE, false);
  }

  static void decode(Decoding decoding, byte[] bytes, int start, int end, Fcs fcs, boolean padded) {
    if (end - start < TRANSMITTER) {
      decoding.skip(Skip.TOO_SHORT);
      return;
    }
    int control = u16le(bytes, start);
    int length = headerLength(control);
    int body = start + (padded ? (length + 3) & ~3 : length);
    if (length == 0) {
      decoding.skip(Skip.IRRELEVANT);
    } else if (end - start < length) {
      decoding.skip(Skip.TOO_SHORT);
    } else if (fcs.damaged(decoding, bytes, start, start + length, body, end)) {
      decoding.skip(Skip.BAD_FCS);
    } else if ((control & VERSION) != 0) {
      decoding.skip(Skip.MALFORMED);
    } else if (!decoding.emitCopy(bytes, start, body, end)) {
      Transmission heard = decoding.transmission;
      heard.receiver = decoding.addresses.mac(bytes, start + RECEIVER);
      heard.retry = (control & RETRY) != 0;
      switch (control & TYPE_AND_SUBTYPE) {
        case ACK -> decoding.emit(Kind.ACK);
        case RTS -> requestToSend(decoding, bytes, start);
        default -> numberedFrame(decoding, bytes, start, body, end);
      }
    }
  }

  /** Sets the channel from a radio header, in which 0 stands for unknown. */
  static void tune(Transmission heard, int megahertz) {
    if (megahertz > 0) {
      heard.channel = megahertz;
    }
  }

  /** The header's length, or 0 for a kind of frame that is not read. */
  private static int headerLength(int control) {
    int htControl = (control & HT_CONTROL) != 0 ? HT_CONTROL_LENGTH : 0;
    return switch (control & TYPE) {
      case DATA -> addressesEnd(control) + ((control & QOS) != 0 ? QOS_LENGTH + htControl : 0);
      case MANAGEMENT -> ADDRESS_4 + htControl;
      default ->
          switch (control & TYPE_AND_SUBTYPE) {
            case ACK -> TRANSMITTER;
            case RTS -> ADDRESS_3;
            default -> 0;
          };
    };
  }

  private static int addressesEnd(int control) {
    return (control & (TO_DS | FROM_DS)) == (TO_DS | FROM_DS)
        ? ADDRESS_4 + ADDRESS_LENGTH
        : ADDRESS_4;
  }

  private static void requestToSend(Decoding decoding, byte[] bytes, int start) {
    Address sender = decoding.addresses.mac(bytes, start + TRANSMITTER);
    decoding.transmission.sender =
        sender.isGroup() ? Address.mac(sender.low() & ~GROUP_BIT) : sender;
    decoding.emit(Kind.REQUEST_TO_SEND);
  }

  private static void numberedFrame(Decoding decoding, byte[] bytes, int start, int body, int end) {
    Transmission heard = decoding.transmission;
    int control = u16le(bytes, start);
    int sequenceControl = u16le(bytes, start + SEQUENCE_CONTROL);
    heard.sender = decoding.addresses.mac(bytes, start + TRANSMITTER);
    heard.sequence = sequenceControl >>> FRAGMENT_BITS;
    heard.sequenceBits = SEQUENCE_BITS;
    if ((control & (TYPE_AND_SUBTYPE | PROTECTED)) == ACTION
        && end - body >= Short.BYTES
        && u16(bytes, body) == PATH_SELECTION) {
      pathSelection(decoding, body + Short.BYTES, end);
      return;
    }
    if ((control & TYPE) == MANAGEMENT) {
      opaque(decoding, Kind.OTHER, bytes, body, end);
      return;
    }
    boolean hasQos = (control & QOS) != 0;
    if ((control & NO_DATA) != 0) {
      heard.sequenceCounter = hasQos ? QOS_NULL_COUNTER : 0;
      decoding.emit(Kind.OTHER);
      return;
    }
    int qos = hasQos ? u16le(bytes, start + addressesEnd(control)) : 0;
    if (hasQos && !heard.receiver.isGroup()) {
      heard.sequenceCounter = 1 + (qos & TID);
    }
    boolean aggregate = (qos & AMSDU_PRESENT) != 0;
    if (!aggregate) {
      markBridging(heard, bytes, start, control);
    }
    boolean mayBeMesh = hasQos && (control & FROM_DS) != 0;
    if (mayBeMesh && (control & TO_DS) != 0) {
      heard.meshDestination = decoding.addresses.mac(bytes, start + ADDRESS_3);
      heard.meshSource = decoding.addresses.mac(bytes, start + ADDRESS_4);
    }
    if ((control & PROTECTED) != 0) {
      opaque(decoding, Kind.ENCRYPTED, bytes, body, end);
    } else if ((sequenceControl & ((1 << FRAGMENT_BITS) - 1)) != 0) {
      decoding.skipContent(Skip.LINK_FRAGMENT);
    } else if (aggregate) {
      Msdu.decodeAggregate(decoding, bytes, body, end, mayBeMesh);
    } else {
      // The packet outlasts a first fragment, whose FCS would pass for payload.
      int trailer = (control & MORE_FRAGMENTS) != 0 ? Fcs.LENGTH : 0;
      Msdu.decode(decoding, bytes, body, end - trailer, mayBeMesh);
    }
  }

  /** The payload is the frame's elements, and whatever FCS follows them. */
  private static void pathSelection(Decoding decoding, int start, int end) {
    Transmission heard = decoding.transmission;
    heard.protocol = Transmission.HWMP;
    heard.source = heard.sender;
    heard.destination = heard.receiver;
    heard.payloadOffset = start;
    heard.payloadLength = heard.payloadCaptured = end - start;
    decoding.emit(Kind.PACKET);
  }

  /** Finds the source and destination addresses by table 9-30. */
  private static void markBridging(Transmission heard, byte[] bytes, int start, int control) {
    boolean toDs = (control & TO_DS) != 0;
    heard.bridgedOut = toDs && u48(bytes, start + ADDRESS_3) != heard.receiver.low();
    heard.bridgedIn =
        (control & FROM_DS) != 0
            && u48(bytes, start + (toDs ? ADDRESS_4 : ADDRESS_3)) != heard.sender.low();
  }

  private static void opaque(Decoding decoding, Kind kind, byte[] bytes, int body, int end) {
    decoding.nonce = end - body >= Long.BYTES ? i64(bytes, body) : 0;
    decoding.emit(kind);
  }
}
