package io.hopwarden.reproduce;

import static io.hopwarden.reproduce.Page.percent;

import io.hopwarden.compare.Tally;
import io.hopwarden.features.View;
import io.hopwarden.features.Windowing;
import io.hopwarden.learn.Metrics;
import io.hopwarden.method.Learned;
import java.io.IOException;
import java.util.List;

/** The perceptron as a detector of nodes, which needs no public data. */
final class MlpOnNodes {
  private MlpOnNodes() {}

  static void write(Page page, Conditions conditions) throws IOException {
    int count = conditions.size(4, 1);
    Runs training =
        Runs.of(conditions, "training runs", Runs.Use.TRAINING, count, "mlp", List.of());
    Runs test = Runs.of(conditions, "test runs", Runs.Use.TEST, count, "mlp", List.of());
    View view = Learned.MLP.view();
    Fit fit =
        Fit.of(
            Fit.using(training.table(view, Windowing.DEFAULT), view.headings(), true),
            Learned.MLP.recipe(conditions.seed()),
            test.table(view, Windowing.DEFAULT),
            conditions.progress());
    Tally nodes =
        test.judge(List.of(Learned.MLP.with("mlp", fit.model(), Windowing.DEFAULT))).get(0);
    Metrics windows = fit.metrics();
    page.heading("as a detector of nodes");
    page.table(
            "nodes",
            "Simulated devices under three floods: windows, and then nodes, of runs not trained on",
            Verdicts.columns("Windows", "Accuracy (%)", "Precision (%)", "Attacks missed (%)"))
        .add(
            windows.confusion().rows(),
            percent(windows.confusion().accuracy()),
            percent(windows.confusion().precision(1)),
            percent(1 - windows.detectionRate()),
            Verdicts.cells(nodes));
  }
}
