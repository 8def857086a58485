package io.hopwarden.classifier;

/**
 * Solves systems with a symmetric matrix that may be singular. An unknown that depends on earlier
 * ones is <em>aliased</em> and comes out as 0, as in a regression with collinear terms.
 */
final class Cholesky {
  /** Well above the square of the rounding error of float inputs. */
  private static final double ALIASED = 1e-10;

  private final double[] lower;
  private final int n;

  /** Overwrites the matrix, of which it reads the lower triangle, with its factor. */
  Cholesky(double[] matrix, int n) {
    lower = matrix;
    this.n = n;
    for (int i = 0; i < n; i++) {
      for (int j = 0; j < i; j++) {
        lower[i * n + j] = divide(lower[i * n + j] - dot(i * n, lower, j * n, j), j);
      }
      double pivot = lower[i * n + i] - dot(i * n, lower, i * n, i);
      lower[i * n + i] = pivot > ALIASED * lower[i * n + i] ? Math.sqrt(pivot) : 0;
    }
  }

  boolean isAliased(int i) {
    return lower[i * n + i] == 0;
  }

  double[] solve(double[] b) {
    double[] x = new double[n];
    for (int i = 0; i < n; i++) {
      x[i] = divide(b[i] - dot(i * n, x, 0, i), i);
    }
    for (int i = n - 1; i >= 0; i--) {
      x[i] = divide(x[i], i);
      for (int j = 0; j < i; j++) {
        x[j] -= lower[i * n + j] * x[i];
      }
    }
    return x;
  }

  private double divide(double value, int i) {
    return isAliased(i) ? 0 : value / lower[i * n + i];
  }

  private double dot(int from, double[] other, int otherFrom, int length) {
    // Two sums, so that each addition need not wait for the last.
    double even = length % 2 == 0 ? 0 : lower[from + length - 1] * other[otherFrom + length - 1];
    double odd = 0;
    for (int k = 1; k < length; k += 2) {
      even += lower[from + k - 1] * other[otherFrom + k - 1];
      odd += lower[from + k] * other[otherFrom + k];
    }
    return even + odd;
  }
}
