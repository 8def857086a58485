package io.hopwarden.classifier;

import java.util.Arrays;
import java.util.stream.IntStream;

/** A matrix whose values are replaced by their bins, stored both by row and by input. */
final class Binned {
  private static final int BINS = 255;

  /** The cuts are placed by at most about this many rows. */
  private static final int SAMPLE = 200_000;

  final Matrix x;
  final Bins[] bins;

  /** Where each input's bins start in a histogram; the last entry is the histogram's size. */
  final int[] offset;

  /** Each input's bin for zero, which the matrix does not store. */
  final int[] zero;

  /** Each matrix entry's place in a histogram. */
  final int[] place;

  final byte[][] byInput;

  Binned(Matrix x) {
    this.x = x;
    int stride = 1 + x.rows() / SAMPLE;
    float[][] sample = new float[x.inputs][(x.rows() + stride - 1) / stride];
    for (int row = 0; row < x.rows(); row += stride) {
      for (int e = x.start[row]; e < x.start[row + 1]; e++) {
        sample[x.index[e]][row / stride] = x.value[e];
      }
    }
    bins =
        Arrays.stream(sample).parallel().map(values -> new Bins(values, BINS)).toArray(Bins[]::new);
    zero = IntStream.range(0, x.inputs).map(input -> bins[input].of(0)).toArray();
    offset = new int[x.inputs + 1];
    byInput = new byte[x.inputs][x.rows()];
    for (int input = 0; input < x.inputs; input++) {
      offset[input + 1] = offset[input] + bins[input].count();
      Arrays.fill(byInput[input], (byte) zero[input]);
    }
    place = new int[x.index.length];
    for (int row = 0; row < x.rows(); row++) {
      for (int e = x.start[row]; e < x.start[row + 1]; e++) {
        int bin = bins[x.index[e]].of(x.value[e]);
        place[e] = offset[x.index[e]] + bin;
        byInput[x.index[e]][row] = (byte) bin;
      }
    }
  }
}
