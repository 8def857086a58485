package io.hopwarden.input;

import static io.hopwarden.protocol.Time.MILLISECOND;
import static io.hopwarden.protocol.Time.NEVER;

import io.hopwarden.protocol.Transmission;
import io.hopwarden.protocol.TransmissionSink;

/**
 * Keeps a live run's time, and its blind stretches. Frames heard in one are still passed on, so
 * that a flood which overloads us is seen, but the record breaks too often for anything to be
 * missed in it.
 */
final class Timeline implements TransmissionSink {
  /** Half the shortest time that a relay is given to send a packet on. */
  static final long BREAK_EVERY = 500 * MILLISECOND;

  private final TransmissionSink sink;
  private long nowNanos = NEVER;
  private long blindUntilNanos = NEVER;
  private long brokenNanos;

  Timeline(TransmissionSink sink) {
    this.sink = sink;
  }

  long nowNanos() {
    return nowNanos;
  }

  /** Says that frames may be missing anywhere from now until this time. */
  void blindUntil(long timeNanos) {
    blindUntilNanos = Math.max(blindUntilNanos, timeNanos);
    brokenNanos = NEVER;
  }

  @Override
  public void accept(Transmission heard) {
    reach(heard.timeNanos);
    sink.accept(heard);
  }

  @Override
  public void advanceTo(long timeNanos) {
    reach(timeNanos);
    sink.advanceTo(timeNanos);
  }

  @Override
  public void interrupt() {
    sink.interrupt();
  }

  private void reach(long timeNanos) {
    nowNanos = Math.max(nowNanos, timeNanos);
    if (blindUntilNanos != NEVER) {
      boolean over = nowNanos > blindUntilNanos;
      if (over || nowNanos - brokenNanos >= BREAK_EVERY) {
        sink.interrupt();
        brokenNanos = timeNanos;
      }
      blindUntilNanos = over ? NEVER : blindUntilNanos;
    }
  }
}
