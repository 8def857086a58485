package io.hopwarden.reproduce;

import io.hopwarden.classifier.Progress;

/**
 * How a study is run.
 *
 * @param quick whether it is cut down to a few small runs, which show its form and prove little
 */
public record Conditions(Downloads downloads, long seed, boolean quick, Progress progress) {
  /** One of two sizes. */
  <T> T size(T full, T small) {
    return quick ? small : full;
  }

  Conditions within(String stage) {
    return new Conditions(downloads, seed, quick, progress.within(stage));
  }
}
