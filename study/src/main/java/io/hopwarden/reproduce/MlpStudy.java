package io.hopwarden.reproduce;

import static io.hopwarden.reproduce.Page.percent;
import static io.hopwarden.reproduce.Page.share;

import io.hopwarden.capture.InputException;
import io.hopwarden.chart.Cell;
import io.hopwarden.learn.Algorithm;
import io.hopwarden.learn.Confusion;
import io.hopwarden.learn.Evaluation;
import io.hopwarden.learn.Metrics;
import io.hopwarden.table.Column;
import io.hopwarden.table.Table;
import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The paper's own experiment: the perceptron on KDD Cup 1999, with two classes and with five. */
final class MlpStudy {
  private static final int ITERATIONS = 1_500;

  private static final double PRINTED_TRAINING_ACCURACY = 0.989243;
  private static final double PRINTED_TEST_ACCURACY = 0.729051;

  /** The printed test matrix, with 2,659 for the 2,959 that contradicts its other tables. */
  private static final List<Integer> PRINTED_MATRIX = List.of(2074, 78, 1681, 2659);

  private static final double PRINTED_RECALL = 2659.0 / (1681 + 2659);
  private static final double PRINTED_SPECIFICITY = 2074.0 / (2074 + 78);

  private final Page page;
  private final Kdd kdd;
  private final MlpRivals rivals;

  private MlpStudy(Page page, Kdd kdd, Conditions conditions) {
    this.page = page;
    this.kdd = kdd;
    rivals = new MlpRivals(page, kdd, conditions);
  }

  static void write(Page page, Conditions conditions) throws IOException {
    Optional<Path> file = conditions.downloads().first(Download.KDD_TRAINING);
    if (file.isEmpty()) {
      page.omit("the experiment on KDD Cup 1999", Download.KDD_TRAINING.remedy());
    } else {
      new MlpStudy(page, Kdd.read(file.get(), conditions), conditions)
          .onKdd(conditions.size(ITERATIONS, 20));
    }
    if (conditions.downloads().first(Download.KDD_TEST).isEmpty()) {
      page.omit("the scores on KDD's official test file", Download.KDD_TEST.remedy());
    }
    MlpOnNodes.write(page, conditions);
  }

  private void onKdd(int epochs) throws InputException {
    page.heading("normal against attack on KDD Cup 1999");
    page.say(
        "The paper's split cannot be rebuilt from its text. Ours draws %,d training and %,d test"
            + " rows from the distinct rows of the 10%% file, with its %d numeric features. The"
            + " perceptron has three hidden layers and runs for %,d epochs.",
        kdd.training().rows(), kdd.test().rows(), kdd.features().size(), epochs);
    Fit fit = rivals.fit("perceptron", rivals.recipe(Algorithm.MLP, epochs), true);
    Map<String, Evaluation> scores = new LinkedHashMap<>();
    scores.put("training", fit.on(kdd.training()));
    scores.put("random test", fit.test());
    if (kdd.official().isPresent()) {
      scores.put("official test", fit.on(kdd.official().get()));
    }
    measures(scores);
    scores.forEach((rows, score) -> claims(rows, score.metrics()));
    if (kdd.official().isPresent()) {
      novelty(kdd.official().get(), fit.on(kdd.official().get()));
    }
    fiveClasses();
    rivals.write(fit);
  }

  private void measures(Map<String, Evaluation> scores) {
    Page.Rows rows =
        page.table(
            "measures",
            "The perceptron's measures. F1 is the mean of both classes'",
            "Rows",
            "Count",
            "MSE",
            "Accuracy (%)",
            "Recall (%)",
            "Specificity (%)",
            "Mean recall (%)",
            "F1 (%)",
            "G-mean (%)");
    Cell unknown = percent(Double.NaN);
    rows.add(
        "paper, training",
        Kdd.TRAINING_ROWS,
        unknown,
        percent(PRINTED_TRAINING_ACCURACY),
        List.of(unknown, unknown, percent(0.98701), percent(0.98882), percent(0.98694)));
    rows.add(
        "paper, test",
        Kdd.TEST_ROWS,
        unknown,
        Stream.of(
                PRINTED_TEST_ACCURACY,
                PRINTED_RECALL,
                PRINTED_SPECIFICITY,
                0.78821,
                0.72683,
                0.76842)
            .map(Page::percent)
            .toList());
    scores.forEach(
        (name, score) ->
            rows.add(
                "ours, " + name,
                score.metrics().confusion().rows(),
                Cell.of(meanSquaredError(score), 4),
                measures(score.metrics().confusion())));
    Page.Rows matrices =
        page.table(
            "confusion",
            "Confusion matrices. The paper prints 2,959 for 2,659, against its other tables",
            "Rows",
            "True negatives",
            "False positives",
            "False negatives",
            "True positives");
    matrices.add("paper, test", PRINTED_MATRIX);
    scores.forEach(
        (name, score) -> matrices.add("ours, " + name, Fit.counts(score.metrics().confusion())));
  }

  private static List<Cell> measures(Confusion confusion) {
    return List.of(
        percent(confusion.accuracy()),
        percent(confusion.recall(1)),
        percent(confusion.recall(0)),
        percent((confusion.recall(0) + confusion.recall(1)) / 2),
        percent(confusion.macroF1()),
        percent(confusion.gMean()));
  }

  /** Of the chance of an attack that the network gives, against 0 or 1. */
  private static double meanSquaredError(Evaluation score) {
    int[] truth = score.truth().ofRow();
    return IntStream.range(0, truth.length)
        .filter(row -> truth[row] >= 0)
        .mapToDouble(row -> Math.pow(Fit.sigmoid(score.predictions().score(row)) - truth[row], 2))
        .average()
        .orElse(Double.NaN);
  }

  private void claims(String rows, Metrics ours) {
    double accuracy = ours.confusion().accuracy();
    if (rows.equals("training")) {
      page.claim(
          Claim.success(
              "Headline accuracy, on the training rows", PRINTED_TRAINING_ACCURACY, accuracy));
      return;
    }
    page.claim(Claim.success("Accuracy, " + rows, PRINTED_TEST_ACCURACY, accuracy));
    page.claim(Claim.success("Attack recall, " + rows, PRINTED_RECALL, ours.detectionRate()));
    page.claim(
        Claim.error("False positives, " + rows, 1 - PRINTED_SPECIFICITY, ours.falsePositiveRate()));
  }

  /** Why a test score depends on where the rows come from. */
  private void novelty(Table official, Evaluation score) throws InputException {
    Set<String> known = Set.copyOf(Fit.column(kdd.training(), Fit.LABEL).categories().names());
    Column.Categories labels = Fit.column(official, Fit.LABEL).categories();
    long[] attacks = new long[2];
    long[] found = new long[2];
    for (int row = 0; row < official.rows(); row++) {
      if (score.truth().ofRow()[row] == 1) {
        int kind = known.contains(labels.names().get(labels.ofRow()[row])) ? 0 : 1;
        attacks[kind]++;
        found[kind] += score.predictions().classes()[row];
      }
    }
    double familiar = (double) found[0] / attacks[0];
    double novel = (double) found[1] / attacks[1];
    page.say(
        "In the official file the perceptron finds %s of the %,d attack rows of kinds that it was"
            + " trained on, and %s of the %,d of other kinds.",
        share(familiar), attacks[0], share(novel), attacks[1]);
    double printed = PRINTED_RECALL;
    if (novel < printed && printed < familiar) {
      page.say(
          "It would have the paper's recall on a test in which %s of the attacks were new to it. The"
              + " paper's test rows cannot be rebuilt, so the gap need not lie in the network.",
          share((familiar - printed) / (familiar - novel)));
    }
  }

  private void fiveClasses() throws InputException {
    page.heading("five classes");
    Fit fit = rivals.fit("five classes", rivals.recipe(Algorithm.MLP, 0), false);
    fiveClasses("random test", fit.test());
    if (kdd.official().isPresent()) {
      fiveClasses("official test", fit.on(kdd.official().get()));
    }
  }

  private void fiveClasses(String rows, Evaluation score) {
    Confusion confusion = score.metrics().confusion();
    Fit.confusion(
        page,
        "five classes " + rows,
        "Five classes, %s: accuracy %s, mean F1 %s"
            .formatted(rows, share(confusion.accuracy()), share(confusion.macroF1())),
        score);
  }
}
