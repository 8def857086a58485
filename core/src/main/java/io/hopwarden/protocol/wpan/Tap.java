package io.hopwarden.protocol.wpan;

import io.hopwarden.protocol.Decoding;
import io.hopwarden.protocol.Fields;
import io.hopwarden.protocol.Skip;

/** The 802.15.4 TAP header (tcpdump.org, LINKTYPE_IEEE802_15_4_TAP): a list of TLVs. */
public final class Tap {
  private static final int FIXED_LENGTH = 4;
  private static final int FCS_TYPE = 0;
  private static final int SIGNAL = 1;
  private static final int CHANNEL = 3;

  private static final Trailer[] TRAILERS = {Trailer.NONE, Trailer.TWO_BYTES, Trailer.FOUR_BYTES};

  private Tap() {}

  public static void decode(Decoding decoding, byte[] bytes, int start, int end) {
    var in = new Fields(bytes, start, end);
    int version = in.u16le() & 0xff;
    int length = in.u16le();
    if (in.overrun() || length > end - start) {
      decoding.skip(Skip.TOO_SHORT);
      return;
    }
    in.limit(start + length);
    int fcsType = 0;
    while (in.left() > 0) {
      int type = in.u16le();
      int next = ((in.u16le() + 3) & ~3) + in.at();
      switch (type) {
        case FCS_TYPE -> fcsType = in.u8();
        case SIGNAL ->
            decoding.transmission.powerDbm =
                (short) Math.round(Float.intBitsToFloat((int) in.littleEndian(Float.BYTES)));
        case CHANNEL -> Ieee802154.tune(decoding.transmission, (int) in.littleEndian(3));
        default -> {}
      }
      in.skip(next - in.at());
    }
    if (version != 0 || length < FIXED_LENGTH || fcsType >= TRAILERS.length) {
      decoding.skip(Skip.MALFORMED);
    } else {
      Ieee802154.decode(decoding, bytes, start + length, end, TRAILERS[fcsType]);
    }
  }
}
