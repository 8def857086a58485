package io.hopwarden.report;

import io.hopwarden.learn.Dataset;
import io.hopwarden.learn.Evaluation;
import io.hopwarden.learn.Model;
import io.hopwarden.learn.Recipe;
import io.hopwarden.learn.Regression;
import java.util.Optional;

/**
 * What one run of {@code train} found.
 *
 * @param model trained on all rows, if anything needed it
 */
public record Training(
    Dataset data,
    Recipe recipe,
    Optional<Model> model,
    Optional<Evaluation> evaluation,
    Optional<Test> test,
    Optional<Regression> regression) {
  /** The test table, and how many of its rows have the features of a training row. */
  public record Test(String name, int repeats) {}
}
