package io.hopwarden.protocol.wifi;

import static io.hopwarden.capture.Wire.i32;
import static io.hopwarden.capture.Wire.i32le;

import io.hopwarden.protocol.Decoding;
import io.hopwarden.protocol.Skip;

/**
 * The Prism and AVS headers (tcpdump.org, LINKTYPE_IEEE802_11_PRISM and _AVS). Drivers write either
 * of them, or neither, under Prism's link type. Prism's signal strength has no unit and is not
 * read.
 */
public final class Prism {
  private static final int LENGTH = 4;
  private static final int MIN_LENGTH = 64;

  private static final int MESSAGE_CODE = 0x44;
  private static final int OLD_MESSAGE_CODE = 0x41;
  private static final int CHANNEL = 56;

  private static final int AVS_MAGIC = 0x80211000;
  private static final int AVS_VERSION_MASK = 0xf;
  private static final int AVS_CHANNEL = 28;
  private static final int AVS_SIGNAL_TYPE = 44;
  private static final int AVS_SIGNAL = 48;
  private static final int SIGNAL_IN_DBM = 2;

  private Prism() {}

  public static void decode(Decoding decoding, byte[] bytes, int start, int end) {
    int code = end - start < LENGTH + Integer.BYTES ? 0 : i32(bytes, start);
    boolean avs = (code & ~AVS_VERSION_MASK) == AVS_MAGIC;
    boolean bigEndian = avs || isMessageCode(code);
    if (!bigEndian && !isMessageCode(Integer.reverseBytes(code))) {
      Ieee80211.decode(decoding, bytes, start, end);
      return;
    }
    int length = bigEndian ? i32(bytes, start + LENGTH) : i32le(bytes, start + LENGTH);
    if (length < MIN_LENGTH || length > end - start) {
      decoding.skip(length < MIN_LENGTH ? Skip.MALFORMED : Skip.TOO_SHORT);
      return;
    }
    int channel = start + (avs ? AVS_CHANNEL : CHANNEL);
    Ieee80211.tune(
        decoding.transmission, megahertz(bigEndian ? i32(bytes, channel) : i32le(bytes, channel)));
    if (avs && i32(bytes, start + AVS_SIGNAL_TYPE) == SIGNAL_IN_DBM) {
      decoding.transmission.powerDbm = i32(bytes, start + AVS_SIGNAL);
    }
    Ieee80211.decode(decoding, bytes, start + length, end);
  }

  private static boolean isMessageCode(int code) {
    return code == MESSAGE_CODE || code == OLD_MESSAGE_CODE;
  }

  /** AVS allows a channel number (IEEE 802.11-2020, 15.4.4.3 and 17.3.8.4), MHz or kHz. */
  private static int megahertz(int channel) {
    if (channel >= 256) {
      return channel < 10_000 ? channel : channel / 1000;
    }
    return channel <= 0 ? 0 : channel == 14 ? 2484 : (channel < 14 ? 2407 : 5000) + 5 * channel;
  }
}
