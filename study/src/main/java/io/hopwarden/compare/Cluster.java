package io.hopwarden.compare;

import java.io.IOException;
import java.util.List;
import java.util.function.Consumer;

/** Where independent jobs run: on this machine's threads, or on Spark's executors. */
public interface Cluster {
  /**
   * One piece of work, which may be run more than once. To leave this process, a job, its input and
   * its result must be plain records that name files by {@link java.nio.file.Path}.
   */
  interface Job<T, R> {
    R run(T input) throws IOException;
  }

  /**
   * The results in the order of the inputs. A failure ends the work.
   *
   * @param arrived is given each result once, in this process, as soon as it is there
   */
  <T, R> List<R> map(List<T> inputs, Job<T, R> job, Consumer<R> arrived) throws IOException;
}
