package io.hopwarden.classifier;

import java.util.Arrays;

/** Cuts a range of numbers into bins that hold about equally many of them. */
public final class Bins {
  /** A value belongs to the first bin whose cut it does not exceed. */
  final float[] cuts;

  /** Sorts the values, which hold no NaN. Each distinct value gets a bin if there are enough. */
  public Bins(float[] values, int most) {
    Arrays.sort(values);
    int distinct = 1;
    for (int i = 1; i < values.length; i++) {
      distinct += values[i] == values[i - 1] ? 0 : 1;
    }
    float[] found = new float[most];
    int count = 0;
    long last = 0;
    for (int i = 1; i < values.length; i++) {
      long quantile = (long) i * most / values.length;
      if (values[i] != values[i - 1] && (distinct <= most || quantile > last)) {
        float middle = values[i - 1] / 2 + values[i] / 2;
        found[count++] = middle < values[i] ? middle : values[i - 1];
        last = quantile;
      }
    }
    cuts = Arrays.copyOf(found, count);
  }

  public int count() {
    return cuts.length + 1;
  }

  public int of(float value) {
    int found = Arrays.binarySearch(cuts, value);
    return found < 0 ? -found - 1 : found;
  }
}
