package io.hopwarden.cli;

import io.hopwarden.classifier.Progress;
import io.hopwarden.report.Text;
import java.util.concurrent.TimeUnit;

/** One line that is redrawn as work goes on, and erased when it ends. */
final class ProgressBar implements Progress, AutoCloseable {
  private static final int WIDTH = 20;
  private static final int MAX_TASK = 44;
  private static final long PAUSE_NANOS = TimeUnit.MILLISECONDS.toNanos(100);

  private final Terminal terminal;
  private long drawnAt = System.nanoTime();
  private String drawnTask = "";

  ProgressBar(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public synchronized void report(String task, int done, int total) {
    long now = System.nanoTime();
    if (!task.equals(drawnTask) || now - drawnAt > PAUSE_NANOS) {
      drawnAt = now;
      drawnTask = task;
      int filled = (int) ((long) WIDTH * done / total);
      String name = Text.printable(task);
      String bar = "[" + "#".repeat(filled) + "-".repeat(WIDTH - filled) + "] ";
      terminal.status(
          bar
              + name.substring(0, Math.min(name.length(), MAX_TASK))
              + (total > 1 ? " " + done + "/" + total : ""));
    }
  }

  @Override
  public void close() {
    terminal.status("");
  }
}
