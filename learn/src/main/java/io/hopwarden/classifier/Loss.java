package io.hopwarden.classifier;

/** What a row's outputs cost, given its class. */
enum Loss {
  /** One output, positive for class 1. */
  SQUARED_HINGE {
    @Override
    double of(double[] z, int y, double[] slope, double[] curvature) {
      double sign = 2 * y - 1;
      double shortfall = Math.max(0, 1 - sign * z[0]);
      slope[0] = -2 * sign * shortfall;
      curvature[0] = shortfall > 0 ? 2 : 0;
      return shortfall * shortfall;
    }
  },

  /** The log odds of class 1 if there is one output; else an output per class, for a softmax. */
  LOG {
    @Override
    double of(double[] z, int y, double[] slope, double[] curvature) {
      if (z.length == 1) {
        double wrong = y == 1 ? -z[0] : z[0];
        double small = Math.exp(-Math.abs(wrong));
        double error = (wrong > 0 ? 1 : small) / (1 + small);
        slope[0] = y == 1 ? -error : error;
        curvature[0] = small / ((1 + small) * (1 + small));
        return Math.max(wrong, 0) + (small < 1e-8 ? small : Math.log(1 + small));
      }
      double top = z[0];
      for (double output : z) {
        top = Math.max(top, output);
      }
      double sum = 0;
      for (int k = 0; k < z.length; k++) {
        slope[k] = Math.exp(z[k] - top);
        sum += slope[k];
      }
      for (int k = 0; k < z.length; k++) {
        double p = slope[k] / sum;
        slope[k] = k == y ? p - 1 : p;
        curvature[k] = p * (1 - p);
      }
      return Math.log(sum) + top - z[y];
    }
  };

  /** The loss, and its first and second derivatives by each output. */
  abstract double of(double[] z, int y, double[] slope, double[] curvature);

  /** How many outputs tell this many classes apart. */
  static int outputs(int classes) {
    return classes == 2 ? 1 : classes;
  }
}
