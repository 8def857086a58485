package io.hopwarden.input;

import io.hopwarden.protocol.Transmission;

/** Hashes that are the same for one transmission whoever captured it, and with whatever headers. */
final class Fingerprint {
  /** What a snap length of 96 leaves of a UDP payload under 802.11, and under IPv6 on Ethernet. */
  private static final int NUMBERED_PAYLOAD = 12;

  private static final int UNNUMBERED_PAYLOAD = 24;

  private Fingerprint() {}

  /** Whether it is likely to differ from all that its sender sent before. */
  static boolean isDistinctive(Transmission heard, long nonce) {
    boolean numbered = heard.sequence != Transmission.UNKNOWN;
    return !heard.retry
        && switch (heard.kind) {
          case PACKET ->
              numbered
                  || heard.packetId > 0
                  || heard.transportNumber != 0
                  || heard.sourcePort != Transmission.UNKNOWN;
          case ENCRYPTED, OTHER -> nonce != 0;
          default -> false;
        };
  }

  /** Of the sender and its MAC sequence number, which it gives to one frame at a time. */
  static long slot(Transmission heard) {
    long counter =
        heard.sequenceCounter == 0 ? 0 : mix(heard.receiver.fold(), heard.sequenceCounter);
    return mix(mix(heard.sender.fold(), heard.sequence), counter);
  }

  /** Of the network header. */
  static long headers(Transmission heard) {
    long addresses = mix(mix(heard.source.fold(), heard.hopLimit), heard.destination.fold());
    return mix(addresses, (long) heard.packetId << Integer.SIZE | heard.fragmentOffset);
  }

  /** Of the whole, given its {@link #slot} and {@link #headers}. */
  static long whole(Transmission heard, long slot, long headers, long nonce) {
    int wanted = heard.sequence == Transmission.UNKNOWN ? UNNUMBERED_PAYLOAD : NUMBERED_PAYLOAD;
    long payload = heard.payloadLength;
    for (int i = 0; i < Math.min(wanted, heard.payloadCaptured); i++) {
      payload = payload * 257 + heard.frame.bytes[heard.payloadOffset + i];
    }
    return mix(mix(slot + headers, heard.transportNumber + nonce), payload);
  }

  /** SplitMix64's finaliser, over the sum of two values. */
  static long mix(long first, long second) {
    long bits = first + second * 0x9e3779b97f4a7c15L;
    bits = (bits ^ bits >>> 30) * 0xbf58476d1ce4e5b9L;
    bits = (bits ^ bits >>> 27) * 0x94d049bb133111ebL;
    return bits ^ bits >>> 31;
  }
}
