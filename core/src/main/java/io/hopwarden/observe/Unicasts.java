package io.hopwarden.observe;

import static io.hopwarden.protocol.Time.MILLISECOND;
import static io.hopwarden.protocol.Time.NEVER;

import io.hopwarden.protocol.Transmission;
import org.jspecify.annotations.Nullable;

/** Pairs one radio's frames with the acknowledgements to it, which do not name their sender. */
final class Unicasts {
  /** The longest frame at 1 Mb/s, since a sender stamps the start of a frame. */
  static final long ACK_DELAY = 20 * MILLISECOND;

  /** When a frame last went unacknowledged. */
  long failedNanos = NEVER;

  private long latestNanos = NEVER;
  private boolean awaited;
  private @Nullable Duty duty;
  private @Nullable Runnable then;

  /** It began a new frame, and so has given up on the last. */
  void began(boolean unicast, long now) {
    failedNanos = awaited ? now : failedNanos;
    awaited = unicast;
    then = null;
  }

  /** We heard a frame or a repeat of it, which hands over this duty. */
  void heard(boolean unicast, @Nullable Duty handedOver, long timeNanos) {
    latestNanos = unicast ? timeNanos : NEVER;
    duty = handedOver;
  }

  void whenAcknowledged(Runnable action) {
    then = action;
  }

  /** Returns whether we had heard the frame that this acknowledges. */
  boolean acknowledged(long timeNanos) {
    if (timeNanos - latestNanos >= ACK_DELAY) {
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
