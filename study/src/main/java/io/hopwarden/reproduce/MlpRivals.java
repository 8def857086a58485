package io.hopwarden.reproduce;

import static io.hopwarden.reproduce.Page.percent;

import io.hopwarden.capture.InputException;
import io.hopwarden.chart.Axis;
import io.hopwarden.chart.Bars;
import io.hopwarden.chart.Estimate;
import io.hopwarden.classifier.Tuning;
import io.hopwarden.learn.Algorithm;
import io.hopwarden.learn.Metrics;
import io.hopwarden.learn.Recipe;
import io.hopwarden.learn.Scale;
import io.hopwarden.learn.Selection;
import io.hopwarden.table.Table;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;

/** The perceptron against the networks that the paper compares, and the variants that it names. */
record MlpRivals(Page page, Kdd kdd, Conditions conditions) {
  private static final String PERCEPTRON = "perceptron";
  private static final int DIAGRAM_INPUTS = 6;

  private record Score(String model, int features, Metrics metrics) {
    double precision() {
      return metrics.confusion().precision(1);
    }

    double missed() {
      return 1 - metrics.detectionRate();
    }
  }

  /** As in the paper, numbers are only standardised, and every row weighs the same. */
  Recipe recipe(Algorithm algorithm, int epochs) {
    var tuning = new Tuning(conditions.seed(), algorithm.usualCost(), 0, Tuning.HIDDEN, epochs);
    return new Recipe(
        algorithm, tuning, Scale.LINEAR, Selection.NONE, OptionalDouble.empty(), List.of());
  }

  Fit fit(String name, Recipe recipe, boolean binary) throws InputException {
    return fit(name, recipe, kdd.features(), binary);
  }

  private Fit fit(String name, Recipe recipe, List<String> features, boolean binary)
      throws InputException {
    return Fit.of(
        Fit.using(kdd.training(), features, binary),
        recipe,
        kdd.test(),
        conditions.progress().within(name));
  }

  void write(Fit perceptron) throws InputException {
    networks(perceptron);
    variants(perceptron);
  }

  private void networks(Fit perceptron) throws InputException {
    var fits = new LinkedHashMap<>(Map.of(PERCEPTRON, perceptron));
    try {
      Algorithm.CNN.learner();
    } catch (InputException e) {
      page.omit("the comparison with CNN, LSTM and BiLSTM", e.getMessage() + ".");
      return;
    }
    fits.put("CNN", fit("CNN", recipe(Algorithm.CNN, conditions.size(0, 2)), true));
    fits.put("LSTM", fit("LSTM", recipe(Algorithm.LSTM, conditions.size(0, 2)), true));
    fits.put("BiLSTM", fit("BiLSTM", recipe(Algorithm.BILSTM, conditions.size(0, 2)), true));
    page.heading("against CNN, LSTM and BiLSTM");
    List<Score> scores = table("networks", "The four networks", fits);
    page.add(bars("precision", "Precision (%)", scores, Score::precision));
    page.add(bars("missed", "Attacks missed (%)", scores, Score::missed));
    page.say(
        "From best to worst, the order by precision is %s. By attacks missed it is %s.",
        ranking(scores, score -> -score.precision()), ranking(scores, Score::missed));
  }

  private static String ranking(List<Score> scores, ToDoubleFunction<Score> fault) {
    List<Score> order = scores.stream().sorted(Comparator.comparingDouble(fault)).toList();
    double span =
        fault.applyAsDouble(order.get(order.size() - 1)) - fault.applyAsDouble(order.get(0));
    return order.stream().map(Score::model).collect(Collectors.joining(", "))
        + ", all within "
        + percent(span).text()
        + " points";
  }

  private void variants(Fit perceptron) throws InputException {
    Recipe mlp = recipe(Algorithm.MLP, 0);
    var six = new Selection(Selection.Method.MI, DIAGRAM_INPUTS, 2, 1, false);
    Fit best = fit("6 best", mlp.selecting(six), true);
    Fit evolved = fit("selection", mlp.selecting(GaSvmComparison.genetic(conditions, false)), true);
    List<String> chosen = evolved.model().encoder().columns();
    Recipe radial = recipe(Algorithm.SVM_RBF, 0);

    var fits = new LinkedHashMap<>(Map.of(PERCEPTRON, perceptron));
    fits.put("6 best features", best);
    fits.put("autoencoder", fit("autoencoder", recipe(Algorithm.AUTOENCODER, 0), true));
    fits.put("GA, then perceptron", evolved);
    fits.put("radial basis SVM", fit("radial basis", radial, true));
    fits.put("GA, then radial basis SVM", fit("radial basis", radial, chosen, true));
    page.heading("variants and future work");
    page.say(
        "The paper's diagram has six inputs; the six with most mutual information are %s. The"
            + " autoencoder learns from normal rows alone. GA is a genetic search for features.",
        String.join(", ", best.model().encoder().columns()));
    table("variants", "Variants of the perceptron, with the features that vary in training", fits);
  }

  /** Returns the scores on the official file, if it is there. */
  private List<Score> table(String name, String caption, Map<String, Fit> fits)
      throws InputException {
    Page.Rows rows =
        page.table(
            name,
            caption,
            "Test rows",
            "Model",
            "Features",
            "Accuracy (%)",
            "Precision (%)",
            "Attacks missed (%)",
            "False positives (%)");
    List<Score> scores = rows(rows, "random", kdd.test(), fits);
    return kdd.official().isEmpty() ? scores : rows(rows, "official", kdd.official().get(), fits);
  }

  private static List<Score> rows(Page.Rows rows, String source, Table test, Map<String, Fit> fits)
      throws InputException {
    var scores = new ArrayList<Score>();
    for (var entry : fits.entrySet()) {
      Fit fit = entry.getValue();
      var score =
          new Score(entry.getKey(), fit.model().encoder().columns().size(), fit.on(test).metrics());
      scores.add(score);
      rows.add(
          source,
          score.model(),
          score.features(),
          percent(score.metrics().confusion().accuracy()),
          percent(score.precision()),
          percent(score.missed()),
          percent(score.metrics().falsePositiveRate()));
    }
    return scores;
  }

  private Bars bars(String name, String axis, List<Score> scores, ToDoubleFunction<Score> figure) {
    String rows = kdd.official().isPresent() ? "the official test file" : "the random test rows";
    List<Estimate> values =
        scores.stream().map(score -> Estimate.of(100 * figure.applyAsDouble(score))).toList();
    return new Bars(
        page.name(name),
        axis.replace(" (%)", " on ") + rows,
        "Network",
        scores.stream().map(Score::model).toList(),
        Axis.fromZero(axis),
        List.of(new Bars.Series(rows, values)));
  }
}
