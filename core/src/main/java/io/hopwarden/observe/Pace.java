package io.hopwarden.observe;

import static io.hopwarden.protocol.Time.MILLISECOND;
import static io.hopwarden.protocol.Time.SECOND;

/** How long things take on a kind of link. */
enum Pace {
  /** 802.11 and wires. */
  FAST(100 * MILLISECOND, SECOND, 30 * SECOND, 5 * SECOND, 200 * MILLISECOND),

  /**
   * 802.15.4, where a frame waits for its receiver to wake or its slot to come, and a node may have
   * nothing to say until its next DIO, 17 minutes later.
   */
  SLOW(15 * SECOND, 15 * SECOND, 1100 * SECOND, 90 * SECOND, 4 * SECOND);

  /** How long a relay without a queue takes to send a packet on, with a wide margin. */
  final long forwarding;

  /** Longer than a packet waits in a queue that is not congested. */
  final long grace;

  /** Only a relay's next frame shows whether we missed one, and we wait this long for it. */
  final long patience;

  /** How long a packet is recognised: far longer than a queue holds one. */
  final long memory;

  /** A queue this slow may be overflowing. */
  final long longDelay;

  Pace(long forwarding, long grace, long patience, long memory, long longDelay) {
    this.forwarding = forwarding;
    this.grace = grace;
    this.patience = patience;
    this.memory = memory;
    this.longDelay = longDelay;
  }
}
