package io.hopwarden.classifier;

/** Each row's outputs, and the weighted loss's derivatives there; all by output and then row. */
final class Surface {
  final double[][] z;
  final double[][] slope;
  final double[][] curvature;
  private final Examples examples;
  private final Loss loss;

  Surface(Examples examples, Loss loss) {
    this.examples = examples;
    this.loss = loss;
    int outputs = Loss.outputs(examples.classes());
    z = new double[outputs][examples.size()];
    slope = new double[outputs][examples.size()];
    curvature = new double[outputs][examples.size()];
  }

  /** Moves the outputs by a multiple of a change, and returns the total loss. */
  double move(double[][] change, double step) {
    double[][] scratch = new double[3][z.length];
    double total = 0;
    for (int row = 0; row < examples.size(); row++) {
      total += move(row, change, step, scratch[0], scratch[1], scratch[2]);
    }
    return total;
  }

  private double move(
      int row, double[][] change, double step, double[] at, double[] first, double[] second) {
    for (int k = 0; k < z.length; k++) {
      z[k][row] += step * change[k][row];
      at[k] = z[k][row];
    }
    double cost = loss.of(at, examples.y()[row], first, second);
    float weight = examples.weight()[row];
    for (int k = 0; k < z.length; k++) {
      slope[k][row] = weight * first[k];
      curvature[k][row] = weight * second[k];
    }
    return weight * cost;
  }

  /** Brings the derivatives up to date, and returns the total loss. */
  double refresh() {
    return move(z, 0);
  }
}
