package io.hopwarden.sim.aodv;

import io.hopwarden.protocol.Time;
import it.unimi.dsi.fastutil.longs.LongArrayList;

/** At most so many messages in any second. */
final class RateLimit {
  private final LongArrayList recentNanos = new LongArrayList();
  private final int perSecond;

  RateLimit(int perSecond) {
    this.perSecond = perSecond;
  }

  /** Counts a message and returns 0, or returns how long it must wait. */
  long take(long now) {
    while (!recentNanos.isEmpty() && recentNanos.getLong(0) + Time.SECOND <= now) {
      recentNanos.removeLong(0);
    }
    if (recentNanos.size() >= perSecond) {
      return recentNanos.getLong(0) + Time.SECOND - now;
    }
    recentNanos.add(now);
    return 0;
  }
}
