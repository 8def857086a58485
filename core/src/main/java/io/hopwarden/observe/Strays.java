package io.hopwarden.observe;

import static io.hopwarden.protocol.Time.NEVER;
import static io.hopwarden.protocol.Time.SECOND;

import it.unimi.dsi.fastutil.longs.LongOpenHashSet;

/**
 * Packets that a relay sent on without a duty to match. One may yet prove to be the sequel of a
 * lost duty: a sniffer's clock put it before its handover, or NAT gave it another destination.
 */
final class Strays {
  private static final long GENERATION = 5 * SECOND;
  private static final int MOST = 200_000;

  private LongOpenHashSet recent = new LongOpenHashSet();
  private LongOpenHashSet older = new LongOpenHashSet();
  private long turnedNanos = NEVER;

  void add(Radio relay, Packet packet) {
    if (packet.timeNanos - turnedNanos > GENERATION || recent.size() >= MOST) {
      older = recent;
      recent = new LongOpenHashSet();
      turnedNanos = packet.timeNanos;
    }
    long mark = mark(relay, packet);
    recent.add(mark);
    recent.add(Packet.mix(mark, packet.key));
  }

  /** Whether the relay sent this very packet on before we saw it being handed over. */
  boolean preceded(Duty lost) {
    return take(Packet.mix(mark(lost.relay, lost.handed), lost.handed.key));
  }

  /** Whether it sent on one with the same numbers and content, to whatever address. */
  boolean resembles(Duty lost) {
    return take(mark(lost.relay, lost.handed));
  }

  private static long mark(Radio relay, Packet packet) {
    return Packet.mix(packet.mark(), relay.address.low());
  }

  private boolean take(long mark) {
    return recent.remove(mark) || older.remove(mark);
  }
}
