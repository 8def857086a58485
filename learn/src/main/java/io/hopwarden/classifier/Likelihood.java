package io.hopwarden.classifier;

import java.util.Arrays;
import java.util.BitSet;
import java.util.stream.IntStream;

/**
 * Logistic regression of two classes by maximum likelihood, with no penalty: the fit that
 * significance tests need.
 */
public final class Likelihood {
  /** The work grows with the cube of the inputs. */
  public static final int MAX_INPUTS = 500;

  private static final int MAX_STEPS = 30;

  /** Whether some combination of inputs parts the classes, so that no best fit exists. */
  public enum Separation {
    NONE,
    QUASI_COMPLETE,
    COMPLETE
  }

  private final Examples examples;
  private final Surface surface;
  private final double[] beta;
  private Cholesky information;
  private double deviance;
  private Separation separation;

  public Likelihood(Examples examples) {
    this.examples = examples;
    Matrix x = examples.x();
    surface = new Surface(examples, Loss.LOG);
    beta = new double[x.inputs];
    deviance = 2 * surface.refresh();
    double[][] change = new double[1][examples.size()];
    double gain;
    int steps = 0;
    do {
      information = new Cholesky(x.gram(surface.curvature[0], 0), x.inputs);
      double[] direction = information.solve(x.transposedTimes(surface.slope[0]));
      x.times(direction, change[0]);
      double before = deviance;
      double step = 1;
      deviance = 2 * surface.move(change, -step);
      while (deviance > before && step > 1e-6) {
        step /= 2;
        deviance = 2 * surface.move(change, step);
      }
      for (int j = 0; j < beta.length; j++) {
        beta[j] -= step * direction[j];
      }
      gain = before - deviance;
    } while (++steps < MAX_STEPS && gain > 1e-9 * (deviance + 1));
    // Near a maximum Newton's steps vanish. Where there is none, they keep adding about 1 to the
    // log odds of the rows that are being parted, though the likelihood no longer changes.
    boolean drifting = Arrays.stream(change[0]).anyMatch(logOdds -> Math.abs(logOdds) > 0.25);
    separation = drifting ? Separation.QUASI_COMPLETE : Separation.NONE;
    if (IntStream.range(0, examples.size())
        .allMatch(row -> surface.z[0][row] * (2 * examples.y()[row] - 1) > 0)) {
      separation = Separation.COMPLETE;
    }
  }

  /** Minus twice the log likelihood. */
  public double deviance() {
    return deviance;
  }

  /** The deviance of a model that has only an intercept. */
  public double nullDeviance() {
    double[] rows = examples.classWeights();
    return -2 * Arrays.stream(rows).map(n -> n * Math.log(n / (rows[0] + rows[1]))).sum();
  }

  public Separation separation() {
    return separation;
  }

  /** Whether an input only repeats what earlier ones say, and has no coefficient. */
  public boolean isAliased(int input) {
    return information.isAliased(input);
  }

  /** The sum of the coefficients, each times its factor. */
  public double estimate(double[] factors) {
    return dot(factors, beta);
  }

  public double standardError(double[] factors) {
    return Math.sqrt(dot(factors, information.solve(factors)));
  }

  /** Rao's score statistic, a chi-square, and its degrees of freedom. */
  public record Score(double chiSquare, int freedom) {}

  /** Tests, without fitting again, what further inputs of the same rows would add. */
  public final class Candidates {
    private final int width;
    private final double[] gradient;
    private final double[] hessian;

    public Candidates(Matrix all) {
      width = all.inputs;
      gradient = all.transposedTimes(surface.slope[0]);
      hessian = all.gram(surface.curvature[0], 0);
    }

    public Score score(BitSet fitted, BitSet added) {
      int[] order = IntStream.concat(fitted.stream(), added.stream()).toArray();
      int n = order.length;
      double[] part = new double[n * n];
      for (int i = 0; i < n; i++) {
        for (int j = 0; j <= i; j++) {
          part[i * n + j] =
              hessian[Math.max(order[i], order[j]) * width + Math.min(order[i], order[j])];
        }
      }
      var factor = new Cholesky(part, n);
      double[] slope = IntStream.of(order).mapToDouble(j -> gradient[j]).toArray();
      long freedom =
          IntStream.range(fitted.cardinality(), n).filter(i -> !factor.isAliased(i)).count();
      return new Score(dot(slope, factor.solve(slope)), (int) freedom);
    }
  }

  private static double dot(double[] a, double[] b) {
    return IntStream.range(0, a.length).mapToDouble(j -> a[j] * b[j]).sum();
  }
}
