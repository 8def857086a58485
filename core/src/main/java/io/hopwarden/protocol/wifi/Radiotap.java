package io.hopwarden.protocol.wifi;

import static io.hopwarden.capture.Wire.i32le;
import static io.hopwarden.capture.Wire.u16le;

import io.hopwarden.protocol.Decoding;
import io.hopwarden.protocol.Skip;
import io.hopwarden.protocol.Transmission;

/**
 * The radiotap header (radiotap.org). All that is needed lies in the fields of the first presence
 * word, which come first; later namespaces describe single antennas or belong to vendors.
 */
public final class Radiotap {
  private static final int LENGTH = 2;
  private static final int PRESENCE = 4;
  private static final int MIN_LENGTH = 8;

  private static final int FLAGS = 1;
  private static final int RATE = 2;
  private static final int CHANNEL = 3;
  private static final int ANTENNA_SIGNAL = 5;
  private static final int TX_POWER = 10;
  private static final int RX_FLAGS = 14;
  private static final int EXTENDED_CHANNEL = 18;
  private static final int EXTENDED_CHANNEL_FREQUENCY = 4;

  private static final int RATE_UNIT_KBPS = 500;

  private static final int READ =
      1 << FLAGS
          | 1 << RATE
          | 1 << TX_POWER
          | 1 << CHANNEL
          | 1 << ANTENNA_SIGNAL
          | 1 << RX_FLAGS
          | 1 << EXTENDED_CHANNEL;

  /** By presence bit, up to the last field that is read. */
  private static final byte[] SIZE = {8, 1, 1, 4, 2, 1, 1, 2, 2, 2, 1, 1, 1, 1, 2, 2, 1, 1, 8};

  private static final byte[] ALIGNMENT = {8, 1, 1, 2, 2, 1, 1, 2, 2, 2, 1, 1, 1, 1, 2, 2, 1, 1, 4};

  private static final int FLAG_FCS = 0x10;
  private static final int FLAG_DATA_PADDING = 0x20;
  private static final int FLAG_BAD_FCS = 0x40;
  private static final int RX_FLAG_BAD_PLCP = 0x02;

  private Radiotap() {}

  public static void decode(Decoding decoding, byte[] bytes, int start, int end) {
    if (end - start < MIN_LENGTH || end - start < u16le(bytes, start + LENGTH)) {
      decoding.skip(Skip.TOO_SHORT);
      return;
    }
    int length = u16le(bytes, start + LENGTH);
    int offset = MIN_LENGTH;
    while (offset <= length && i32le(bytes, start + offset - Integer.BYTES) < 0) {
      offset += Integer.BYTES; // the top bit announces another presence word
    }
    if (bytes[start] != 0 || offset > length) {
      decoding.skip(Skip.MALFORMED);
      return;
    }
    Transmission heard = decoding.transmission;
    int flags = 0;
    int present = i32le(bytes, start + PRESENCE) & ((1 << SIZE.length) - 1);
    for (; (present & READ) != 0; present &= present - 1) {
      int field = Integer.numberOfTrailingZeros(present);
      offset = (offset + ALIGNMENT[field] - 1) & -ALIGNMENT[field];
      int at = start + offset;
      offset += SIZE[field];
      if (offset > length) {
        break;
      }
      if (field == FLAGS) {
        flags = bytes[at];
      } else if (field == RATE && bytes[at] != 0) {
        heard.rateKbps = Byte.toUnsignedInt(bytes[at]) * RATE_UNIT_KBPS;
      } else if (field == TX_POWER) {
        heard.transmitDbm = bytes[at];
      } else if (field == CHANNEL) {
        Ieee80211.tune(heard, u16le(bytes, at));
      } else if (field == ANTENNA_SIGNAL) {
        heard.powerDbm = bytes[at];
      } else if (field == RX_FLAGS) {
        flags |= (bytes[at] & RX_FLAG_BAD_PLCP) == 0 ? 0 : FLAG_BAD_FCS;
      } else if (field == EXTENDED_CHANNEL) {
        Ieee80211.tune(heard, u16le(bytes, at + EXTENDED_CHANNEL_FREQUENCY));
      }
    }
    if ((flags & FLAG_BAD_FCS) != 0) {
      decoding.skip(Skip.BAD_FCS);
      return;
    }
    Fcs fcs = (flags & FLAG_FCS) != 0 ? Fcs.ANNOUNCED : Fcs.POSSIBLE;
    int cutOff = heard.frame.originalLength - heard.frame.length;
    heard.airBytes = end + cutOff - start - length + (fcs == Fcs.ANNOUNCED ? 0 : Fcs.LENGTH);
    Ieee80211.decode(decoding, bytes, start + length, end, fcs, (flags & FLAG_DATA_PADDING) != 0);
  }
}
