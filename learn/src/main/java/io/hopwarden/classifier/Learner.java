package io.hopwarden.classifier;

/** An algorithm. All that it learns is arrays of numbers, so a saved model holds no code. */
public interface Learner {
  float[][] fit(Examples examples, Tuning tuning, Progress progress);

  /**
   * Scores by class and then by row: the higher, the likelier. Only differences within a row mean
   * something.
   */
  float[][] score(float[][] parameters, Matrix x, int classes);
}
