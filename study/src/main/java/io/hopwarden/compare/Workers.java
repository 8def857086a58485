package io.hopwarden.compare;

import io.hopwarden.classifier.Progress;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicInteger;

/** Threads that share out independent jobs. */
public record Workers(int threads, Progress progress) {
  /** One piece of work. */
  public interface Job<T, R> {
    R run(T input) throws IOException;
  }

  /** One for each core. */
  public Workers(Progress progress) {
    this(Runtime.getRuntime().availableProcessors(), progress);
  }

  /** The results in the order of the inputs. The first failure in that order ends the work. */
  public <T, R> List<R> map(String title, List<T> inputs, Job<T, R> job) throws IOException {
    ExecutorService pool = Executors.newFixedThreadPool(threads);
    try {
      var done = new AtomicInteger();
      progress.report(title, 0, Math.max(1, inputs.size()));
      var futures = new ArrayList<Future<R>>();
      for (T input : inputs) {
        futures.add(
            pool.submit(
                () -> {
                  R result = job.run(input);
                  progress.report(title, done.incrementAndGet(), inputs.size());
                  return result;
                }));
      }
      var results = new ArrayList<R>();
      for (Future<R> future : futures) {
        results.add(future.get());
      }
      return results;
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new InterruptedIOException("interrupted");
    } catch (ExecutionException e) {
      if (e.getCause() instanceof IOException failure) {
        throw failure;
      }
      if (e.getCause() instanceof Error error) {
        throw error;
      }
      throw new IllegalStateException(e.getCause());
    } finally {
      pool.shutdownNow();
    }
  }
}
