package io.hopwarden.compare;

import io.hopwarden.classifier.Progress;
import java.io.IOException;
import java.util.List;
import java.util.ServiceLoader;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;

/** Shares out independent jobs, and tells how many are done. */
public record Workers(Cluster cluster, Progress progress) {
  public static final int CORES = Runtime.getRuntime().availableProcessors();

  public Workers(int threads, Progress progress) {
    this(new Threads(threads), progress);
  }

  /** A thread for each core. */
  public Workers(Progress progress) {
    this(CORES, progress);
  }

  /** For jobs that can leave this process: Spark in the jar that is made for it, else threads. */
  public static Workers anywhere(int threads, Progress progress) {
    return new Workers(
        ServiceLoader.load(Cluster.class).findFirst().orElse(new Threads(threads)), progress);
  }

  /** The results in the order of the inputs. A failure ends the work. */
  public <T, R> List<R> map(String title, List<T> inputs, Cluster.Job<T, R> job)
      throws IOException {
    return map(title, inputs, job, result -> {});
  }

  <T, R> List<R> map(String title, List<T> inputs, Cluster.Job<T, R> job, Consumer<R> arrived)
      throws IOException {
    var done = new AtomicInteger();
    progress.report(title, 0, Math.max(1, inputs.size()));
    return cluster.map(
        inputs,
        job,
        arrived.andThen(result -> progress.report(title, done.incrementAndGet(), inputs.size())));
  }
}
