package io.hopwarden.observe;

import static io.hopwarden.protocol.Time.NEVER;
import static io.hopwarden.protocol.Time.SECOND;
import static io.hopwarden.protocol.Transmission.UNKNOWN;

import io.hopwarden.protocol.Transmission;
import java.util.BitSet;
import java.util.Map;

/** When we may have missed what one radio sent, going by the numbers on what we did hear. */
final class Hearing {
  /** A frame this far behind is a late copy; further back, the counter has started again. */
  private static final int LATE = 32;

  /** Aligned sniffers put a frame behind this many later ones at most. */
  private static final int OVERTAKEN = 2;

  /** A jump beyond this is another counter, or says nothing of how much was missed. */
  private static final int PLAUSIBLE_JUMP = 64;

  /** Enough to hide a lookup whose failure is remembered: four queries, at most a second apart. */
  private static final long LONG_GAP = 2 * SECOND;

  private static final int LONG_GAP_FRAMES = 4;
  private static final long UNDECLARED_SILENCE = 3 * SECOND;
  private static final double FEW_MISSED = 0.05;
  private static final int BROADCAST_BITS = 16;
  private static final int MOST_COUNTERS = 256;

  /** The last number that one counter gave. */
  private static final class Counter {
    int last = UNKNOWN;
    long timeNanos = NEVER;

    int stepTo(int number, int bits) {
      return last == UNKNOWN ? Integer.MAX_VALUE : (number - last + LATE & (1 << bits) - 1) - LATE;
    }
  }

  final Spans gaps = new Spans();
  final Share missed = new Share(400);
  final Partners partners = new Partners();
  long frames;
  long missedFrames;

  long lastNanos = NEVER;

  /** The end of the latest stretch in which it may have done much that we don't know of. */
  long deafUntilNanos = NEVER;

  long helloIntervalNanos;

  /** Whether it sends or is sent QoS data, all of which could pass us by without leaving a gap. */
  boolean countsPerReceiver;

  /** Some drivers number management frames and data apart. */
  private Counter shared = new Counter();

  private Counter spare = new Counter();
  private final Counter broadcasts = new Counter();
  private final Map<Long, Counter> perReceiver = new Capped<>(MOST_COUNTERS);
  private boolean counting;
  private int lastPacket = UNKNOWN;
  private long disorderNanos = NEVER;

  /** The latest run of gaps that are less than a second apart. */
  private long patchySinceNanos = NEVER;

  private long patchyLost;

  /** On 802.15.4, the numbers that were skipped lately and may yet come, and since when. */
  private final BitSet awaited = new BitSet(0);

  private long awaitedSinceNanos = NEVER;
  private long skippedNanos = NEVER;

  /** How many of them its latest frame skipped. */
  private int justSkipped;

  /** Whether one counter numbers all that it sends, so that no frame is missed unnoticed. */
  boolean exact() {
    return counting && !countsPerReceiver;
  }

  /** Whether its frames carry MAC sequence numbers, as only a capture off the air shows them. */
  boolean numbered() {
    return counting || countsPerReceiver;
  }

  /** Whether a gap may yet be closed by frames that were overtaken. */
  boolean awaitsFrames() {
    return !awaited.isEmpty();
  }

  /**
   * The share of its frames that were missed lately, without those that have had no time to come.
   */
  double overdueShare() {
    return Math.max(0, missed.events() - justSkipped) / Math.max(1, missed.trials());
  }

  /** Whether we have been missing next to nothing of it. */
  boolean good(long now) {
    return exact()
        && missed.value() < FEW_MISSED
        && now - lastNanos < UNDECLARED_SILENCE
        && now - gaps.end() > UNDECLARED_SILENCE;
  }

  /** Whether an address lookup may have failed unheard, recently enough to be remembered. */
  boolean mayHideLookup(long now) {
    return now - deafUntilNanos < Lookups.FAILURE_HOLD;
  }

  /** Whether its packets were reaching us out of order, as when one sniffer's clock has stepped. */
  boolean disordered(long timeNanos) {
    return timeNanos - disorderNanos < UNDECLARED_SILENCE;
  }

  void heard(Transmission heard, long now) {
    if (frames++ == 0) {

      // A counter that is still at its start shows that there was no earlier traffic.
      deafUntilNanos = heard.sequence >= 0 && heard.sequence < LONG_GAP_FRAMES ? NEVER : now;
      gaps.add(NEVER, now);
    } else if (!exact() && now - lastNanos > Math.max(UNDECLARED_SILENCE, 2 * helloIntervalNanos)) {
      lose(lastNanos, now, LONG_GAP_FRAMES);
    }
    // A QoS frame without data may bear any number.
    if (heard.sequence != UNKNOWN
        && (heard.sequenceCounter == 0 || heard.kind != Transmission.Kind.OTHER)) {
      countsPerReceiver |= heard.sequenceCounter != 0;
      if (heard.kind == Transmission.Kind.PACKET && heard.sequenceCounter == 0) {
        int step =
            (heard.sequence - lastPacket)
                << (Integer.SIZE - heard.sequenceBits)
                >> (Integer.SIZE - heard.sequenceBits);
        disorderNanos = lastPacket != UNKNOWN && step < -OVERTAKEN ? now : disorderNanos;
        lastPacket = heard.sequence;
      }
      if (!heard.lowPower() || !arrivesLate(heard.sequence, now)) {
        Counter counter = counterOf(heard);
        counting |= counter == shared && counter.stepTo(heard.sequence, heard.sequenceBits) == 1;
        count(counter, heard.sequence, heard.sequenceBits, now);
      }
    }
    lastNanos = now;
  }

  /** Takes the number of a routing broadcast, for links that number nothing themselves. */
  void counted(int number, long now) {
    if (!counting) {
      count(broadcasts, number, BROADCAST_BITS, now);
    }
  }

  /** A mote numbers its frames as it queues them, and has a queue for each neighbour. */
  private boolean arrivesLate(int number, long now) {
    if (now - skippedNanos > Pace.SLOW.forwarding) {
      awaited.clear();
    }
    int step = shared.stepTo(number, Byte.SIZE);
    justSkipped = 0;
    if (step < 0 && awaited.get(number)) {
      awaited.clear(number);
      missed.add(-Math.min(1, missed.events()), 0);
      missedFrames--;
      if (awaited.isEmpty()) {
        gaps.cut(awaitedSinceNanos);
      }
      return true;
    }
    if (step < 0 || step > LATE || !counting) {
      awaitedSinceNanos = Long.MAX_VALUE; // what is lost here is never made good
    } else if (step > 1) {
      awaitedSinceNanos = awaited.isEmpty() ? shared.timeNanos : awaitedSinceNanos;
      skippedNanos = now;
      justSkipped = step - 1;
      for (int back = 1; back < step; back++) {
        awaited.set((number - back) & 0xff);
      }
    }
    return false;
  }

  private Counter counterOf(Transmission heard) {
    if (heard.sequenceCounter != 0) {
      long key = heard.receiver.low() << Byte.SIZE | heard.sequenceCounter;
      return perReceiver.computeIfAbsent(key, unused -> new Counter());
    }
    int step = shared.stepTo(heard.sequence, heard.sequenceBits);
    int spareStep = spare.stepTo(heard.sequence, heard.sequenceBits);
    if (step > PLAUSIBLE_JUMP || (spareStep == 1 && step != 1)) {
      Counter other = spare;
      spare = shared;
      shared = other;
      if (spareStep > PLAUSIBLE_JUMP) {
        shared.last = UNKNOWN;
        shared.timeNanos = spare.timeNanos;
      }
    }
    return shared;
  }

  private void count(Counter counter, int number, int bits, long now) {
    int step = counter.stepTo(number, bits);
    if (step == 0 || (step < 0 && now - counter.timeNanos < SECOND)) {
      return;
    }
    int lost = step < 0 || step > PLAUSIBLE_JUMP ? PLAUSIBLE_JUMP : step - 1;
    if (counter.timeNanos != NEVER) {
      missed.add(lost, lost + 1);
      missedFrames += step < 0 ? 0 : lost;
      if (lost > 0) {
        lose(counter.timeNanos, now, lost);
      }
    }
    counter.last = number;
    counter.timeNanos = now;
  }

  private void lose(long from, long to, int lost) {
    if (from - gaps.end() > SECOND) {
      patchySinceNanos = from;
      patchyLost = 0;
    }
    gaps.add(from, to);
    patchyLost += lost;
    if (patchyLost >= LONG_GAP_FRAMES && to - patchySinceNanos >= LONG_GAP) {
      deafUntilNanos = to;
    }
  }
}
