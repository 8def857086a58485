package io.hopwarden.learn;

import java.util.Arrays;
import java.util.stream.IntStream;

/** Rows counted by true and predicted class. A share of no rows is NaN. */
public final class Confusion {
  private final double[][] counts;

  Confusion(double[][] counts) {
    this.counts = counts;
  }

  public long count(int actual, int predicted) {
    return Math.round(counts[actual][predicted]);
  }

  public long rows(int actual) {
    return Math.round(actual(actual));
  }

  public long rows() {
    return Math.round(total());
  }

  private IntStream classes() {
    return IntStream.range(0, counts.length);
  }

  private double actual(int k) {
    return Arrays.stream(counts[k]).sum();
  }

  private double predicted(int k) {
    return classes().mapToDouble(actual -> counts[actual][k]).sum();
  }

  private double total() {
    return classes().mapToDouble(this::actual).sum();
  }

  public double accuracy() {
    return classes().mapToDouble(k -> counts[k][k]).sum() / total();
  }

  public double precision(int k) {
    return counts[k][k] / predicted(k);
  }

  public double recall(int k) {
    return counts[k][k] / actual(k);
  }

  /** The share of the other classes' rows that are not called this class. */
  public double specificity(int k) {
    return 1 - (predicted(k) - counts[k][k]) / (total() - actual(k));
  }

  public double f1(int k) {
    return 2 * counts[k][k] / (actual(k) + predicted(k));
  }

  /** Over the classes that occur or are predicted. */
  public double macroF1() {
    return classes().mapToDouble(this::f1).filter(Double::isFinite).average().orElse(Double.NaN);
  }

  /** The geometric mean of the recalls of the classes that occur. */
  public double gMean() {
    return Math.exp(
        classes()
            .filter(k -> actual(k) > 0)
            .mapToDouble(k -> Math.log(recall(k)))
            .average()
            .orElse(Double.NaN));
  }
}
