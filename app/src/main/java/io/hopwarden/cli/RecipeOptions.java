package io.hopwarden.cli;

import io.hopwarden.classifier.Tuning;
import io.hopwarden.learn.Algorithm;
import io.hopwarden.learn.Recipe;
import io.hopwarden.learn.Scale;
import io.hopwarden.learn.Selection;
import java.util.List;
import java.util.Objects;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that say how a model is made. */
final class RecipeOptions {
  @Option(
      names = "--algorithm",
      paramLabel = "NAME",
      description = "${COMPLETION-CANDIDATES}. The first is the default.")
  Algorithm algorithm = Algorithm.BOOSTED;

  @Option(
      names = "--false-alarms",
      paramLabel = "SHARE",
      description = "Set the cut so that this share of held-out normal training rows is flagged.")
  @Nullable Double falseAlarms;

  @Option(
      names = "--seed",
      paramLabel = "N",
      description = "Decides folds and all other chance (default: 0).")
  long seed;

  @Option(
      names = "--select",
      paramLabel = "METHOD",
      description = "Choose features first: ga (genetic), mi (mutual information) or stepwise.")
  Selection.Method select = Selection.Method.NONE;

  @Option(
      names = "--features",
      paramLabel = "N",
      description = "How many features mi keeps (default: half).")
  @Nullable Integer features;

  @Option(
      names = "--population",
      paramLabel = "N",
      description = "Of the genetic search (default: 30).")
  @Nullable Integer population;

  @Option(
      names = "--generations",
      paramLabel = "N",
      description = "Of the genetic search (default: 20).")
  @Nullable Integer generations;

  @Option(
      names = "--common-subset",
      description = "Select once for all machines of svm-cascade, not for each.")
  boolean common;

  @Option(
      names = "--order",
      paramLabel = "CLASS",
      split = ",",
      description = "The classes that svm-cascade asks first (default: the most harmful).")
  @Nullable List<String> order;

  @Option(
      names = "--cost",
      paramLabel = "C",
      description = "The C of the SVMs and of logistic regression.")
  @Nullable Double cost;

  @Option(
      names = "--balance",
      paramLabel = "B",
      description = "From 0, where every row weighs the same, to 1, where every class does.")
  @Nullable Double balance;

  @Option(
      names = "--hidden",
      paramLabel = "UNITS",
      split = ",",
      description = "The perceptron's hidden layers (default: 64,32,16).")
  @Nullable List<Integer> hidden;

  @Option(names = "--rounds", paramLabel = "N", description = "Boosting rounds or epochs.")
  @Nullable Integer rounds;

  @Option(
      names = "--scale",
      paramLabel = "SCALE",
      description = "log (the default) or linear: what numbers get before they are standardised.")
  Scale scale = Scale.LOG;

  /**
   * Throws {@link IllegalArgumentException} for a value out of range or an option without effect.
   */
  Recipe recipe() {
    boolean cascade = algorithm == Algorithm.SVM_CASCADE;
    boolean solved = algorithm == Algorithm.LOGISTIC || algorithm.toString().startsWith("svm");
    only(features != null, select == Selection.Method.MI, "--features needs --select mi");
    only(
        population != null || generations != null,
        select == Selection.Method.GA,
        "--population and --generations need --select ga");
    only(
        common || order != null,
        cascade,
        "--common-subset and --order need --algorithm svm-cascade");
    only(cost != null, solved, "--cost needs an SVM or logistic regression");
    only(rounds != null, !solved, "--rounds needs boosted trees or a neural network");
    only(
        hidden != null,
        algorithm == Algorithm.MLP || algorithm == Algorithm.AUTOENCODER,
        "--hidden needs --algorithm mlp or autoencoder");
    only(
        Objects.equals(features, 0) || Objects.equals(rounds, 0),
        false,
        "--features and --rounds must be at least 1");
    var tuning =
        new Tuning(
            seed,
            Objects.requireNonNullElse(cost, algorithm.usualCost()),
            Objects.requireNonNullElse(balance, algorithm.usualBalance()),
            Objects.requireNonNullElse(hidden, Tuning.HIDDEN),
            Objects.requireNonNullElse(rounds, 0));
    var selection =
        new Selection(
            select,
            Objects.requireNonNullElse(features, 0),
            Objects.requireNonNullElse(population, Selection.NONE.population()),
            Objects.requireNonNullElse(generations, Selection.NONE.generations()),
            common);
    var share = falseAlarms == null ? OptionalDouble.empty() : OptionalDouble.of(falseAlarms);
    return new Recipe(
        algorithm, tuning, scale, selection, share, Objects.requireNonNullElse(order, List.of()));
  }

  private static void only(boolean given, boolean applies, String complaint) {
    if (given && !applies) {
      throw new IllegalArgumentException(complaint);
    }
  }
}
