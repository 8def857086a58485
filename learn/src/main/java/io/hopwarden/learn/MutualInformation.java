package io.hopwarden.learn;

import io.hopwarden.classifier.Bins;
import io.hopwarden.classifier.Examples;
import io.hopwarden.table.Column;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.stream.IntStream;

/** Ranks features by what each alone says about the class. */
final class MutualInformation {
  private static final int MAX_BINS = 64;

  private MutualInformation() {}

  static BitSet best(int count, Distinct rows, Examples examples, Encoder encoder) {
    double[] information =
        encoder.columns().parallelStream()
            .mapToDouble(
                name -> of(codes(rows.data.table.column(name).orElseThrow(), rows.rows), examples))
            .toArray();
    var best = new BitSet();
    IntStream.range(0, information.length)
        .boxed()
        .sorted(Comparator.comparingDouble(feature -> -information[feature]))
        .limit(count)
        .forEach(best::set);
    return best;
  }

  /** Categories, or bins of about equally many numbers. */
  private static int[] codes(Column column, int[] rows) {
    if (!column.isNumeric()) {
      int[] category = column.categories().ofRow();
      return IntStream.of(rows).map(row -> category[row]).toArray();
    }
    float[] values = new float[rows.length];
    for (int i = 0; i < rows.length; i++) {
      float number = column.number(rows[i]);
      values[i] = Float.isNaN(number) ? -Float.MAX_VALUE : number;
    }
    var bins = new Bins(values.clone(), Math.min(MAX_BINS, 2 + (int) Math.sqrt(rows.length)));
    return IntStream.range(0, rows.length).map(i -> bins.of(values[i])).toArray();
  }

  private static double of(int[] codes, Examples examples) {
    int classes = examples.classes();
    double[] byCode = new double[IntStream.of(codes).max().orElse(0) + 1];
    double[] byClass = new double[classes];
    double[] joint = new double[byCode.length * classes];
    for (int i = 0; i < codes.length; i++) {
      byCode[codes[i]] += examples.weight()[i];
      byClass[examples.y()[i]] += examples.weight()[i];
      joint[codes[i] * classes + examples.y()[i]] += examples.weight()[i];
    }
    return entropy(byCode) + entropy(byClass) - entropy(joint);
  }

  /** With Miller and Madow's correction, without which many rare values look informative. */
  private static double entropy(double[] counts) {
    double total = Arrays.stream(counts).sum();
    return Arrays.stream(counts)
        .filter(n -> n > 0)
        .map(n -> (0.5 - n * Math.log(n / total)) / total)
        .sum();
  }
}
