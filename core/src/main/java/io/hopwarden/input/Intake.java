package io.hopwarden.input;

import static io.hopwarden.protocol.Time.MILLISECOND;
import static io.hopwarden.protocol.Time.NEVER;
import static io.hopwarden.protocol.Time.SECOND;

import io.hopwarden.protocol.Transmission;
import io.hopwarden.protocol.TransmissionSink;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * Queues one source's transmissions for the run's thread, and tells it how far the source has got.
 * A pipe waits for room. An interface cannot be made to wait, so its frames are dropped and
 * counted.
 */
final class Intake implements TransmissionSink {
  /** A capture program that takes longer to deliver a frame may have let its buffer overflow. */
  static final long LATE = SECOND;

  /**
   * How far a source has got.
   *
   * @param events how many it has queued
   * @param timeNanos what its clock showed when the latest arrived
   * @param arrivedNanos when that was, by {@link System#nanoTime}
   */
  record Progress(long events, long timeNanos, long arrivedNanos) {}

  final Handoff handoff;
  volatile Progress progress;

  /** How many transmissions found no room. Only the source's thread writes it. */
  volatile long overflow;

  /** Whether an interface's frames have come {@link #LATE}. The run's thread clears it. */
  volatile boolean late;

  /** Set before the source is read, if there are others to align it with. */
  LiveAlignment.@Nullable Witness witness;

  private final boolean local;
  private final Runnable onFlush;
  private final Thread player = Thread.currentThread();
  private long dropped;
  private boolean broken;
  private long timeNanos = NEVER;
  private long stampNanos;
  private long oldestStampNanos = Long.MAX_VALUE;

  Intake(int batches, boolean local, Runnable onFlush) {
    this.local = local;
    this.onFlush = onFlush;
    handoff = new Handoff(batches, this::flushed);
    progress = new Progress(0, local ? wallNanos() : NEVER, System.nanoTime());
  }

  @Override
  public void accept(Transmission heard) {
    timeNanos = heard.timeNanos;
    stampNanos = heard.frame.stampNanos;
    oldestStampNanos = Math.min(oldestStampNanos, stampNanos);
    if (witness != null) {
      witness.heard(heard);
    }
    if (hasRoom()) {
      handoff.accept(heard);
    } else {
      dropped++;
    }
  }

  @Override
  public void advanceTo(long timeNanos) {
    if (hasRoom()) {
      handoff.advanceTo(timeNanos);
    }
  }

  @Override
  public void interrupt() {
    if (witness != null) {
      witness.restart();
    }
    if (hasRoom()) {
      handoff.interrupt();
    }
  }

  private boolean hasRoom() {
    if (local && handoff.room() == 0) {
      broken = true;
      return false;
    }
    if (broken) {
      broken = false;
      handoff.interrupt();
    }
    return true;
  }

  private void flushed() {
    onFlush.run();
    overflow = dropped;
    if (oldestStampNanos != Long.MAX_VALUE) {
      long wall = wallNanos();
      if (local && wall - oldestStampNanos > LATE) {
        late = true;
      }
      oldestStampNanos = Long.MAX_VALUE;
      long shown = local ? timeNanos + wall - stampNanos : timeNanos;
      progress = new Progress(handoff.written(), shown, System.nanoTime());
    }
    LockSupport.unpark(player);
  }

  private static long wallNanos() {
    return System.currentTimeMillis() * MILLISECOND;
  }
}
