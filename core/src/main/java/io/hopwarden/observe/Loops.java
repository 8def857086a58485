package io.hopwarden.observe;

import io.hopwarden.protocol.Transmission;

/** One radio's latest packets of its own. A routing loop through it has it send them again. */
public final class Loops {
  private static final int SLOTS = 128;

  private long[] keys = {};
  private int[] hopLimits = {};

  /** Takes a packet, and says whether the radio has sent it before with more hops left. */
  public boolean cameBack(Transmission own) {
    if (own.packetId <= 0) {
      return false;
    }
    if (keys.length == 0) {
      keys = new long[SLOTS];
      hopLimits = new int[SLOTS];
    }
    long key = 31 * own.destination.low() + own.packetId;
    int slot = (int) key & (SLOTS - 1);
    if (keys[slot] == key && hopLimits[slot] > own.hopLimit) {
      return true;
    }
    keys[slot] = key;
    hopLimits[slot] = own.hopLimit;
    return false;
  }
}
