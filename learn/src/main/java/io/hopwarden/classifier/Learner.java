package io.hopwarden.classifier;

/** An algorithm. All that it learns is arrays of numbers, so a saved model holds no code. */
public interface Learner {
  float[][] fit(Examples examples, Tuning tuning, Progress progress);

  /**
   * Scores by class and then by row: the higher, the likelier. Only differences within a row mean
   * something.
   */
  float[][] score(float[][] parameters, Matrix x, int classes);

  /** Whether parameters from a file have a shape that {@link #score} can use. */
  boolean fits(float[][] parameters, int inputs, int classes);
}
