package io.hopwarden.monitor.store;

import io.hopwarden.detect.NodeReport;
import io.hopwarden.protocol.Time;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;

/**
 * What the loop has handed over and the scribe has yet to write. A row leaves only once it is
 * committed. Windows wait for room while the store is healthy, which holds back a replay; an
 * interface makes too few for that. Otherwise rows past a limit are counted and dropped.
 */
final class Backlog {
  /** An alert or a decision, which goes before all windows. */
  interface Entry {
    void write(Database database, long nowSeconds) throws SQLException;
  }

  /** At these limits each queue takes some 20 MB of heap. */
  private static final int MOST_ENTRIES = 2000;

  static final int MOST_WINDOWS = 50_000;

  /** A store that commits nothing for so long is failing, though it has not said so. */
  private static final Duration ROOM_WAIT = Duration.ofSeconds(15);

  /** One transaction of as many windows holds up an alert for some milliseconds. */
  static final int BATCH = 2000;

  private final Deque<Entry> entries = new ArrayDeque<>();
  private final Deque<WindowRows.Row> windows = new ArrayDeque<>();
  private long lostEntries;
  private long lostWindows;
  private boolean failing;
  private boolean closed;

  /** The latest of each replaces the one before. */
  volatile List<NodeReport> nodes = List.of();

  volatile long latestNanos = Time.NEVER;

  synchronized void add(Entry entry) {
    if (entries.size() < MOST_ENTRIES) {
      entries.add(entry);
      notifyAll();
    } else {
      lostEntries++;
    }
  }

  synchronized void add(List<WindowRows.Row> period) {
    BooleanSupplier fits = () -> windows.size() + period.size() <= MOST_WINDOWS;
    if (!await(() -> failing || fits.getAsBoolean(), ROOM_WAIT)) {
      failing = true;
    }
    if (!fits.getAsBoolean()) {
      lostWindows += period.size();
    } else if (windows.addAll(period) && windows.size() >= BATCH) {
      notifyAll();
    }
  }

  synchronized List<Entry> entries() {
    return List.copyOf(entries);
  }

  synchronized List<WindowRows.Row> windows() {
    return windows.stream().limit(BATCH).toList();
  }

  synchronized boolean hasBatch() {
    return windows.size() >= BATCH;
  }

  synchronized void committed(int entryCount, int windowCount) {
    for (int i = 0; i < entryCount; i++) {
      entries.remove();
    }
    for (int i = 0; i < windowCount; i++) {
      windows.remove();
    }
    notifyAll();
  }

  synchronized void failing(boolean now) {
    failing = now;
    notifyAll();
  }

  synchronized boolean failing() {
    return failing;
  }

  synchronized void close() {
    closed = true;
    notifyAll();
  }

  synchronized boolean closed() {
    return closed;
  }

  /** Returns false if the time ran out before every entry was committed or a failure was known. */
  synchronized boolean awaitCommit(Duration most) {
    return await(() -> entries.isEmpty() || failing, most);
  }

  synchronized void awaitWork(Duration most) {
    await(() -> closed || (!failing && (!entries.isEmpty() || hasBatch())), most);
  }

  private boolean await(BooleanSupplier condition, Duration most) {
    long deadline = System.nanoTime() + most.toNanos();
    try {
      while (!condition.getAsBoolean() && System.nanoTime() - deadline < 0) {
        TimeUnit.NANOSECONDS.timedWait(this, deadline - System.nanoTime());
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
    return condition.getAsBoolean();
  }

  synchronized long unsavedEntries() {
    return lostEntries + entries.size();
  }

  synchronized long unsavedWindows() {
    return lostWindows + windows.size();
  }
}
