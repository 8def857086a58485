package io.hopwarden.spark;

import io.hopwarden.capture.InputException;
import io.hopwarden.compare.Cluster;
import java.io.IOException;
import java.io.Serializable;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.apache.spark.SparkConf;
import org.apache.spark.SparkException;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.broadcast.Broadcast;
import org.jspecify.annotations.Nullable;
import scala.Function1;
import scala.collection.Iterator;
import scala.reflect.ClassTag$;
import scala.runtime.BoxedUnit;

/** One Spark job, with a task for each input. */
final class Driver {
  /** The optimising compiler of OpenJDK 17.0.15 can crash where it inlines this method. */
  private static final String JAVA_OPTIONS =
      "-XX:CompileCommand=quiet -XX:CompileCommand=dontinline,it.unimi.dsi.fastutil.*::rehash";

  private Driver() {}

  static <T, R> List<R> map(List<T> inputs, Cluster.Job<T, R> job, Consumer<R> arrived)
      throws IOException {
    var packedJob = new PackedJob<>(Parcel.of(job));
    var parcels = new ArrayList<Parcel<T>>();
    for (T input : inputs) {
      parcels.add(Parcel.of(input));
    }
    var results =
        Collections.synchronizedList(new ArrayList<R>(Collections.nCopies(inputs.size(), null)));
    JavaSparkContext spark = connect();
    try {
      Broadcast<PackedJob<T, R>> shared = spark.broadcast(packedJob);
      // Unlike collect(), this hands over each result as it comes, for progress and checkpoints.
      spark
          .sc()
          .runJob(
              spark.parallelize(parcels, parcels.size()).rdd(),
              (Function1<Iterator<Parcel<T>>, Parcel<R>> & Serializable)
                  one -> shared.value().run(one.next()),
              (index, parcel) -> {
                R result = parcel.openResult();
                results.set((Integer) index, result);
                arrived.accept(result);
                return BoxedUnit.UNIT;
              },
              ClassTag$.MODULE$.<Parcel<R>>apply(Parcel.class));
      return List.copyOf(results);
    } catch (Exception e) {
      if (spark.sc().isStopped()) {
        throw new InputException(
            "Spark stopped before the work was done: it was interrupted, or cannot reach "
                + spark.master());
      }
      // Scala throws SparkException without declaring it.
      if (e instanceof SparkException failure) {
        throw explained(failure);
      }
      throw e;
    } finally {
      spark.stop();
    }
  }

  private static JavaSparkContext connect() throws InputException {
    var conf =
        new SparkConf()
            .setIfMissing("spark.log.level", "WARN")
            .setIfMissing("spark.executor.defaultJavaOptions", JAVA_OPTIONS)
            // In the C locale Java cannot open a file whose name is not ASCII.
            .setIfMissing("spark.executorEnv.LC_ALL", "C.UTF-8");
    try {
      return new JavaSparkContext(conf);
    } catch (Exception e) {
      throw new InputException(
          "Spark did not start on " + conf.get("spark.master") + ": " + firstLine(e));
    }
  }

  /** Without a cause from one of our tasks, it is the cluster that failed. */
  private static IOException explained(SparkException e) {
    if (e.getCause() instanceof UncheckedIOException failure) {
      return InputException.of("a Spark worker", Objects.requireNonNull(failure.getCause()));
    }
    if (e.getCause() != null) {
      throw new IllegalStateException(e);
    }
    return new InputException("Spark gave up: " + firstLine(e));
  }

  private static String firstLine(Exception e) {
    return String.valueOf(e.getMessage()).lines().findFirst().orElse("");
  }

  /** An executor has one copy, which it unpacks once, so that models are loaded once. */
  private static final class PackedJob<T, R> implements Serializable {
    private static final long serialVersionUID = 1;

    private final Parcel<Cluster.Job<T, R>> parcel;
    private transient Cluster.@Nullable Job<T, R> job;

    PackedJob(Parcel<Cluster.Job<T, R>> parcel) {
      this.parcel = parcel;
    }

    Parcel<R> run(Parcel<T> input) {
      try {
        return Parcel.of(job().run(input.open()));
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }

    private synchronized Cluster.Job<T, R> job() throws IOException {
      if (job == null) {
        job = parcel.open();
      }
      return job;
    }
  }
}
