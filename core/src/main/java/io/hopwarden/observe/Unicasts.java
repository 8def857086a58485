package io.hopwarden.observe;

import static io.hopwarden.protocol.Time.MILLISECOND;
import static io.hopwarden.protocol.Time.NEVER;

import io.hopwarden.protocol.Transmission;
import org.jspecify.annotations.Nullable;

/** Pairs one radio's frames with the acknowledgements to it, which do not name their sender. */
final class Unicasts {
  /** The longest frame at 1 Mb/s, since a sender stamps the start of a frame. */
  static final long ACK_DELAY = 20 * MILLISECOND;

  /** An ACK that bears the frame's number may be stamped by a host at the end of a serial line. */
  private static final long NUMBERED_ACK_DELAY = 100 * MILLISECOND;

  /** When a frame last went unacknowledged. */
  long failedNanos = NEVER;

  private long latestNanos = NEVER;
  private int latestSequence;
  private boolean awaited;
  private @Nullable Duty duty;
  private @Nullable Runnable then;

  /** It began a new frame, and so has given up on the last. Returns whether that had failed. */
  boolean began(boolean unicast, long now) {
    boolean failed = awaited;
    failedNanos = failed ? now : failedNanos;
    awaited = unicast;
    then = null;
    return failed;
  }

  /** We heard a frame or a repeat of it, which hands over this duty. */
  void heard(boolean unicast, @Nullable Duty handedOver, long timeNanos, int sequence) {
    latestSequence = sequence;
    latestNanos = unicast ? timeNanos : NEVER;
    duty = handedOver;
  }

  void whenAcknowledged(Runnable action) {
    then = action;
  }

  /** Returns whether we had heard the frame that this acknowledges. */
  boolean acknowledged(Transmission ack) {
    boolean numbered = ack.sequence != Transmission.UNKNOWN;
    if (ack.timeNanos - latestNanos >= (numbered ? NUMBERED_ACK_DELAY : ACK_DELAY)
        || (numbered && ack.sequence != latestSequence)) {
      return false;
    }
    if (awaited && then != null) {
      then.run();
    }
    awaited = false;
    if (duty != null) {
      duty.receipt = Transmission.Receipt.YES;
    }
    return true;
  }
}
