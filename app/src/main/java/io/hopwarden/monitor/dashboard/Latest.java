package io.hopwarden.monitor.dashboard;

import static io.hopwarden.protocol.Time.SECOND;
import static java.util.concurrent.TimeUnit.NANOSECONDS;

import io.hopwarden.view.Snapshot;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Passes snapshots from the loop, which never waits, to requests. None is made unless asked for.
 */
final class Latest {
  private static final long PATIENCE = 6 * SECOND;

  /** However many ask, the loop spends at most a tenth of its time on them. */
  private static final int REST_PER_WORK = 9;

  private final AtomicReference<@Nullable CompletableFuture<Optional<Snapshot>>> awaited =
      new AtomicReference<>();

  private long restedNanos = System.nanoTime();

  /** For a request's thread. Empty if the loop did not come round in time. */
  Optional<Snapshot> await() {
    var mine = new CompletableFuture<Optional<Snapshot>>();
    CompletableFuture<Optional<Snapshot>> other = awaited.compareAndExchange(null, mine);
    return (other == null ? mine : other)
        .copy()
        .completeOnTimeout(Optional.empty(), PATIENCE, NANOSECONDS)
        .join();
  }

  /** For the loop's thread. */
  void offer(Supplier<Snapshot> snapshot) {
    long began = System.nanoTime();
    CompletableFuture<Optional<Snapshot>> waiting =
        began - restedNanos < 0 ? null : awaited.getAndSet(null);
    if (waiting != null) {
      waiting.complete(Optional.of(snapshot.get()));
      long ended = System.nanoTime();
      restedNanos = ended + Math.min(PATIENCE / 2, REST_PER_WORK * (ended - began));
    }
  }
}
