package io.hopwarden.features;

import io.hopwarden.capture.InputException;
import java.io.Closeable;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.IntConsumer;

/** The rows of many runs. Runs are read on all cores, and their rows wait in temporary files. */
public final class Extraction implements Closeable {
  /**
   * One row with its names. Text that is unknown or does not apply is empty.
   *
   * @param timeNanos when its window ended, or its message was sent
   */
  @SuppressWarnings("ArrayRecordComponent")
  public record Line(
      String run,
      String node,
      String ip,
      String receiver,
      long window,
      long timeNanos,
      double[] values,
      String label) {}

  /** Takes lines. */
  @FunctionalInterface
  public interface Reader {
    void accept(Line line) throws IOException;
  }

  private final List<Capture> runs;
  private final View view;
  private final List<Spool> spools = new ArrayList<>();
  private final List<Path> files = new ArrayList<>();

  public Extraction(List<Capture> runs, View view) {
    this.runs = runs;
    this.view = view;
  }

  /** Reads every run, and says how many are done. The first that fails, in order, stops all. */
  public void read(Windowing windowing, IntConsumer progress) throws IOException {
    ExecutorService pool = Executors.newFixedThreadPool(Runtime.getRuntime().availableProcessors());
    try {
      var pending = new ArrayList<Future<Spool>>();
      for (Capture run : runs) {
        var spool = new Spool(run, view, temporary());
        pending.add(pool.submit(() -> spool.fill(windowing)));
      }
      for (Future<Spool> spool : pending) {
        progress.accept(spools.size());
        spools.add(await(spool, runs.get(spools.size())));
      }
    } finally {
      pool.shutdownNow();
    }
  }

  private Path temporary() throws InputException {
    try {
      Path file = Files.createTempFile("hopwarden-", ".rows");
      file.toFile().deleteOnExit();
      files.add(file);
      return file;
    } catch (IOException e) {
      throw InputException.of(System.getProperty("java.io.tmpdir"), e);
    }
  }

  private Spool await(Future<Spool> spool, Capture run) throws IOException {
    try {
      return spool.get();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new InterruptedIOException("interrupted");
    } catch (ExecutionException e) {
      if (e.getCause() instanceof IOException failure) {
        String message = InputException.of(run.name(), failure).getMessage();
        throw new InputException(about(run, String.valueOf(message)));
      } else if (e.getCause() instanceof Error error) {
        throw error;
      }
      throw new IllegalStateException(e.getCause());
    }
  }

  /** Files in a folder go by their short names, which many runs share. */
  private String about(Capture run, String message) {
    return runs.size() == 1 || message.contains(run.name()) ? message : run.name() + ": " + message;
  }

  /** What a user should know about the input, one line each. */
  public List<String> notes() {
    var notes = new ArrayList<String>();
    for (int i = 0; i < spools.size(); i++) {
      for (String note : spools.get(i).notes) {
        notes.add(about(runs.get(i), note));
      }
      if (spools.get(i).rows == 0) {
        String lack = view.perMessage() ? "no AODV message was heard" : "no node has a window";
        notes.add(runs.get(i).name() + ": gives no rows, as " + lack);
      }
    }
    return notes;
  }

  public View view() {
    return view;
  }

  public boolean labelled() {
    return runs.stream().anyMatch(run -> run.truth().isPresent());
  }

  /** In order of run, window and node. */
  public void replay(Reader reader) throws IOException {
    for (Spool spool : spools) {
      spool.replay(reader);
    }
  }

  @Override
  public void close() throws IOException {
    for (Path file : files) {
      Files.deleteIfExists(file);
    }
  }
}
