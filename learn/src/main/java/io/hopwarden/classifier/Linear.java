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
      return machines(examples.balanced(tuning.balance()), tuning.cost(), progress);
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

  private static final double TOLERANCE = 1e-4;

  /**
   * All other classes together outweigh a rare one so far that its machine seldom scores highest.
   * In cross-validation of six training tables, evening the sides by this much helped on each.
   */
  private static final double SIDE_BALANCE = 0.2;

  /**
   * The scores of each row by an SVM that was fitted, only roughly, to the rows of the other folds.
   * Each fit starts from the last, which changes how soon it reaches its one optimum.
   */
  public static float[][] outOfFold(Examples examples, List<int[]> training, int[] foldOfRow) {
    int classes = examples.classes();
    float[][] scores = new float[classes][examples.size()];
    double[][][] w = new double[classes][][];
    for (int fold = 0; fold < training.size(); fold++) {
      Examples part = examples.select(training.get(fold));
      for (int k = classes - Loss.outputs(classes); k < classes; k++) {
        Examples sides = classes == 2 ? part : againstTheRest(part, k);
        w[k] =
            fold == 0
                ? Newton.solve(sides, Loss.SQUARED_HINGE, 1, Newton.ROUGH)
                : Newton.solve(sides, Loss.SQUARED_HINGE, 1, Newton.ROUGH, w[k]);
        for (int row = 0; row < foldOfRow.length; row++) {
          if (foldOfRow[row] == fold) {
            scores[k][row] = (float) examples.x().dot(row, w[k][0]);
          }
        }
      }
    }
    return scores;
  }

  private static float[][] machines(Examples examples, double cost, Progress progress) {
    if (examples.classes() == 2) {
      progress.report("fitting", 0, 1);
      return parameters(Newton.solve(examples, Loss.SQUARED_HINGE, cost, TOLERANCE));
    }
    var done = new AtomicInteger();
    return IntStream.range(0, examples.classes())
        .parallel()
        .mapToObj(
            k -> {
              float[] w = machines(againstTheRest(examples, k), cost, Progress.NONE)[1];
              progress.report("classes", done.incrementAndGet(), examples.classes());
              return w;
            })
        .toArray(float[][]::new);
  }

  private static Examples againstTheRest(Examples examples, int positive) {
    return examples.against(y -> y == positive).balanced(SIDE_BALANCE);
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

  @Override
  public boolean fits(float[][] parameters, int inputs, int classes) {
    return parameters.length == classes && Layer.haveLength(parameters, 0, classes, inputs);
  }
}
