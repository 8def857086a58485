package io.hopwarden.learn;

import io.hopwarden.capture.InputException;
import io.hopwarden.classifier.Progress;
import io.hopwarden.table.Column;
import io.hopwarden.table.Table;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;

/**
 * Predictions set against the truth.
 *
 * @param metrics of all labelled rows together
 * @param folds of each fold; empty for a test table
 */
public record Evaluation(
    Labelling.Truth truth,
    Predictions predictions,
    Metrics metrics,
    List<Metrics> folds,
    List<String> notes) {
  /** Empty if the table has no labels. */
  public static Optional<Evaluation> on(Table test, Model model) throws InputException {
    Labelling labelling = model.labelling();
    Optional<Column> labels = labelling.in(test);
    if (labels.isEmpty()) {
      return Optional.empty();
    }
    var notes = new ArrayList<>(model.check(test));
    Predictions predictions = model.predict(test);
    Labelling.Truth truth = labelling.read(test, labels.get());

    int[] rows = Dataset.labelled(test, truth.ofRow(), notes);
    List<String> unseen =
        truth.classes().subList(labelling.classes().size(), truth.classes().size());
    if (!unseen.isEmpty()) {
      notes.add(
          test.name()
              + ": classes that training did not have count as errors: "
              + String.join(", ", unseen));
    }
    var metrics = Metrics.of(truth, predictions, rows, labelling.normal().isPresent());
    if (metrics.hasNormal() && metrics.confusion().rows(0) == 0) {
      notes.add(
          test.name()
              + ": no label is '"
              + labelling.normal().orElseThrow()
              + "', so every row counts as an attack");
    }
    return Optional.of(new Evaluation(truth, predictions, metrics, List.of(), notes));
  }

  /** Predicts each fold by a model that is made, from its first step, without it. */
  public static Evaluation byFolds(Trainer trainer, int count, Progress progress)
      throws InputException {
    Dataset data = trainer.data;
    var folds = Folds.filled(data, data.rows, count, trainer.recipe.tuning().seed());
    var truth = new Labelling.Truth(data.labelling.classes(), data.y);
    boolean hasNormal = data.labelling.normal().isPresent();
    var all = Predictions.blank(data.labelling, data.y.length);
    var each = new ArrayList<Metrics>();
    for (int fold = 0; fold < count; fold++) {
      Model model =
          trainer.train(
              folds.outside(fold), progress.within("fold " + (fold + 1) + " of " + count));
      int[] rows = folds.inside(fold);
      model.predict(data.table, rows).copyTo(all, rows);
      each.add(Metrics.of(truth, all, rows, hasNormal));
    }
    List<String> notes =
        folds.repeatsStraddle()
            ? List.of(
                data.table.name()
                    + ": equal rows recur in too many groups to share a fold, so only the groups are kept whole")
            : List.of();
    return new Evaluation(truth, all, Metrics.of(truth, all, data.rows, hasNormal), each, notes);
  }

  /** A figure's sample standard deviation over the folds that define it. */
  public double spread(ToDoubleFunction<Metrics> figure) {
    double[] values = folds.stream().mapToDouble(figure).filter(Double::isFinite).toArray();
    double mean = Arrays.stream(values).average().orElse(Double.NaN);
    double squares = Arrays.stream(values).map(value -> (value - mean) * (value - mean)).sum();
    return values.length < 2 ? Double.NaN : Math.sqrt(squares / (values.length - 1));
  }
}
