package io.hopwarden.sim.radio;

import io.hopwarden.protocol.Time;
import io.hopwarden.sim.event.Dice;

/**
 * The backoff counter of the DCF. Slots are counted off in arrears, so that they need no events.
 */
final class Backoff {
  private static final int CW_MAX = 1023;

  private final long slotNanos;
  private final int cwMin;
  private final Dice dice;
  private int slots;
  private long countFromNanos;
  private long committedNanos = Time.NEVER;

  Backoff(long slotNanos, int cwMin, Dice dice) {
    this.slotNanos = slotNanos;
    this.cwMin = cwMin;
    this.dice = dice;
  }

  /** When the station may send, unless the medium turns busy first. */
  long accessNanos() {
    return committedNanos != Time.NEVER ? committedNanos : countFromNanos + slots * slotNanos;
  }

  /** A frame begins. A station that is about to send does not notice it in time. */
  void commitIfDue(long now) {
    if (accessNanos() <= now + Radio.DETECTION_NANOS) {
      committedNanos = accessNanos();
    }
  }

  /** Stops the count from now until then. */
  void freeze(long now, long untilNanos) {
    if (slots > 0 && now > countFromNanos) {
      slots = (int) Math.max(0, slots - (now - countFromNanos) / slotNanos);
    }
    countFromNanos = Math.max(countFromNanos, untilNanos);
  }

  /** A frame that finds the medium busy, and no count running, must draw one. */
  void arrive(long now) {
    if (slots == 0 && now < countFromNanos) {
      draw(now, 0);
    }
  }

  /** The station has taken its turn, or let it pass. */
  void release() {
    committedNanos = Time.NEVER;
  }

  void draw(long now, int retries) {
    slots = dice.below(Math.min(CW_MAX + 1, (cwMin + 1) << Math.min(retries, Byte.SIZE)));
    countFromNanos = Math.max(countFromNanos, now);
  }
}
