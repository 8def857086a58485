package io.hopwarden.protocol.wpan;

import io.hopwarden.protocol.Fields;

/** Information elements (IEEE 802.15.4-2015, 7.4), which TSCH puts before a frame's payload. */
final class Elements {
  private static final int HEADER_LENGTH = 0x7f;
  private static final int HEADER_ID_SHIFT = 7;
  private static final int TIME_CORRECTION = 0x1e;
  private static final int PAYLOAD_ELEMENTS_FOLLOW = 0x7e;
  private static final int PAYLOAD_FOLLOWS = 0x7f;
  private static final int NEGATIVE = 0x8000;

  private static final int PAYLOAD_LENGTH = 0x7ff;
  private static final int GROUP_SHIFT = 11;
  private static final int LAST_GROUP = 0xf;

  private Elements() {}

  /** Returns whether they make an acknowledgement a negative one (7.4.2.7). */
  static boolean skipToPayload(Fields in) {
    boolean negative = false;
    int id = 0;
    while (in.left() > 0 && id != PAYLOAD_ELEMENTS_FOLLOW && id != PAYLOAD_FOLLOWS) {
      int descriptor = in.u16le();
      id = descriptor >>> HEADER_ID_SHIFT & 0xff;
      if (id == TIME_CORRECTION && (descriptor & HEADER_LENGTH) == Short.BYTES) {
        negative = (in.u16le() & NEGATIVE) != 0;
      } else {
        in.skip(descriptor & HEADER_LENGTH);
      }
    }
    for (int group = 0; id == PAYLOAD_ELEMENTS_FOLLOW && group != LAST_GROUP && in.left() > 0; ) {
      int descriptor = in.u16le();
      group = descriptor >>> GROUP_SHIFT & LAST_GROUP;
      in.skip(descriptor & PAYLOAD_LENGTH);
    }
    return negative;
  }
}
