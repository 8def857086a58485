package io.hopwarden.reproduce;

import static io.hopwarden.reproduce.Page.percent;
import static io.hopwarden.reproduce.Page.share;

import io.hopwarden.capture.InputException;
import io.hopwarden.chart.Axis;
import io.hopwarden.chart.Bars;
import io.hopwarden.chart.Cell;
import io.hopwarden.chart.Estimate;
import io.hopwarden.classifier.Progress;
import io.hopwarden.learn.Algorithm;
import io.hopwarden.learn.Confusion;
import io.hopwarden.learn.Dataset;
import io.hopwarden.learn.Metrics;
import io.hopwarden.learn.Model;
import io.hopwarden.learn.Recipe;
import io.hopwarden.learn.Selection;
import io.hopwarden.table.Table;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** On one data set, a line of SVMs with features chosen per class, against its three rivals. */
record GaSvmComparison(Page page, String set, Dataset training, Table test, Conditions conditions) {
  private static final String PER_CLASS = "GA per class";
  private static final String COMMON = "GA, common";
  private static final String INFORMATION = "mutual information";

  /** The normal deviate that chance exceeds, in either direction, one time in twenty. */
  private static final double Z_95 = 1.96;

  static Selection genetic(Conditions conditions, boolean common) {
    return new Selection(
        Selection.Method.GA, 0, conditions.size(20, 4), conditions.size(12, 2), common);
  }

  void write() throws InputException {
    var fits = new LinkedHashMap<String, Fit>();
    Fit own = run(fits, PER_CLASS, genetic(conditions, false));
    Fit common = run(fits, COMMON, genetic(conditions, true));
    int asMany = (int) Math.round(meanFeatures(own));
    Fit information =
        run(fits, INFORMATION, new Selection(Selection.Method.MI, asMany, 2, 1, false));
    run(fits, "all features", Selection.NONE);
    overall(fits);
    Confusion all = own.metrics().confusion();
    page.say(
        "Calling every row normal would score %s. With features per class, the line finds %s of the"
            + " attack rows.",
        share((double) all.rows(0) / all.rows()), share(own.metrics().detectionRate()));
    perClass(fits, own.model());
    chart(fits, own.model());
    Page.Rows chosen =
        page.data(
            set + " subsets",
            set + ": each SVM's features, in the line's order",
            List.of("Class", "Features"));
    for (Model.Stage stage : own.model().stages()) {
      chosen.add(name(stage), String.join(", ", stage.columns()));
    }
    claim(own, common, "one common subset");
    claim(own, information, INFORMATION);
    page.claim(
        Claim.that(
            set + ": it needs fewer features per SVM",
            "its premise",
            Cell.of(meanFeatures(own), 1).text() + " against " + Math.round(meanFeatures(common)),
            meanFeatures(own) < meanFeatures(common)));
  }

  private Fit run(Map<String, Fit> fits, String name, Selection selection) throws InputException {
    Recipe recipe = Recipe.of(Algorithm.SVM_CASCADE, conditions.seed()).selecting(selection);
    Fit fit = Fit.of(training, recipe, test, conditions.progress().within(set));
    fits.put(name, fit);
    return fit;
  }

  private static double meanFeatures(Fit fit) {
    return fit.model().stages().stream().mapToInt(s -> s.columns().size()).average().orElse(0);
  }

  private String name(Model.Stage stage) {
    return training.labelling().classes().get(stage.target());
  }

  private void overall(Map<String, Fit> fits) {
    Page.Rows rows =
        page.table(
            set,
            set + ": the whole line. Training includes the search",
            "Selection",
            "Features per SVM",
            "Accuracy (%)",
            "Mean F1 (%)",
            "False positives (%)",
            "Training (s)",
            "Test (s)");
    fits.forEach(
        (name, fit) -> {
          Metrics metrics = fit.metrics();
          rows.add(
              name,
              Cell.of(meanFeatures(fit), 1),
              percent(metrics.confusion().accuracy()),
              percent(metrics.confusion().macroF1()),
              percent(metrics.falsePositiveRate()),
              Cell.of(fit.trainingSeconds(), 2),
              Cell.of(fit.testSeconds(), 3));
        });
  }

  private void perClass(Map<String, Fit> fits, Model order) throws InputException {
    Page.Rows rows =
        page.table(
            set + " classes",
            set + ": each class against the rest. Times are of its SVM alone, without the search",
            "Class",
            "Selection",
            "Features",
            "Accuracy (%)",
            "Found (%)",
            "False positives (%)",
            "Training (s)",
            "Test (s)");
    for (int place = 0; place < order.stages().size(); place++) {
      for (var entry : fits.entrySet()) {
        Model.Stage stage = entry.getValue().model().stages().get(place);
        Confusion confusion = entry.getValue().metrics().confusion();
        int k = stage.target();
        double right =
            confusion.count(k, k)
                + confusion.specificity(k) * (confusion.rows() - confusion.rows(k));
        rows.add(
            name(stage),
            entry.getKey(),
            stage.columns().size(),
            percent(right / confusion.rows()),
            percent(confusion.recall(k)),
            percent(1 - confusion.specificity(k)),
            times(stage));
      }
    }
  }

  /** A line is fitted as a whole, so each of its machines is fitted again to be timed. */
  private List<Cell> times(Model.Stage stage) throws InputException {
    Dataset alone = Fit.using(training.table(), stage.columns(), Optional.of(name(stage)), true);
    Fit fit = Fit.of(alone, Recipe.of(Algorithm.SVM, conditions.seed()), test, Progress.NONE);
    return List.of(Cell.of(fit.trainingSeconds(), 3), Cell.of(fit.testSeconds(), 3));
  }

  private void chart(Map<String, Fit> fits, Model order) {
    var series = new ArrayList<Bars.Series>();
    fits.forEach(
        (name, fit) ->
            series.add(
                new Bars.Series(
                    name,
                    order.stages().stream()
                        .map(s -> Estimate.of(100 * fit.metrics().confusion().f1(s.target())))
                        .toList())));
    page.add(
        new Bars(
            page.name(set + " f1"),
            set + ": F1 of each attack class",
            "",
            order.stages().stream().map(this::name).toList(),
            Axis.between("F1 (%)", 0, 100),
            series));
  }

  /** By McNemar's test, since both lines classify the same rows. */
  private void claim(Fit own, Fit rival, String rivalName) {
    int[] truth = own.test().truth().ofRow();
    int lead = 0;
    int differing = 0;
    for (int row = 0; row < truth.length; row++) {
      int gain =
          Boolean.compare(
              own.test().predictions().classes()[row] == truth[row],
              rival.test().predictions().classes()[row] == truth[row]);
      lead += gain;
      differing += Math.abs(gain);
    }
    boolean clear = Math.abs(lead) > Z_95 * Math.sqrt(differing);
    page.claim(
        Claim.that(
            set + ": selection per class beats " + rivalName,
            "its premise",
            share(own.metrics().confusion().accuracy())
                + " against "
                + share(rival.metrics().confusion().accuracy())
                + (clear ? "" : ", within chance"),
            clear && lead > 0));
  }
}
