package io.hopwarden.input;

import io.hopwarden.protocol.Transmission;
import io.hopwarden.protocol.TransmissionSink;
import java.util.concurrent.CancellationException;
import java.util.concurrent.Semaphore;
import org.jspecify.annotations.Nullable;

/**
 * Carries what one thread tells a sink to one other thread, through a ring of batches. The reader
 * may start on a batch that is still being filled, so a trickle takes no more room than a flood.
 */
final class Handoff implements TransmissionSink {
  private final @Nullable Batch[] ring;
  private final Semaphore room;
  private final Runnable onFlush;
  private volatile long published;

  private Batch filling = new Batch();
  private int fillingAt;
  private long written;

  private final Reader reader = new Reader();

  Handoff(int batches, Runnable onFlush) {
    ring = new Batch[batches];
    ring[0] = filling;
    room = new Semaphore(batches - 1);
    this.onFlush = onFlush;
  }

  Reader reader() {
    return reader;
  }

  /** Waits for room, and throws {@link CancellationException} if interrupted meanwhile. */
  @Override
  public void accept(Transmission transmission) {
    next().accept(transmission);
  }

  @Override
  public void advanceTo(long timeNanos) {
    next().advanceTo(timeNanos);
  }

  @Override
  public void interrupt() {
    next().interrupt();
  }

  /** Shows the reader all that has been written. */
  void flush() {
    published = written;
    onFlush.run();
  }

  /** How many batches can be begun without waiting. */
  int room() {
    return room.availablePermits();
  }

  /** How many events have been written. */
  long written() {
    return written;
  }

  private Batch next() {
    if (filling.full()) {
      flush();
      try {
        room.acquire();
      } catch (InterruptedException e) {
        Thread.currentThread().interrupt();
        throw new CancellationException();
      }
      filling.sealed = filling.size();
      fillingAt = (fillingAt + 1) % ring.length;
      filling = batch(fillingAt);
      filling.clear();
    }
    written++;
    return filling;
  }

  private Batch batch(int index) {
    Batch batch = ring[index];
    if (batch == null) {
      batch = new Batch();
      ring[index] = batch;
    }
    return batch;
  }

  /** The other thread's end, which never waits. */
  final class Reader {
    private Batch batch = filling;
    private int batchAt;
    private int index;
    private long read;
    private long available;

    /** Whether an event is at hand. */
    boolean ready() {
      if (read == available) {
        available = published;
        if (read == available) {
          return false;
        }
      }
      if (index == batch.sealed) {
        batchAt = (batchAt + 1) % ring.length;
        batch = batch(batchAt);
        index = 0;
        room.release();
      }
      return true;
    }

    /** Tells a sink all that is at hand. If the sink throws, the rest of that batch is lost. */
    void drain(TransmissionSink sink) {
      while (ready()) {
        int from = index;
        int sealed = batch.sealed;
        index = (int) Math.min(from + available - read, sealed < 0 ? Integer.MAX_VALUE : sealed);
        read += index - from;
        batch.play(sink, from, index);
      }
    }

    Batch.Event event() {
      return batch.event(index);
    }

    Transmission slot() {
      return batch.slot(index);
    }

    void pop() {
      index++;
      read++;
    }

    /** How many events have been popped. */
    long read() {
      return read;
    }
  }
}
