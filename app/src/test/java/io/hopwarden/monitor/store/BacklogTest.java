package io.hopwarden.monitor.store;

import static java.util.Collections.nCopies;
import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;

import io.hopwarden.features.Window;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;

class BacklogTest {
  private static final List<WindowRows.Row> PERIOD =
      nCopies(
          Backlog.BATCH,
          new WindowRows.Row("a", new Window.Period(0, 0, 1), 0, 0, 1, new double[0]));
  private static final int TO_FILL = Backlog.MOST_WINDOWS / Backlog.BATCH;

  private final Backlog backlog = new Backlog();

  /** Returns once the period after a full backlog waits for room, or has failed to. */
  private CompletableFuture<Void> overfill() {
    nCopies(TO_FILL, PERIOD).forEach(backlog::add);
    var added = new CompletableFuture<Void>();
    var loop =
        new Thread(
            () -> {
              backlog.add(PERIOD);
              added.complete(null);
            });
    loop.start();
    while (loop.isAlive() && loop.getState() != Thread.State.TIMED_WAITING) {
      Thread.onSpinWait();
    }
    assertThat(added).isNotDone();
    return added;
  }

  private int drain() {
    int written = 0;
    for (int count; (count = backlog.windows().size()) > 0; written += count) {
      backlog.committed(0, count);
    }
    return written;
  }

  @Test
  void windowsWaitForAHealthyStore() throws Exception {
    CompletableFuture<Void> added = overfill();

    backlog.committed(0, Backlog.BATCH);
    added.get(10, SECONDS);

    assertThat(drain()).isEqualTo(Backlog.MOST_WINDOWS);
    assertThat(backlog.unsavedWindows()).isZero();
  }

  @Test
  void aFailingStoreHoldsNothingUp() throws Exception {
    CompletableFuture<Void> added = overfill();

    backlog.failing(true);
    added.get(10, SECONDS);

    assertThat(drain()).isEqualTo(Backlog.MOST_WINDOWS);
    assertThat(backlog.unsavedWindows()).isEqualTo(Backlog.BATCH);
  }
}
