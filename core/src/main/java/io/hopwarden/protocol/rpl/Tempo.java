package io.hopwarden.protocol.rpl;

import io.hopwarden.protocol.Time;

/**
 * How much too fast the capture's clock is, as when Cooja stamps frames with the host's time.
 * Trickle leaves a least gap between a node's DIOs, so most nodes cannot all undercut it.
 */
final class Tempo {
  static final int UNTIMED = -1;

  private static final int MOST_HALVINGS = 12;

  private final int[] membersByHalvings = new int[MOST_HALVINGS + 1];
  private int members;

  void advertised(Member sender, long now, long leastGapNanos) {
    if (sender.broadcastNanos != Time.NEVER) {
      int halvings = 0;
      while (halvings < MOST_HALVINGS
          && now - sender.broadcastNanos < leastGapNanos >> (halvings + 1)) {
        halvings++;
      }
      if (sender.halvings == UNTIMED) {
        members++;
      } else {
        membersByHalvings[sender.halvings]--;
      }
      sender.halvings = Math.max(sender.halvings, halvings);
      membersByHalvings[sender.halvings]++;
    }
    sender.broadcastNanos = now;
  }

  /** How long a span of the nodes' own time takes on the capture's clock, by the median node. */
  long onClock(long nanos) {
    int halvings = 0;
    int slower = membersByHalvings[0];
    while (2 * slower < members) {
      slower += membersByHalvings[++halvings];
    }
    // Few nodes come near the least gap, so a clock that is seen to be fast is faster still.
    return halvings == 0 ? nanos : nanos >> (halvings + 1);
  }
}
