package io.hopwarden.features;

/** The mean of some numbers; of zeros and ones, a share. Of none it is NaN. */
final class Mean {
  int count;
  double sum;

  void add(double value) {
    count++;
    sum += value;
  }

  void add(boolean event) {
    add(event ? 1 : 0);
  }

  double value() {
    return sum / count;
  }
}
