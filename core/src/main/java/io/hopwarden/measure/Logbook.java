package io.hopwarden.measure;

import static io.hopwarden.protocol.Time.SECOND;

import io.hopwarden.protocol.Transmission;
import it.unimi.dsi.fastutil.longs.Long2ObjectLinkedOpenHashMap;

/** Follows the data packets of a simulator's log, which says when each is made and delivered. */
final class Logbook {
  /** Twice as long as ns-2 lets a packet wait for a route. */
  private static final long MEMORY = 60 * SECOND;

  private static final int MOST_PACKETS = 500_000;

  private static final class Entry {
    final Flow flow;
    final long madeNanos;
    final int payloadBytes;
    long airedNanos;
    boolean aired;
    boolean delivered;

    Entry(Transmission packet) {
      flow = new Flow(packet.source, packet.destination);
      madeNanos = airedNanos = packet.timeNanos;
      payloadBytes = packet.payloadLength;
    }
  }

  private final Long2ObjectLinkedOpenHashMap<Entry> entries = new Long2ObjectLinkedOpenHashMap<>();

  void made(Transmission packet, Meter meter) {
    if (packet.destination.isGroup() || entries.containsKey(key(packet))) {
      return;
    }
    var entry = new Entry(packet);
    entries.put(key(packet), entry);
    meter.sent(entry.flow, entry.madeNanos);
    while (entries.size() > MOST_PACKETS
        || packet.timeNanos - entries.get(entries.firstLongKey()).madeNanos > MEMORY) {
      entries.removeFirst();
    }
  }

  /** Its source sent it, and so has made it, whether or not a line said so. */
  void aired(Transmission packet, Meter meter) {
    made(packet, meter);
    Entry entry = entries.get(key(packet));
    if (entry != null && !entry.aired) {
      entry.aired = true;
      entry.airedNanos = packet.timeNanos;
      meter.aired(entry.flow, entry.madeNanos);
    }
  }

  void delivered(Transmission packet, int hops, Meter meter) {
    Entry entry = entries.get(key(packet));
    if (entry != null && !entry.delivered) {
      entry.delivered = true;
      if (!entry.aired) {
        entry.aired = true;
        meter.aired(entry.flow, entry.madeNanos);
      }
      meter.delivered(
          entry.flow,
          entry.madeNanos,
          entry.airedNanos,
          packet.timeNanos,
          entry.payloadBytes,
          hops);
    }
  }

  private static long key(Transmission packet) {
    return packet.source.low() << Integer.SIZE | Integer.toUnsignedLong(packet.packetId);
  }
}
