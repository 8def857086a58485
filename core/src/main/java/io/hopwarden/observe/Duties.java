package io.hopwarden.observe;

import static io.hopwarden.protocol.Time.MILLISECOND;

import io.hopwarden.observe.Duty.Fate;
import io.hopwarden.protocol.Transmission;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import java.util.ArrayDeque;
import org.jspecify.annotations.Nullable;

/** Follows packets from hop to hop. An ambiguous match counts as sent on. */
final class Duties {
  /** Past this, the oldest packets are no longer followed and count against nobody. */
  private static final long MOST_BYTES = 48 << 20;

  private static final int OVERHEAD_BYTES = 300;

  /** How many packets with the same headers are compared, which bounds the work per frame. */
  private static final int MOST_CANDIDATES = 512;

  private static final int MOST_COPIES = 64;

  /** A queue this long may be overflowing. */
  private static final int LONG_QUEUE = 5;

  private static final long CONGESTION_MARGIN = 500 * MILLISECOND;

  private final Long2ObjectOpenHashMap<@Nullable Duty> newestByKey = new Long2ObjectOpenHashMap<>();
  private final ArrayDeque<Duty> byAge = new ArrayDeque<>();
  private final Strays strays;
  private long bytes;

  Duties(Strays strays) {
    this.strays = strays;
  }

  /**
   * Whether this relay has been handed this very packet already: merged captures with unequal
   * clocks show it twice. In a flow whose packets are all alike, only time tells them apart.
   */
  boolean repeats(Radio relay, Transmission handover) {
    boolean distinct = handover.packetId > 0 || handover.transportNumber != 0;
    boolean seen = false;
    Duty duty = newestByKey.get(Packet.key(handover));
    for (int left = MOST_COPIES;
        duty != null && left > 0 && !(seen && distinct);
        duty = duty.older, left--) {
      if (duty.relay == relay
          && duty.handed.hopLimit == handover.hopLimit
          && duty.handed.sameFlow(handover)) {
        boolean same = duty.handed.sameContent(handover);
        seen |= same;
        distinct |= !same || handover.timeNanos - duty.handed.timeNanos < Duplicates.SKEW;
      }
    }
    return seen && distinct;
  }

  void open(Duty duty) {
    duty.older = newestByKey.put(duty.handed.key, duty);
    if (duty.older != null) {
      duty.older.newer = duty;
    }
    byAge.add(duty);
    duty.relay.duties.add(duty);
    bytes += duty.handed.size() + OVERHEAD_BYTES;
    while (bytes > MOST_BYTES) {
      Duty oldest = forgetOldest();
      oldest.relay.hearing.gaps.add(oldest.handed.timeNanos - 1, duty.handed.timeNanos);
    }
  }

  void forgetBefore(long now) {
    while (!byAge.isEmpty()
        && now - byAge.getFirst().handed.timeNanos > byAge.getFirst().relay.pace.memory) {
      forgetOldest();
    }
  }

  private Duty forgetOldest() {
    Duty duty = byAge.remove();
    bytes -= duty.handed.size() + OVERHEAD_BYTES;
    if (duty.newer == null) {
      newestByKey.remove(duty.handed.key);
    } else {
      duty.newer.older = null;
      duty.newer = null;
    }
    return duty;
  }

  /** Closes the duties that this packet fulfils, and says whether its sender had been handed it. */
  boolean follow(Radio sender, @Nullable Radio receiver, Transmission packet) {
    Duty own = null;
    Duty altered = null;
    Duty upstream = null;
    boolean handed = false;
    Duty duty = newestByKey.get(Packet.key(packet));
    for (int left = MOST_CANDIDATES; duty != null && left > 0; duty = duty.older, left--) {
      if (own != null && own.handed.timeNanos - duty.handed.timeNanos > Duplicates.SKEW) {
        break;
      }
      if (duty.handed.hopLimit < packet.hopLimit) {
        continue;
      }
      boolean open = duty.fate != Fate.SENT;
      if (duty.relay != sender) {
        boolean further =
            open && duty.fate != Fate.TUNNELLED && duty.handed.hopLimit > packet.hopLimit;
        upstream = upstream == null && further && duty.handed.sameContent(packet) ? duty : upstream;
      } else if (duty.handed.sameContent(packet)) {
        handed = true;
        if (open && (own == null || own.handed.mayBeCopyOf(duty.handed))) {
          own = own == null ? duty : own;
          close(duty, Fate.SENT, receiver, packet);
        }
      } else if (altered == null
          && duty.fate == Fate.LOST
          && duty.handed.sameFlow(packet)
          && duty.handed.hopLimit - packet.hopLimit <= 1) {
        altered = duty;
      }
    }
    if (handed) {
      return true;
    }
    boolean stray = !sender.has(packet.source);
    if (!stray && upstream == null && altered == null) {
      return false;
    }
    var copy = new Packet(packet);
    if (stray) {
      strays.add(sender, copy);
    }
    if (upstream != null && upstream.upstream != sender) {
      reappeared(upstream, sender, copy);
    } else if (altered != null) {
      close(altered, Fate.ALTERED, receiver, packet);
      altered.sequel = copy;
      return true;
    }
    return false;
  }

  private static void close(Duty duty, Fate fate, @Nullable Radio nextHop, Transmission packet) {
    Radio relay = duty.relay;
    duty.fate = fate;
    duty.nextHop = nextHop;
    duty.routedNanos = Math.max(duty.lane.offeredNanos, duty.destination.requestedNanos);
    long since = duty.handed.timeNanos;
    duty.delayNanos = Math.max(0, packet.timeNanos - since);
    if (packet.timeNanos - since > relay.pace.longDelay
        || relay.packetsSent - duty.queuedAt >= LONG_QUEUE) {
      relay.congestion.add(since - CONGESTION_MARGIN, packet.timeNanos + CONGESTION_MARGIN);
    }
  }

  /** Whether the relay sent it over the air is decided once we know what we missed of the relay. */
  private static void reappeared(Duty duty, Radio outlet, Packet sequel) {
    duty.fate = Fate.TUNNELLED;
    duty.nextHop = outlet;
    duty.sequel = sequel;
  }
}
