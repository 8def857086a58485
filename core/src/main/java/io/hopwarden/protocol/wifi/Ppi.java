package io.hopwarden.protocol.wifi;

import static io.hopwarden.capture.Wire.i32le;
import static io.hopwarden.capture.Wire.u16le;

import io.hopwarden.protocol.Decoding;
import io.hopwarden.protocol.Skip;

/** The Per-Packet Information header (CACE PPI 1.0, sections 3 and 4.1.3) before 802.11. */
public final class Ppi {
  private static final int FLAGS = 1;
  private static final int LENGTH = 2;
  private static final int LINK_TYPE = 4;
  private static final int FIELDS = 8;
  private static final int FLAG_ALIGNED = 1;
  private static final int LINK_TYPE_80211 = 105;

  private static final int FIELD_LENGTH = 2;
  private static final int FIELD_DATA = 4;

  private static final int COMMON = 2;
  private static final int COMMON_LENGTH = 20;
  private static final int COMMON_FLAGS = 8;
  private static final int FREQUENCY = 12;
  private static final int SIGNAL = 18;
  private static final int FLAG_FCS = 0x1;
  private static final int FLAGS_DAMAGED = 0x4 | 0x8;

  private Ppi() {}

  public static void decode(Decoding decoding, byte[] bytes, int start, int end) {
    if (end - start < FIELDS || end - start < u16le(bytes, start + LENGTH)) {
      decoding.skip(Skip.TOO_SHORT);
      return;
    }
    int frame = start + u16le(bytes, start + LENGTH);
    if (bytes[start] != 0 || frame < start + FIELDS) {
      decoding.skip(Skip.MALFORMED);
      return;
    }
    if (i32le(bytes, start + LINK_TYPE) != LINK_TYPE_80211) {
      decoding.skip(Skip.LINK_TYPE);
      return;
    }
    int flags = 0;
    for (int at = start + FIELDS; at + FIELD_DATA <= frame; ) {
      int length = u16le(bytes, at + FIELD_LENGTH);
      int data = at + FIELD_DATA;
      if (u16le(bytes, at) == COMMON && length >= COMMON_LENGTH && data + length <= frame) {
        flags = u16le(bytes, data + COMMON_FLAGS);
        Ieee80211.tune(decoding.transmission, u16le(bytes, data + FREQUENCY));
        if (bytes[data + SIGNAL] != Byte.MIN_VALUE) {
          decoding.transmission.powerDbm = bytes[data + SIGNAL];
        }
      }
      at = data + ((bytes[start + FLAGS] & FLAG_ALIGNED) == 0 ? length : (length + 3) & ~3);
    }
    if ((flags & FLAGS_DAMAGED) != 0) {
      decoding.skip(Skip.BAD_FCS);
      return;
    }
    Fcs fcs = (flags & FLAG_FCS) != 0 ? Fcs.ANNOUNCED : Fcs.POSSIBLE;
    Ieee80211.decode(decoding, bytes, frame, end, fcs, false);
  }
}
