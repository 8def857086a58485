package io.hopwarden.report;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.mapping;

import io.hopwarden.learn.Dataset;
import io.hopwarden.learn.Evaluation;
import io.hopwarden.learn.Model;
import io.hopwarden.learn.Regression;
import io.hopwarden.learn.Selection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;

/** A run of {@code train} for people. */
public final class TrainingReport {
  private final StringBuilder text = new StringBuilder();

  private TrainingReport() {}

  /** How the table was understood; shown before any work is done. */
  public static String opening(Dataset data) {
    var report = new TrainingReport();
    List<String> classes = data.labelling().classes();
    int[] sizes = data.classSizes();
    report.fact(
        "Table",
        data.table().name()
            + data.table().description().name().map(name -> " (" + name + ")").orElse(""));
    report.fact(
        "Rows",
        ScoreReport.number(IntStream.of(sizes).sum())
            + ", of which "
            + ScoreReport.number(data.repeats())
            + " repeat the features of another");
    report.fact(
        "Label",
        data.labelling().column()
            + "; "
            + data.labelling()
                .normal()
                .map(name -> "normal is '" + name + "'")
                .orElse("no class is normal (--normal names one)"));
    report.fact(
        "Classes",
        IntStream.range(0, sizes.length)
            .mapToObj(k -> classes.get(k) + " " + ScoreReport.number(sizes[k]))
            .collect(joining(", ")));
    report.fact("Features", ScoreReport.number(data.features().size()));
    data.leftOut().entrySet().stream()
        .collect(
            groupingBy(
                Map.Entry::getValue, LinkedHashMap::new, mapping(Map.Entry::getKey, joining(", "))))
        .forEach((reason, columns) -> report.fact("Left out", columns + " (" + reason + ")"));
    return report.text.toString();
  }

  public static String result(Training training) {
    var report = new TrainingReport();
    training.model().ifPresent(report::choices);
    training
        .regression()
        .ifPresent(
            regression -> report.regression(regression, training.data().labelling().classes()));
    report.line("");
    training
        .evaluation()
        .ifPresentOrElse(
            evaluation -> report.score(training, evaluation),
            () -> report.line(training.recipe().algorithm() + " was trained and not scored."));
    return report.text.toString();
  }

  private void choices(Model model) {
    List<String> classes = model.labelling().classes();
    boolean selected = model.recipe().selection().method() != Selection.Method.NONE;
    if (selected && model.stages().isEmpty()) {
      fact("Selected", listed(model.encoder().columns()));
    }
    for (Model.Stage stage : model.stages()) {
      fact(
          "Stage",
          classes.get(stage.target()) + (selected ? ", on " + listed(stage.columns()) : ""));
    }
    model
        .cut()
        .ifPresent(
            cut ->
                fact(
                    "Cut",
                    "flags "
                        + ScoreReport.number(cut.flagged())
                        + " of "
                        + Text.count(cut.heldOut(), "held-out normal row")));
  }

  private static String listed(List<String> columns) {
    return Text.count(columns.size(), "feature") + ": " + String.join(", ", columns);
  }

  private void regression(Regression regression, List<String> classes) {
    line("");
    line(
        "Log odds of "
            + classes.get(1)
            + " against "
            + classes.get(0)
            + ": all rows, no penalty, the columns' own units");
    var grid = new Grid();
    grid.row("term", "B", "S.E.", "Wald", "p", "Exp(B)");
    for (Regression.Term term : regression.terms()) {
      grid.row(
          term.name(),
          digits(term.beta()),
          digits(term.standardError()),
          digits(term.wald()),
          fixed(term.p()),
          digits(term.oddsRatio()));
    }
    text.append(grid);
    line(
        "  -2 log likelihood "
            + fixed(regression.deviance())
            + " (constant alone: "
            + fixed(regression.nullDeviance())
            + "), Cox-Snell R² "
            + fixed(regression.coxSnell()));
    String warning =
        switch (regression.separation()) {
          case NONE -> "";
          case COMPLETE ->
              "Complete separation: the classes do not overlap, so no best fit exists. B is only where the iteration stopped, and the tests mean nothing.";
          case QUASI_COMPLETE ->
              "Quasi-complete separation: some values occur in one class only. Their B is only where the iteration stopped, and their tests mean nothing.";
        };
    if (!warning.isEmpty()) {
      line("  " + warning);
      line("  Predictions come from a penalised fit, which stays finite.");
    }
  }

  private static String digits(double value) {
    return String.format(Locale.ROOT, "%.5g", value);
  }

  private static String fixed(double value) {
    return String.format(Locale.ROOT, "%.3f", value);
  }

  private void score(Training training, Evaluation evaluation) {
    String rows = Text.count(evaluation.metrics().confusion().rows(), "row");
    String folds =
        ", out of fold: "
            + evaluation.folds().size()
            + " folds"
            + training.data().group().map(group -> " grouped by " + group).orElse("")
            + ", ± one standard deviation";
    line(
        training.recipe().algorithm()
            + training
                .test()
                .map(
                    test ->
                        " on "
                            + test.name()
                            + ": "
                            + rows
                            + ", of which "
                            + ScoreReport.number(test.repeats())
                            + " repeat the features of a training row")
                .orElse(folds));
    text.append(ScoreReport.of(evaluation));
  }

  private void fact(String name, String value) {
    line(String.format(Locale.ROOT, "%-10s%s", name, value));
  }

  private void line(String line) {
    text.append(Text.printable(line)).append('\n');
  }
}
