package io.hopwarden.compare;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Consumer;

/** This machine. Of several failures, that of the first input is reported. */
record Threads(int count) implements Cluster {
  @Override
  public <T, R> List<R> map(List<T> inputs, Job<T, R> job, Consumer<R> arrived) throws IOException {
    ExecutorService pool = Executors.newFixedThreadPool(count);
    try {
      var futures = new ArrayList<Future<R>>();
      for (T input : inputs) {
        futures.add(
            pool.submit(
                () -> {
                  R result = job.run(input);
                  arrived.accept(result);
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
