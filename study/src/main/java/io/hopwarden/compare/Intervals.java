package io.hopwarden.compare;

import io.hopwarden.chart.Estimate;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.stream.DoubleStream;
import org.apache.commons.statistics.distribution.GammaDistribution;
import org.apache.commons.statistics.distribution.TDistribution;

/** 95% intervals over independent runs. */
public final class Intervals {
  private static final double TAIL = 0.025;
  private static final int RESAMPLES = 10_000;

  /** Jeffreys' prior for a share: half an observation each way. */
  private static final double PRIOR = 0.5;

  /** So many of one run's nodes. */
  public record Count(long part, long whole) {}

  private Intervals() {}

  /**
   * The share of all nodes. Those of one run tend to share their fate, so whole runs are resampled,
   * by the Bayesian bootstrap. Half a run of the mean size in which every node counts, and half a
   * run in which none does, stand for the runs not yet seen: without them, runs that all agree
   * would give an interval of no width. With one node in each run this is Jeffreys' interval.
   */
  public static Estimate share(List<Count> runs) {
    var alike =
        new TreeMap<Count, Integer>(
            Comparator.comparingLong(Count::part).thenComparingLong(Count::whole));
    runs.stream().filter(run -> run.whole > 0).forEach(run -> alike.merge(run, 1, Integer::sum));
    if (alike.isEmpty()) {
      return Estimate.UNKNOWN;
    }
    double part = runs.stream().mapToLong(Count::part).sum();
    double whole = runs.stream().mapToLong(Count::whole).sum();
    double meanSize = whole / runs.stream().filter(run -> run.whole > 0).count();

    var resamples = new Resamples();
    resamples.add(PRIOR, 0, meanSize);
    resamples.add(PRIOR, meanSize, meanSize);
    alike.forEach((run, times) -> resamples.add(times, (double) run.part, (double) run.whole));
    double[] shares = resamples.shares();
    int tail = (int) (TAIL * RESAMPLES);
    // Invented addresses can make the accused outnumber the honest.
    double share = Math.min(1, part / whole);
    return new Estimate(
        share,
        Math.min(share, shares[tail]),
        Math.min(1, Math.max(share, shares[RESAMPLES - 1 - tail])));
  }

  /** The mean of the values that are known, with Student's interval if there are two or more. */
  public static Estimate mean(DoubleStream values) {
    double[] known = values.filter(Double::isFinite).toArray();
    double mean = Arrays.stream(known).average().orElse(Double.NaN);
    int count = known.length;
    if (count < 2) {
      return Estimate.of(mean);
    }
    double squares = Arrays.stream(known).map(value -> (value - mean) * (value - mean)).sum();
    double error = Math.sqrt(squares / (count - 1) / count);
    double margin = error * TDistribution.of(count - 1).inverseSurvivalProbability(TAIL);
    return new Estimate(mean, mean - margin, mean + margin);
  }

  private static final class Resamples {
    private final SplittableRandom random = new SplittableRandom(1);
    private final double[] parts = new double[RESAMPLES];
    private final double[] wholes = new double[RESAMPLES];

    /** Each run's weight is exponential, so that of several alike follows a gamma distribution. */
    void add(double runs, double part, double whole) {
      var weights = GammaDistribution.of(runs, 1).createSampler(random::nextLong);
      for (int i = 0; i < RESAMPLES; i++) {
        double weight = weights.sample();
        parts[i] += weight * part;
        wholes[i] += weight * whole;
      }
    }

    double[] shares() {
      double[] shares = new double[RESAMPLES];
      Arrays.setAll(shares, i -> parts[i] / wholes[i]);
      Arrays.sort(shares);
      return shares;
    }
  }
}
