package io.hopwarden.reproduce;

import static io.hopwarden.reproduce.Page.percent;

import io.hopwarden.capture.InputException;
import io.hopwarden.chart.Cell;
import io.hopwarden.classifier.Likelihood;
import io.hopwarden.classifier.Progress;
import io.hopwarden.classifier.Tuning;
import io.hopwarden.learn.Algorithm;
import io.hopwarden.learn.Confusion;
import io.hopwarden.learn.Dataset;
import io.hopwarden.learn.Evaluation;
import io.hopwarden.learn.Model;
import io.hopwarden.learn.Recipe;
import io.hopwarden.learn.Regression;
import io.hopwarden.learn.Scale;
import io.hopwarden.learn.Selection;
import io.hopwarden.learn.Trainer;
import io.hopwarden.table.Column;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.OptionalDouble;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** The steps of the pder paper, on any table of the two ratios. Each puts its table on the page. */
record PderExperiment(Page page, String set, Dataset data, long seed) {
  static final List<String> RATIOS = List.of("pder", "pmmr");

  static final int FOLDS = 10;
  private static final int ROUNDS = 3;

  /** A round tests on one part in this many: 25 rows of 100. */
  private static final int PARTS = 4;

  /** So high that the regression is in effect the paper's, which has no penalty. */
  private static final double LOGISTIC_COST = 1e4;

  /** Minimum, maximum, mean and sample standard deviation, to the paper's digits. */
  List<Cell> describe(String ratio) throws InputException {
    Column column = Fit.column(data.table(), ratio);
    double[] values = IntStream.range(0, data.table().rows()).mapToDouble(column::number).toArray();
    DoubleSummaryStatistics all = DoubleStream.of(values).summaryStatistics();
    double squares = DoubleStream.of(values).map(x -> Math.pow(x - all.getAverage(), 2)).sum();
    return digits(
        all.getMin(), all.getMax(), all.getAverage(), Math.sqrt(squares / (values.length - 1)));
  }

  static List<Cell> digits(double min, double max, double mean, double deviation) {
    return List.of(Cell.of(min, 2), Cell.of(max, 2), Cell.of(mean, 4), Cell.of(deviation, 5));
  }

  Page.Rows statistics() throws InputException {
    Page.Rows rows =
        page.table(
            set + " statistics",
            set + ": descriptive statistics",
            List.of("Ratio", "Source", "N", "Minimum", "Maximum", "Mean", "Standard deviation"));
    for (String ratio : RATIOS) {
      rows.add(term(ratio), "ours", data.table().rows(), describe(ratio));
    }
    return rows;
  }

  static String term(String column) {
    return RATIOS.contains(column) ? column.toUpperCase(Locale.ROOT) : column;
  }

  /** The regression with all variables, and with those that forward selection keeps. */
  record Fits(Regression entered, Regression stepwise, List<String> kept) {}

  Fits regressions() throws InputException {
    Recipe forward = recipe(Algorithm.LOGISTIC).selecting(Selection.by(Selection.Method.STEPWISE));
    List<String> kept = new Trainer(data, forward).train(Progress.NONE).encoder().columns();
    var fits =
        new Fits(
            Regression.of(data, RATIOS).orElseThrow(),
            Regression.of(data, kept).orElseThrow(),
            kept.stream().map(PderExperiment::term).toList());
    Page.Rows terms =
        page.table(
            set + " coefficients",
            set + ": the log odds that a node is malicious",
            List.of("Fit", "Term", "β", "Standard error", "p", "Exp(β)"));
    Page.Rows summary =
        page.table(
            set + " fit",
            set + ": how well each regression fits",
            List.of("Fit", "Null -2LL", "-2LL", "Cox-Snell R²", "Separation"));
    report("all variables", fits.entered, terms, summary);
    report("stepwise", fits.stepwise, terms, summary);
    if (fits.entered.separation() != Likelihood.Separation.NONE) {
      page.say(
          "The ratios separate the classes, so no best fit exists. Any coefficients, printed or"
              + " ours, are only where an iteration stopped, and their p values mean nothing.");
    }
    return fits;
  }

  private static void report(String name, Regression fit, Page.Rows terms, Page.Rows summary) {
    for (Regression.Term term : fit.terms()) {
      double odds = term.oddsRatio();
      terms.add(
          name,
          term(term.name()),
          Cell.of(term.beta(), 3),
          Cell.of(term.standardError(), 3),
          Cell.of(term.p(), 3),
          odds < 1e-3 || odds > 1e6 ? String.format(Locale.ROOT, "%.3e", odds) : Cell.of(odds, 3));
    }
    summary.add(
        name,
        Cell.of(fit.nullDeviance(), 3),
        Cell.of(fit.deviance(), 3),
        Cell.of(fit.coxSnell(), 3),
        fit.separation().name().toLowerCase(Locale.ROOT).replace('_', '-'));
  }

  /**
   * One classifier's scores.
   *
   * @param model trained on every row
   * @param fitted its score on those rows
   * @param roundsAccuracy the mean of the rounds' scores on their test rows
   */
  record Scores(Model model, Evaluation fitted, Confusion folds, double roundsAccuracy) {}

  /** The regression's scores, and then the SVM's. */
  List<Scores> classify(int folds) throws InputException {
    Page.Rows rows =
        page.table(
            set + " scores",
            set + ": confusion matrices and measures (%), with malicious as positive",
            List.of(
                "Model",
                "Scored on",
                "TN",
                "FP",
                "FN",
                "TP",
                "Accuracy",
                "Sensitivity",
                "Specificity",
                "Precision",
                "Misclassified"));
    var scores = new ArrayList<Scores>();
    for (Algorithm algorithm : List.of(Algorithm.LOGISTIC, Algorithm.SVM)) {
      Recipe recipe = recipe(algorithm);
      Fit whole = Fit.of(data, recipe, data.table(), Progress.NONE);
      rows.add(algorithm, "training rows", measures(whole.metrics().confusion()));
      Confusion crossed =
          Evaluation.byFolds(new Trainer(data, recipe), folds, Progress.NONE).metrics().confusion();
      rows.add(algorithm, folds + " folds", measures(crossed));
      double accuracy = 0;
      for (int round = 1; round <= ROUNDS; round++) {
        Dataset.Split split = data.split(PARTS, seed * ROUNDS + round);
        Dataset training = Fit.using(split.training(), RATIOS, true);
        Confusion test =
            Fit.of(training, recipe, split.test(), Progress.NONE).metrics().confusion();
        rows.add(algorithm, "round " + round, measures(test));
        accuracy += test.accuracy();
      }
      scores.add(new Scores(whole.model(), whole.test(), crossed, accuracy / ROUNDS));
    }
    PderPlots.draw(page, set, data.table(), scores.get(0), scores.get(1));
    return scores;
  }

  private static List<Object> measures(Confusion confusion) {
    return List.of(
        Fit.counts(confusion),
        percent(confusion.accuracy()),
        percent(confusion.recall(1)),
        percent(confusion.recall(0)),
        percent(confusion.precision(1)),
        percent(1 - confusion.accuracy()));
  }

  private Recipe recipe(Algorithm algorithm) {
    double cost = algorithm == Algorithm.LOGISTIC ? LOGISTIC_COST : algorithm.usualCost();
    var tuning = new Tuning(seed, cost, 0, Tuning.HIDDEN, 0);
    return new Recipe(
        algorithm, tuning, Scale.LINEAR, Selection.NONE, OptionalDouble.empty(), List.of());
  }
}
