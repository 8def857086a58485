package io.hopwarden.classifier;

import java.util.Arrays;
import java.util.SplittableRandom;

/**
 * A fully connected layer, which works on one row at a time. Most of its inputs are zero, in the
 * table or after a rectifier, so it keeps a list of the others and touches only their weights.
 */
final class Layer {
  private static final float MOMENTUM = 0.9f;
  private static final float MEMORY = 0.999f;

  /** By input and then output. Input 0 is the constant. */
  final float[][] weights;

  final float[] output;

  /** The loss's derivative by each output. */
  final float[] slope;

  private final int[] active;
  private final float[] level;
  private int count;

  private final float[][] gradient;
  private final float[][] mean;
  private final float[][] square;

  Layer(float[][] weights) {
    this.weights = weights;
    output = new float[weights[0].length];
    slope = new float[output.length];
    // Padded with zero levels to a multiple of four.
    active = new int[weights.length + 4];
    level = new float[weights.length + 4];
    gradient = new float[weights.length][output.length];
    mean = new float[weights.length][output.length];
    square = new float[weights.length][output.length];
  }

  /** Glorot's uniform start. */
  static Layer random(int inputs, int outputs, SplittableRandom random) {
    double bound = Math.sqrt(6.0 / (inputs + outputs));
    float[][] weights = new float[inputs][outputs];
    for (float[] ofInput : weights) {
      for (int j = 0; j < outputs; j++) {
        ofInput[j] = (float) random.nextDouble(-bound, bound);
      }
    }
    return new Layer(weights);
  }

  void forward(Matrix x, int row) {
    count = 0;
    for (int e = x.start[row]; e < x.start[row + 1]; e++) {
      active[count] = x.index[e];
      level[count++] = x.value[e];
    }
    multiply();
  }

  /** Takes the rectified outputs of the layer below. */
  void forward(Layer below) {
    active[0] = 0;
    level[0] = 1;
    int n = 1;
    for (int j = 0; j < below.output.length; j++) {
      active[n] = j + 1;
      level[n] = below.output[j];
      // Keeps it if it is positive, without a branch that would be guessed wrong half the time.
      n += ~Float.floatToRawIntBits(below.output[j]) >>> 31;
    }
    count = n;
    multiply();
  }

  private void multiply() {
    for (int i = count; i < count + 3; i++) {
      active[i] = 0;
      level[i] = 0;
    }
    float[] out = output;
    Arrays.fill(out, 0);
    for (int i = 0; i < count; i += 4) {
      float[] a = weights[active[i]];
      float[] b = weights[active[i + 1]];
      float[] c = weights[active[i + 2]];
      float[] d = weights[active[i + 3]];
      float p = level[i];
      float q = level[i + 1];
      float r = level[i + 2];
      float s = level[i + 3];
      for (int j = 0; j < out.length; j++) {
        out[j] += (p * a[j] + q * b[j]) + (r * c[j] + s * d[j]);
      }
    }
  }

  /** Adds the last row's share to the gradient. */
  void accumulate() {
    for (int i = 0; i < count; i++) {
      add(gradient[active[i]], level[i], slope);
    }
  }

  void backward(Layer below) {
    Arrays.fill(below.slope, 0);
    for (int i = 1; i < count; i++) {
      float[] w = weights[active[i]];
      float sum = 0;
      for (int j = 0; j < w.length; j++) {
        sum += w[j] * slope[j];
      }
      below.slope[active[i] - 1] = sum;
    }
  }

  /** A step of Adam (Kingma and Ba), counted from 1, with decoupled weight decay. */
  void update(int step, double rate, double decay) {
    float size =
        (float) (rate * Math.sqrt(1 - Math.pow(MEMORY, step)) / (1 - Math.pow(MOMENTUM, step)));
    float kept = (float) (1 - rate * decay);
    for (int i = 0; i < weights.length; i++) {
      update(weights[i], gradient[i], mean[i], square[i], size, kept);
    }
  }

  private static void update(float[] w, float[] g, float[] m, float[] v, float size, float kept) {
    // The tiny terms keep the averages of unused weights from becoming denormal, which is slow.
    for (int j = 0; j < w.length; j++) {
      m[j] = MOMENTUM * m[j] + (1 - MOMENTUM) * g[j] + 1e-20f;
    }
    for (int j = 0; j < w.length; j++) {
      v[j] = MEMORY * v[j] + (1 - MEMORY) * g[j] * g[j] + 1e-15f;
    }
    for (int j = 0; j < w.length; j++) {
      w[j] = kept * w[j] - size * m[j] / (float) Math.sqrt(v[j]);
    }
    Arrays.fill(g, 0);
  }

  /** Whether these rows are there, and all of this length. */
  static boolean haveLength(float[][] rows, int from, int to, int length) {
    return to <= rows.length && Arrays.stream(rows, from, to).allMatch(row -> row.length == length);
  }

  static void add(float[] target, float factor, float[] values) {
    for (int j = 0; j < target.length; j++) {
      target[j] += factor * values[j];
    }
  }
}
