package io.hopwarden.report;

import io.hopwarden.learn.Confusion;
import io.hopwarden.learn.Evaluation;
import io.hopwarden.learn.Model;
import io.hopwarden.table.Table;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;

/** An evaluation for people: the overall figures, each class's, and the confusion matrix. */
public final class ScoreReport {
  private ScoreReport() {}

  /** For a saved model; {@code seen} if it was trained on this table. */
  public static String of(Table table, Model model, Optional<Evaluation> evaluation, boolean seen) {
    String name = Text.printable(table.name());
    return evaluation
        .map(
            scored ->
                model.recipe().algorithm()
                    + (seen ? " on its own training table, " : " on ")
                    + name
                    + "\n"
                    + of(scored))
        .orElse(
            name
                + ": "
                + Text.count(table.rows(), "row")
                + " predicted, with no labels to score them by.\n");
  }

  static String of(Evaluation evaluation) {
    var overall = new Grid();
    for (Figure figure : Figure.values()) {
      double value = figure.of(evaluation.metrics());
      double spread = evaluation.spread(figure::of);
      if (!Double.isNaN(value)) {
        overall.row(
            figure.title,
            percent(value),
            Double.isNaN(spread) ? "" : "± " + percent(spread).replace("%", ""));
      }
    }
    Confusion confusion = evaluation.metrics().confusion();
    List<String> classes = evaluation.truth().classes();
    var each = new Grid();
    each.row("class", "rows", "precision", "recall", "F1", "specificity");
    var matrix = new Grid();
    boolean numbered = String.join("  ", classes).length() > 60;
    matrix.row(
        "actual \\ predicted",
        IntStream.range(0, classes.size())
            .mapToObj(k -> numbered ? "(" + (k + 1) + ")" : classes.get(k)));
    for (int k = 0; k < classes.size(); k++) {
      int actual = k;
      each.row(
          classes.get(k),
          number(confusion.rows(k)),
          percent(confusion.precision(k)),
          percent(confusion.recall(k)),
          percent(confusion.f1(k)),
          percent(confusion.specificity(k)));
      matrix.row(
          (numbered ? "(" + (k + 1) + ") " : "") + classes.get(k),
          IntStream.range(0, classes.size())
              .mapToObj(predicted -> number(confusion.count(actual, predicted))));
    }
    return overall + "\n" + each + "\n" + matrix;
  }

  static String percent(double share) {
    return Double.isNaN(share) ? "-" : String.format(Locale.ROOT, "%.2f%%", 100 * share);
  }

  static String number(long count) {
    return String.format(Locale.ROOT, "%,d", count);
  }
}
