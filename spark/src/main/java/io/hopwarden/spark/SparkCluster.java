package io.hopwarden.spark;

import io.hopwarden.capture.InputException;
import io.hopwarden.compare.Cluster;
import java.io.IOException;
import java.util.List;
import java.util.function.Consumer;

/** The cluster that {@code spark-submit} names. This class loads without Spark, to say so. */
public final class SparkCluster implements Cluster {
  /** For {@link java.util.ServiceLoader}. */
  public SparkCluster() {}

  @Override
  public <T, R> List<R> map(List<T> inputs, Job<T, R> job, Consumer<R> arrived) throws IOException {
    if (System.getProperty("spark.master") == null) {
      throw new InputException("start this jar with spark-submit, or use hopwarden itself");
    }
    return Driver.map(inputs, job, arrived);
  }
}
