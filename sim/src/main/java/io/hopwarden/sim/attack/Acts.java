package io.hopwarden.sim.attack;

import io.hopwarden.protocol.Time;
import io.hopwarden.sim.packet.Packet;
import io.hopwarden.truth.Truth;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;

/** What one attacker did, and how much of that the captures hold. */
final class Acts {
  /** The serials of the captured packets that went to it or came from it. */
  final LongOpenHashSet captured = new LongOpenHashSet();

  /** How many of its frames other radios captured. */
  long framesHeard;

  private final LongArrayList serials = new LongArrayList();
  private double firstSeconds = Double.NaN;

  void add(Packet packet, long now) {
    if (serials.isEmpty()) {
      firstSeconds = Time.seconds(now);
    }
    serials.add(packet.serial());
  }

  double firstSeconds() {
    return firstSeconds;
  }

  long count() {
    return serials.size();
  }

  long countCaptured() {
    return serials.longStream().filter(captured::contains).count();
  }

  boolean scored() {
    return Math.min(countCaptured(), framesHeard) >= Truth.Node.SCORED_FROM;
  }
}
