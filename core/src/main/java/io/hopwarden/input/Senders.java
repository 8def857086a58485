package io.hopwarden.input;

import io.hopwarden.protocol.Address;

/** A sketch of how much a file heard from whom, which says where its sniffer stood. */
final class Senders {
  private static final int BUCKETS = 128;

  private final int[] frames = new int[BUCKETS];

  void add(Address sender) {
    frames[(int) Fingerprint.mix(0, sender.fold()) & (BUCKETS - 1)]++;
  }

  /** From 0, for no sender in common, to 1, for the same shares (Bhattacharyya's coefficient). */
  double likeness(Senders other) {
    double common = 0;
    double these = 0;
    double those = 0;
    for (int i = 0; i < BUCKETS; i++) {
      common += Math.sqrt((double) frames[i] * other.frames[i]);
      these += frames[i];
      those += other.frames[i];
    }
    return common > 0 ? common / Math.sqrt(these * those) : 0;
  }
}
