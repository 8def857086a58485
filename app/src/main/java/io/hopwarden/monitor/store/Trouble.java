package io.hopwarden.monitor.store;

import io.hopwarden.capture.InputException;
import io.hopwarden.protocol.Time;
import java.nio.file.Path;
import java.util.function.Consumer;

/** Says once that a store cannot be written, and once that it can again. */
final class Trouble {
  /** On a disk that is nearly full, writes fail and succeed by turns. */
  private static final long CALM_NANOS = 2 * Time.SECOND;

  private final Path file;
  private Consumer<String> notes;
  private boolean told;
  private long latestNanos;

  Trouble(Path file, Consumer<String> notes) {
    this.file = file;
    this.notes = notes;
  }

  synchronized void tellThrough(Consumer<String> others) {
    notes = others;
  }

  synchronized void tell(String line) {
    notes.accept(line);
  }

  synchronized void began(InputException failure) {
    latestNanos = System.nanoTime();
    if (!told) {
      told = true;
      tell(failure.getMessage() + "; detection goes on, and alerts are stored once that is mended");
    }
  }

  synchronized void absent() {
    if (System.nanoTime() - latestNanos > CALM_NANOS) {
      ended();
    }
  }

  synchronized void ended() {
    if (told) {
      told = false;
      tell(file + ": is being written again, with the alerts that had to wait");
    }
  }
}
