package io.hopwarden.classifier;

import java.util.Arrays;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/**
 * Minimises |w|² / 2C + loss by Newton's method with a backtracking line search (Keerthi and
 * DeCoste, "A Modified Finite Newton Method for Fast Solution of Large Scale Linear SVMs").
 *
 * <p>Tables have few inputs and sparse rows, so the Hessian of one output is cheap to form and
 * factor. Where outputs are coupled, those factors precondition conjugate gradients; where inputs
 * are many, the diagonal does. A large problem starts from the solution of a sample of it.
 */
final class Newton {
  /** A tolerance that is enough for a starting point, or to rank subsets of features. */
  static final double ROUGH = 1e-2;

  private static final int MAX_STEPS = 100;
  private static final int MAX_CONJUGATE_STEPS = 60;
  private static final int MAX_FACTORED_INPUTS = 400;
  private static final int SAMPLED_FROM = 8_000;
  private static final int SAMPLE_SHARE = 8;
  private static final double ROUNDING = 1e-12;

  /** The intercept is all but free; this much keeps it finite for a class that has no rows. */
  private static final double INTERCEPT_PENALTY = 1e-3;

  /** Rows that bend the loss less than this are left out of the factors, never the gradient. */
  private static final double FLAT = 1e-6;

  private final Examples examples;
  private final Matrix x;
  private final double[] penalty;
  private final Surface surface;
  private final double[][] change;

  private Newton(Examples examples, Loss loss, double cost) {
    this.examples = examples;
    x = examples.x();
    penalty = new double[x.inputs];
    Arrays.fill(penalty, 1 / cost);
    penalty[0] *= INTERCEPT_PENALTY;
    surface = new Surface(examples, loss);
    change = new double[surface.z.length][examples.size()];
  }

  /**
   * The coefficients of each output.
   *
   * @param tolerance the share of the objective below which a step's gain ends the search
   */
  static double[][] solve(Examples examples, Loss loss, double cost, double tolerance) {
    double[][] w;
    if (examples.size() < SAMPLED_FROM) {
      w = new double[Loss.outputs(examples.classes())][examples.x().inputs];
    } else {
      int[] sample = examples.draw(examples.size() / SAMPLE_SHARE, 0);
      w = solve(examples.represent(sample), loss, cost / SAMPLE_SHARE, ROUGH);
    }
    return solve(examples, loss, cost, tolerance, w);
  }

  /** Starts from these coefficients, and overwrites them. */
  static double[][] solve(
      Examples examples, Loss loss, double cost, double tolerance, double[][] w) {
    new Newton(examples, loss, cost).descend(w, tolerance);
    return w;
  }

  private void descend(double[][] w, double tolerance) {
    project(w);
    double objective = surface.move(change, 1) + inner(w, penalised(w)) / 2;
    for (int i = 0; i < MAX_STEPS; i++) {
      double[][] gradient = penalised(w);
      add(gradient, 1, pullBack(surface.slope));
      double[][] direction = direction(gradient);
      double promised = inner(gradient, direction);
      project(direction);
      double taken = 0;
      double before = objective;
      for (double step = 1; step > 1e-9; step /= 3) {
        add(w, taken - step, direction);
        objective = surface.move(change, taken - step) + inner(w, penalised(w)) / 2;
        taken = step;
        if (objective <= before - 0.01 * step * promised + ROUNDING * before) {
          break;
        }
      }
      if (promised <= 2 * tolerance * before) {
        return;
      }
    }
  }

  /** The inverse Hessian times the gradient. */
  private double[][] direction(double[][] gradient) {
    List<UnaryOperator<double[]>> blocks = outputs().mapToObj(this::inverse).toList();
    UnaryOperator<double[][]> precondition =
        v ->
            centred(
                IntStream.range(0, v.length)
                    .mapToObj(k -> blocks.get(k).apply(v[k]))
                    .toArray(double[][]::new));
    double[][] search = precondition.apply(gradient);
    if (gradient.length == 1 && x.inputs <= MAX_FACTORED_INPUTS) {
      return search;
    }
    double[][] solution = new double[gradient.length][x.inputs];
    double[][] residual = Arrays.stream(gradient).map(double[]::clone).toArray(double[][]::new);
    double error = inner(residual, search);
    double enough = 0.02 * error;
    for (int i = 0; i < MAX_CONJUGATE_STEPS && error > enough; i++) {
      double[][] bent = hessianTimes(search);
      double length = error / inner(search, bent);
      add(solution, length, search);
      add(residual, -length, bent);
      double[][] next = precondition.apply(residual);
      double remaining = inner(residual, next);
      add(next, remaining / error, search);
      search = next;
      error = remaining;
    }
    return solution;
  }

  /**
   * Adding the same to every output leaves a softmax as it is, so the best coefficients sum to zero
   * over the outputs. Steps that keep it so avoid the flat directions, where convergence is slow.
   */
  private static double[][] centred(double[][] v) {
    for (int j = 0; v.length > 1 && j < v[0].length; j++) {
      double mean = 0;
      for (double[] output : v) {
        mean += output[j] / v.length;
      }
      for (double[] output : v) {
        output[j] -= mean;
      }
    }
    return v;
  }

  private UnaryOperator<double[]> inverse(int output) {
    if (x.inputs > MAX_FACTORED_INPUTS) {
      double[] diagonal = x.gramDiagonal(surface.curvature[output]);
      return v ->
          IntStream.range(0, v.length)
              .mapToDouble(j -> v[j] / (diagonal[j] + penalty[j]))
              .toArray();
    }
    double[] hessian = x.gram(surface.curvature[output], FLAT * penalty[x.inputs - 1]);
    for (int j = 0; j < x.inputs; j++) {
      hessian[j * x.inputs + j] += penalty[j];
    }
    return new Cholesky(hessian, x.inputs)::solve;
  }

  private double[][] hessianTimes(double[][] v) {
    project(v);
    for (int row = 0; row < examples.size(); row++) {
      if (v.length == 1) {
        change[0][row] *= surface.curvature[0][row];
      } else {
        bendSoftmax(row);
      }
    }
    double[][] product = penalised(v);
    add(product, 1, pullBack(change));
    return product;
  }

  /** A softmax's Hessian is diag(p) - p p', and its slope gives p back. */
  private void bendSoftmax(int row) {
    int y = examples.y()[row];
    double weight = examples.weight()[row];
    double mean = change[y][row];
    for (int k = 0; k < change.length; k++) {
      mean += surface.slope[k][row] / weight * change[k][row];
    }
    for (int k = 0; k < change.length; k++) {
      change[k][row] = (surface.slope[k][row] + (k == y ? weight : 0)) * (change[k][row] - mean);
    }
  }

  private IntStream outputs() {
    IntStream all = IntStream.range(0, change.length);
    return change.length > 1 ? all.parallel() : all;
  }

  private void project(double[][] v) {
    outputs().forEach(k -> x.times(v[k], change[k]));
  }

  private double[][] pullBack(double[][] byRow) {
    return outputs().mapToObj(k -> x.transposedTimes(byRow[k])).toArray(double[][]::new);
  }

  private double[][] penalised(double[][] w) {
    double[][] product = new double[w.length][x.inputs];
    for (int k = 0; k < w.length; k++) {
      for (int j = 0; j < x.inputs; j++) {
        product[k][j] = penalty[j] * w[k][j];
      }
    }
    return product;
  }

  private static void add(double[][] target, double factor, double[][] v) {
    for (int k = 0; k < v.length; k++) {
      for (int j = 0; j < v[k].length; j++) {
        target[k][j] += factor * v[k][j];
      }
    }
  }

  private static double inner(double[][] a, double[][] b) {
    double sum = 0;
    for (int k = 0; k < a.length; k++) {
      for (int j = 0; j < a[k].length; j++) {
        sum += a[k][j] * b[k][j];
      }
    }
    return sum;
  }
}
