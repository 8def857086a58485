package io.hopwarden.input;

import io.hopwarden.protocol.Transmission;
import io.hopwarden.protocol.TransmissionSink;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.LongPredicate;
import org.jspecify.annotations.Nullable;

/**
 * Moves a sink to a thread of its own once a run has proved long, so that reading and judging
 * overlap. The sink is told the same either way, and has been told all when this is closed. What it
 * throws comes out of a later call.
 */
public final class Sidecar implements TransmissionSink, AutoCloseable {
  /** Until then the JIT compiler has better use for a spare core. */
  private static final long WARM_UP_NANOS = 600_000_000;

  /** A run that takes less for a transmission would spend more on copying them than it gained. */
  private static final long BRISK_NANOS = 300;

  private static final int BATCHES = 8;

  /** How many transmissions pass between looks at the clock, and at how the sink has fared. */
  private static final int STRIDE = 4096;

  /** In this process, which may have a run on every core already. */
  private static final AtomicInteger RUNS = new AtomicInteger();

  private final TransmissionSink sink;
  private final LongPredicate due;
  private final Semaphore flushes = new Semaphore(0);
  private CompletableFuture<Void> served = CompletableFuture.completedFuture(null);
  private @Nullable Handoff handoff;
  private TransmissionSink next;
  private long transmissions;
  private boolean reported;
  private volatile boolean closed;
  private volatile @Nullable Throwable failure;

  /** It moves once {@code due} holds for the number of transmissions so far. */
  Sidecar(TransmissionSink sink, LongPredicate due) {
    this.sink = next = sink;
    this.due = due;
    RUNS.incrementAndGet();
  }

  /** Moves the sink if the run is long and slow enough, and a core is spare. */
  public static Sidecar whenWorthwhile(TransmissionSink sink) {
    long start = System.nanoTime();
    int cores = Runtime.getRuntime().availableProcessors();
    return new Sidecar(
        sink,
        told ->
            System.nanoTime() - start > WARM_UP_NANOS + told * BRISK_NANOS
                && 2 * RUNS.get() <= cores);
  }

  @Override
  public void accept(Transmission transmission) {
    if (++transmissions % STRIDE == 0) {
      look();
    }
    next.accept(transmission);
  }

  @Override
  public void advanceTo(long timeNanos) {
    next.advanceTo(timeNanos);
  }

  @Override
  public void interrupt() {
    next.interrupt();
  }

  @Override
  public void close() {
    RUNS.decrementAndGet();
    if (handoff != null) {
      handoff.flush();
      closed = true;
      flushes.release();
      served.join();
      report();
    }
  }

  private void look() {
    report();
    if (handoff == null && due.test(transmissions)) {
      var ring = new Handoff(BATCHES, flushes::release);
      served =
          CompletableFuture.runAsync(
              () -> serve(ring.reader()), task -> new Thread(task, "judging").start());
      next = handoff = ring;
    }
  }

  /** After a failure it goes on making room, so that the writer never waits in vain. */
  private void serve(Handoff.Reader events) {
    for (boolean last = false; !last; ) {
      flushes.acquireUninterruptibly();
      last = closed;
      try {
        if (failure == null) {
          events.drain(sink);
        }
      } catch (RuntimeException | Error e) {
        failure = e;
      }
      while (failure != null && events.ready()) {
        events.pop();
      }
    }
  }

  private void report() {
    Throwable thrown = failure;
    if (thrown != null && !reported) {
      reported = true;
      if (thrown instanceof Error error) {
        throw error;
      }
      throw (RuntimeException) thrown;
    }
  }
}
