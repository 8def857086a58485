package io.hopwarden.classifier;

import java.util.BitSet;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;

/** Models that score each class by a weighted sum of the inputs. */
public enum Linear implements Learner {
  /** Squared hinge loss, each class against the rest. */
  SVM {
    @Override
    public float[][] fit(Examples examples, Tuning tuning, Progress progress) {
      return machines(examples.balanced(tuning.balance()), tuning.cost(), TOLERANCE, progress);
    }
  },

  /** Logistic regression, multinomial for more than two classes. */
  LOGISTIC {
    @Override
    public float[][] fit(Examples examples, Tuning tuning, Progress progress) {
      progress.report("fitting", 0, 1);
      return parameters(
          Newton.solve(examples.balanced(tuning.balance()), Loss.LOG, tuning.cost(), TOLERANCE));
    }
  };

  private static final double TOLERANCE = 1e-5;

  /** Enough to rank subsets of features. */
  private static final double ROUGH = 2e-3;

  /** An SVM fitted only as closely as comparing it with others needs. */
  public static float[][] roughSvm(Examples examples) {
    return machines(examples, 1, ROUGH, Progress.NONE);
  }

  private static float[][] machines(
      Examples examples, double cost, double tolerance, Progress progress) {
    if (examples.classes() == 2) {
      progress.report("fitting", 0, 1);
      return parameters(Newton.solve(examples, Loss.SQUARED_HINGE, cost, tolerance));
    }
    var done = new AtomicInteger();
    return IntStream.range(0, examples.classes())
        .parallel()
        .mapToObj(
            k -> {
              float[] w =
                  machines(examples.against(y -> y == k), cost, tolerance, Progress.NONE)[1];
              progress.report("classes", done.incrementAndGet(), examples.classes());
              return w;
            })
        .toArray(float[][]::new);
  }

  /** An SVM for each class but 0, each on its own inputs; the first list entry is class 1's. */
  public static float[][] cascade(
      Examples examples, List<BitSet> inputs, Tuning tuning, Progress progress) {
    float[][] w = new float[examples.classes()][examples.x().inputs];
    var done = new AtomicInteger();
    IntStream.range(1, w.length)
        .parallel()
        .forEach(
            k -> {
              BitSet own = inputs.get(k - 1);
              float[] fitted =
                  SVM.fit(examples.against(y -> y == k).keep(own), tuning, Progress.NONE)[1];
              int[] places = own.stream().toArray();
              for (int j = 0; j < places.length; j++) {
                w[k][places[j]] = fitted[j];
              }
              progress.report("classes", done.incrementAndGet(), w.length - 1);
            });
    return w;
  }

  /** A single output is class 1's score, against 0 for class 0. */
  private static float[][] parameters(double[][] w) {
    float[][] rows = new float[Math.max(2, w.length)][w[0].length];
    for (int k = 0; k < w.length; k++) {
      for (int j = 0; j < w[k].length; j++) {
        rows[rows.length - w.length + k][j] = (float) w[k][j];
      }
    }
    return rows;
  }

  @Override
  public float[][] score(float[][] parameters, Matrix x, int classes) {
    float[][] scores = new float[classes][x.rows()];
    for (int k = 0; k < classes; k++) {
      double[] w = new double[x.inputs];
      boolean used = false;
      for (int j = 0; j < w.length; j++) {
        w[j] = parameters[k][j];
        used |= w[j] != 0;
      }
      for (int row = 0; used && row < x.rows(); row++) {
        scores[k][row] = (float) x.dot(row, w);
      }
    }
    return scores;
  }
}
