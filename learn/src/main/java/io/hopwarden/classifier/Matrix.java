package io.hopwarden.classifier;

import java.util.BitSet;

/**
 * Rows of inputs, of which only those that are not zero are stored, in ascending order. Input 0 is
 * 1 in every row, so that no algorithm needs a separate intercept.
 */
public final class Matrix {
  public static final int MAX_INPUTS = Character.MAX_VALUE;

  final int inputs;
  final int[] start;
  final char[] index;
  final float[] value;

  /** Row r has the entries from {@code start[r]} to before {@code start[r + 1]}. */
  public Matrix(int inputs, int[] start, char[] index, float[] value) {
    this.inputs = inputs;
    this.start = start;
    this.index = index;
    this.value = value;
  }

  public int rows() {
    return start.length - 1;
  }

  public int inputs() {
    return inputs;
  }

  /** Writes a row's entries, from {@code offset} on, into an array of zeros. */
  public void scatter(int row, float[] dense, int offset) {
    for (int e = start[row]; e < start[row + 1]; e++) {
      dense[offset + index[e]] = value[e];
    }
  }

  Matrix select(int[] rows) {
    int[] starts = new int[rows.length + 1];
    for (int r = 0; r < rows.length; r++) {
      starts[r + 1] = starts[r] + start[rows[r] + 1] - start[rows[r]];
    }
    int entries = starts[rows.length];
    var part = new Matrix(inputs, starts, new char[entries], new float[entries]);
    for (int r = 0; r < rows.length; r++) {
      System.arraycopy(index, start[rows[r]], part.index, starts[r], starts[r + 1] - starts[r]);
      System.arraycopy(value, start[rows[r]], part.value, starts[r], starts[r + 1] - starts[r]);
    }
    return part;
  }

  /** Only these inputs, which must include 0, numbered anew. */
  Matrix keep(BitSet kept) {
    char[] renumbered = new char[inputs];
    int[] step = new int[inputs];
    int count = 0;
    for (int input = kept.nextSetBit(0); input >= 0; input = kept.nextSetBit(input + 1)) {
      renumbered[input] = (char) count++;
      step[input] = 1;
    }
    var part =
        new Matrix(count, new int[start.length], new char[index.length], new float[index.length]);
    int next = 0;
    for (int row = 0; row < rows(); row++) {
      for (int e = start[row]; e < start[row + 1]; e++) {
        part.index[next] = renumbered[index[e]];
        part.value[next] = value[e];
        next += step[index[e]];
      }
      part.start[row + 1] = next;
    }
    return part;
  }

  /** Sets {@code out} to X w. */
  void times(double[] w, double[] out) {
    for (int row = 0; row < out.length; row++) {
      out[row] = dot(row, w);
    }
  }

  double dot(int row, double[] w) {
    double sum = 0;
    for (int e = start[row], end = start[row + 1]; e < end; e++) {
      sum += value[e] * w[index[e]];
    }
    return sum;
  }

  /** X' u. */
  double[] transposedTimes(double[] u) {
    double[] out = new double[inputs];
    for (int row = 0; row < u.length; row++) {
      if (u[row] != 0) {
        addRow(row, u[row], out, 0, start[row + 1]);
      }
    }
    return out;
  }

  private void addRow(int row, double factor, double[] out, int offset, int end) {
    for (int e = start[row]; e < end; e++) {
      out[offset + index[e]] += factor * value[e];
    }
  }

  /** The lower triangle of X' diag(h) X, row by row, from the rows whose h is above the floor. */
  double[] gram(double[] h, double floor) {
    double[] gram = new double[inputs * inputs];
    for (int row = 0; row < h.length; row++) {
      if (h[row] > floor) {
        addSquare(row, h[row], gram);
      }
    }
    return gram;
  }

  private void addSquare(int row, double factor, double[] gram) {
    for (int e = start[row]; e < start[row + 1]; e++) {
      addRow(row, factor * value[e], gram, index[e] * inputs, e + 1);
    }
  }

  /** The diagonal of X' diag(h) X. */
  double[] gramDiagonal(double[] h) {
    double[] diagonal = new double[inputs];
    for (int row = 0; row < h.length; row++) {
      for (int e = start[row]; e < start[row + 1]; e++) {
        diagonal[index[e]] += h[row] * value[e] * value[e];
      }
    }
    return diagonal;
  }
}
