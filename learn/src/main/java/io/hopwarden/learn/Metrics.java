package io.hopwarden.learn;

import it.unimi.dsi.fastutil.floats.FloatArrayList;
import java.util.Arrays;
import java.util.stream.IntStream;

/** How well some rows were predicted. A figure that these rows do not define is NaN. */
public record Metrics(Confusion confusion, boolean hasNormal, double auc) {
  static Metrics of(Labelling.Truth truth, Predictions predictions, int[] rows, boolean hasNormal) {
    int[] y = truth.ofRow();
    double[][] counts = new double[truth.classes().size()][truth.classes().size()];
    for (int row : rows) {
      counts[y[row]][predictions.classes()[row]]++;
    }
    float[][] scores = predictions.scores();
    double auc =
        IntStream.range(0, scores.length)
            .mapToDouble(
                k ->
                    scores.length == 1
                        ? 1 - auc(scores[0], y, 0, rows)
                        : auc(scores[k], y, k, rows))
            .filter(Double::isFinite)
            .average()
            .orElse(Double.NaN);
    return new Metrics(new Confusion(counts), hasNormal, auc);
  }

  /** The chance that a row of the class scores above another, with a tie counting half. */
  private static double auc(float[] scores, int[] y, int positive, int[] rows) {
    var inside = new FloatArrayList(rows.length);
    var outside = new FloatArrayList(rows.length);
    for (int row : rows) {
      (y[row] == positive ? inside : outside).add(scores[row]);
    }
    float[] own = inside.toFloatArray();
    float[] others = outside.toFloatArray();
    Arrays.sort(own);
    Arrays.sort(others);
    long halves = 0;
    int below = 0;
    int notAbove = 0;
    for (float score : own) {
      while (below < others.length && others[below] < score) {
        below++;
      }
      while (notAbove < others.length && others[notAbove] <= score) {
        notAbove++;
      }
      halves += below + notAbove;
    }
    return halves / (2.0 * own.length * others.length);
  }

  /** The share of normal rows that are called normal. */
  public double specificity() {
    return hasNormal ? confusion.recall(0) : Double.NaN;
  }

  public double falsePositiveRate() {
    return 1 - specificity();
  }

  /** The share of attack rows that are called an attack of any kind. */
  public double detectionRate() {
    return hasNormal ? confusion.specificity(0) : Double.NaN;
  }
}
