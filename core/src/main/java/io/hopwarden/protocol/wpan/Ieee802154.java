package io.hopwarden.protocol.wpan;

import io.hopwarden.capture.Frame;
import io.hopwarden.protocol.Address;
import io.hopwarden.protocol.Decoding;
import io.hopwarden.protocol.Fields;
import io.hopwarden.protocol.Skip;
import io.hopwarden.protocol.Transmission;
import io.hopwarden.protocol.Transmission.Kind;
import io.hopwarden.protocol.lowpan.Lowpan;

/** The MAC header (IEEE 802.15.4-2015, 7.2 and 9.4). */
public final class Ieee802154 {
  // The frame control field (7.2.1), read as a little-endian number.
  private static final int TYPE = 0x0007;
  private static final int SECURED = 0x0008;
  private static final int ONE_PAN = 0x0040;
  private static final int NO_SEQUENCE = 0x0100;
  private static final int HAS_ELEMENTS = 0x0200;
  private static final int RECEIVER_MODE_SHIFT = 10;
  private static final int EDITION_SHIFT = 12;
  private static final int SENDER_MODE_SHIFT = 14;

  private static final int BEACON = 0;
  private static final int DATA = 1;
  private static final int ACK = 2;
  private static final int COMMAND = 3;

  private static final int EDITION_2003 = 0;
  private static final int EDITION_2015 = 2;

  private static final int ABSENT = 0;
  private static final int RESERVED = 1;
  private static final int SHORT = 2;
  private static final int EXTENDED = 3;

  private static final int PAN_LENGTH = 2;
  private static final int ACK_LENGTH = 3;

  /** Beacons are numbered apart from all other frames (6.2.1). */
  private static final int BEACON_COUNTER = 1;

  // The security control field (9.4.1).
  private static final int CODE_SIZE = 0x03;
  private static final int ENCRYPTS = 0x04;
  private static final int KEY_MODE_SHIFT = 3;
  private static final int NO_FRAME_COUNTER = 0x20;
  private static final int[] CODE_LENGTHS = {0, 4, 8, 16};
  private static final int[] KEY_ID_LENGTHS = {0, 1, 5, 9};

  private static final int ASSOCIATION_RESPONSE = 2;
  private static final int NO_SHORT_ADDRESS = 0xfffe;

  private Ieee802154() {}

  public static void decode(Decoding decoding, byte[] bytes, int start, int end, Trailer trailer) {
    Frame frame = decoding.transmission.frame;
    int cut = end == frame.offset + frame.length ? frame.originalLength - frame.length : 0;
    int length = end - start + Math.max(0, Math.min(Character.MAX_VALUE, cut));
    // Some sniffers leave the trailer off an acknowledgement.
    int bodyEnd = start + (length == ACK_LENGTH ? length : length - trailer.length);
    if (Math.min(end, bodyEnd) - start < Short.BYTES) {
      decoding.skip(Skip.TOO_SHORT);
    } else if (bodyEnd + trailer.length == end
        && trailer.damaged(decoding, bytes, start, bodyEnd)) {
      decoding.skip(Skip.BAD_FCS);
    } else if (!decoding.emitCopy(bytes, start, bodyEnd, Math.min(end, bodyEnd))) {
      header(decoding, new Fields(bytes, start, Math.min(end, bodyEnd)), bodyEnd);
    }
  }

  /** Sets the frequency from a channel of the 2.4 GHz band (10.1.2.2). */
  static void tune(Transmission heard, int channel) {
    if (channel >= 11 && channel <= 26) {
      heard.channel = 2405 + 5 * (channel - 11);
    }
  }

  private static void header(Decoding decoding, Fields in, int bodyEnd) {
    Transmission heard = decoding.transmission;
    int control = in.u16le();
    int edition = control >>> EDITION_SHIFT & 3;
    int to = control >>> RECEIVER_MODE_SHIFT & 3;
    int from = control >>> SENDER_MODE_SHIFT;
    if ((control & TYPE) > COMMAND) {
      decoding.skip(Skip.IRRELEVANT);
      return;
    }
    if (edition > EDITION_2015 || to == RESERVED || from == RESERVED) {
      decoding.skip(Skip.MALFORMED);
      return;
    }
    boolean modern = edition == EDITION_2015;
    heard.sequenceBits = Byte.SIZE;
    heard.sequenceCounter = (control & TYPE) == BEACON ? BEACON_COUNTER : 0;
    if (!modern || (control & NO_SEQUENCE) == 0) {
      heard.sequence = in.u8();
    }
    // Which PAN ids are present: 7.2.1.5, and table 7-2 for the 2015 edition.
    boolean onePan = (control & ONE_PAN) != 0;
    boolean lone = modern && (from == ABSENT || (to == EXTENDED && from == EXTENDED));
    in.skip((lone ? onePan == (to == ABSENT) : to != ABSENT) ? PAN_LENGTH : 0);
    heard.receiver = address(decoding, in, to);
    in.skip(from != ABSENT && !onePan && !lone ? PAN_LENGTH : 0);
    heard.sender = address(decoding, in, from);
    if (in.overrun()) {
      decoding.skip(Skip.TOO_SHORT);
    } else {
      body(decoding, in, control, bodyEnd);
    }
  }

  private static Address address(Decoding decoding, Fields in, int mode) {
    return switch (mode) {
      case SHORT -> decoding.addresses.find(Address.Kind.SHORT, 0, in.u16le());
      case EXTENDED -> decoding.addresses.find(Address.Kind.EUI64, 0, in.littleEndian(Long.BYTES));
      default -> Address.NONE;
    };
  }

  private static void body(Decoding decoding, Fields in, int control, int bodyEnd) {
    int edition = control >>> EDITION_SHIFT & 3;
    int security = 0;
    if ((control & SECURED) != 0) {
      security = edition == EDITION_2003 ? ENCRYPTS : skipSecurity(in);
    }
    int payloadEnd = bodyEnd - CODE_LENGTHS[security & CODE_SIZE];
    in.limit(payloadEnd);
    boolean encrypted = (security & ENCRYPTS) != 0;
    boolean elements = edition == EDITION_2015 && (control & HAS_ELEMENTS) != 0;
    int type = control & TYPE;
    if (type == ACK && elements && Elements.skipToPayload(in)) {
      decoding.skip(Skip.IRRELEVANT);
    } else if (type == ACK) {
      decoding.emit(Kind.ACK);
    } else if (type == COMMAND && !encrypted && in.peek() == ASSOCIATION_RESPONSE) {
      associate(decoding, in);
    } else if (type != DATA || encrypted) {
      decoding.nonce = in.number(Math.min(Long.BYTES, in.left()));
      decoding.emit(type == DATA ? Kind.ENCRYPTED : Kind.OTHER);
    } else {
      if (elements) {
        Elements.skipToPayload(in);
      }
      if (in.at() >= payloadEnd) {
        decoding.emit(Kind.OTHER);
      } else {
        Lowpan.decode(decoding, in, payloadEnd);
      }
    }
  }

  /** Returns the security control field. */
  private static int skipSecurity(Fields in) {
    int security = in.u8();
    in.skip((security & NO_FRAME_COUNTER) == 0 ? Integer.BYTES : 0);
    in.skip(KEY_ID_LENGTHS[security >>> KEY_MODE_SHIFT & 3]);
    return security;
  }

  /** A coordinator gives the receiver a short address (7.5.3). */
  private static void associate(Decoding decoding, Fields in) {
    in.skip(1);
    Address given = address(decoding, in, SHORT);
    if (in.u8() == 0 && !in.overrun() && given.low() < NO_SHORT_ADDRESS) {
      decoding.transmission.destination = given;
    }
    decoding.emit(Kind.OTHER);
  }
}
