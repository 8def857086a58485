package io.hopwarden.classifier;

import java.util.Arrays;
import java.util.BitSet;
import java.util.SplittableRandom;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * Training rows, each with its class and a weight. Rows that repeat are stored once, and weigh as
 * much as all their copies.
 */
@SuppressWarnings("ArrayRecordComponent")
public record Examples(Matrix x, int[] y, float[] weight, int classes) {
  public int size() {
    return y.length;
  }

  Examples select(int[] rows) {
    var part = new Examples(x.select(rows), new int[rows.length], new float[rows.length], classes);
    for (int r = 0; r < rows.length; r++) {
      part.y[r] = y[rows[r]];
      part.weight[r] = weight[rows[r]];
    }
    return part;
  }

  public Examples keep(BitSet inputs) {
    return new Examples(x.keep(inputs), y, weight, classes);
  }

  /** Two classes, of which 1 is those that pass the test. */
  public Examples against(IntPredicate positive) {
    int[] sides = new int[size()];
    Arrays.setAll(sides, row -> positive.test(y[row]) ? 1 : 0);
    return new Examples(x, sides, weight, 2);
  }

  double[] classWeights() {
    double[] totals = new double[classes];
    for (int row = 0; row < size(); row++) {
      totals[y[row]] += weight[row];
    }
    return totals;
  }

  /**
   * Rows of equal weight, for algorithms that cannot take very unequal ones: a row that weighed w
   * stands 1 + ln w times.
   */
  public Examples flattened() {
    Examples flat =
        select(
            IntStream.range(0, size())
                .flatMap(
                    row ->
                        IntStream.generate(() -> row).limit(Math.round(1 + Math.log(weight[row]))))
                .toArray());
    Arrays.fill(flat.weight, 1);
    return flat;
  }

  /** Weighs each class by its share to the power of {@code -strength}, keeping the total weight. */
  public Examples balanced(double strength) {
    double[] totals = classWeights();
    double before = Arrays.stream(totals).sum();
    double after =
        Arrays.stream(totals).filter(t -> t > 0).map(t -> Math.pow(t, 1 - strength)).sum();
    return scaled(
        Arrays.stream(totals).map(t -> Math.pow(t, -strength) * before / after).toArray());
  }

  private Examples scaled(double[] byClass) {
    float[] scaled = new float[size()];
    for (int row = 0; row < size(); row++) {
      scaled[row] = (float) (weight[row] * byClass[y[row]]);
    }
    return new Examples(x, y, scaled, classes);
  }

  /** At most about this many rows, in order. Large classes are cut first. */
  public int[] draw(int limit, long seed) {
    int[] left = new int[classes];
    for (int label : y) {
      left[label]++;
    }
    int[] sizes = IntStream.of(left).sorted().toArray();
    int quota = 0;
    for (int k = 0, room = limit; k < classes; k++) {
      quota = Math.min(sizes[k], room / (classes - k));
      room -= quota;
    }
    int[] wanted = new int[classes];
    for (int k = 0; k < classes; k++) {
      wanted[k] = size() <= limit ? left[k] : Math.min(left[k], quota);
    }
    var random = new SplittableRandom(seed);
    var drawn = IntStream.builder();
    for (int row = 0; row < size(); row++) {
      if (random.nextInt(left[y[row]]--) < wanted[y[row]]) {
        wanted[y[row]]--;
        drawn.add(row);
      }
    }
    return drawn.build().toArray();
  }

  /** These rows, weighted so that each class weighs what it does among all rows. */
  public Examples represent(int[] rows) {
    Examples part = select(rows);
    double[] all = classWeights();
    double[] factors = part.classWeights();
    Arrays.setAll(factors, k -> all[k] / factors[k]);
    return part.scaled(factors);
  }

  /** The numbers from 0 to before {@code count} in random order. */
  public static int[] shuffled(int count, SplittableRandom random) {
    int[] order = new int[count];
    for (int i = 0; i < count; i++) {
      int other = random.nextInt(i + 1);
      order[i] = order[other];
      order[other] = i;
    }
    return order;
  }
}
