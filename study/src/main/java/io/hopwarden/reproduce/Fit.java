package io.hopwarden.reproduce;

import io.hopwarden.capture.InputException;
import io.hopwarden.classifier.Progress;
import io.hopwarden.learn.Confusion;
import io.hopwarden.learn.Dataset;
import io.hopwarden.learn.Evaluation;
import io.hopwarden.learn.Metrics;
import io.hopwarden.learn.Model;
import io.hopwarden.learn.Recipe;
import io.hopwarden.learn.Roles;
import io.hopwarden.learn.Trainer;
import io.hopwarden.table.Column;
import io.hopwarden.table.Table;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/** A model, its score on a test table, and the time that each took. */
record Fit(Model model, Evaluation test, double trainingSeconds, double testSeconds) {
  static final String LABEL = "label";

  static Fit of(Dataset training, Recipe recipe, Table test, Progress progress)
      throws InputException {
    long start = System.nanoTime();
    Model model = new Trainer(training, recipe).train(progress);
    long trained = System.nanoTime();
    Evaluation evaluation = score(model, test);
    return new Fit(model, evaluation, (trained - start) / 1e9, (System.nanoTime() - trained) / 1e9);
  }

  /** A table of which only these columns are features. */
  static Dataset using(Table table, Collection<String> features, boolean binary)
      throws InputException {
    return using(table, features, Optional.empty(), binary);
  }

  static Dataset using(
      Table table, Collection<String> features, Optional<String> normal, boolean binary)
      throws InputException {
    Set<String> used = Set.copyOf(features);
    List<String> others =
        table.columns().stream().map(Column::name).filter(name -> !used.contains(name)).toList();
    return new Dataset(
        table,
        new Roles(
            Optional.of(LABEL), others, List.copyOf(features), Optional.empty(), normal, binary));
  }

  static Column column(Table table, String name) throws InputException {
    return table.column(name).orElseThrow(() -> table.refuse("has no column '" + name + "'"));
  }

  static Evaluation score(Model model, Table table) throws InputException {
    return Evaluation.on(table, model).orElseThrow(() -> table.refuse("has no labels"));
  }

  Evaluation on(Table other) throws InputException {
    return score(model, other);
  }

  Metrics metrics() {
    return test.metrics();
  }

  /** Puts a confusion matrix on the page. */
  static void confusion(Page page, String name, String caption, Evaluation evaluation) {
    List<String> classes = evaluation.truth().classes();
    var columns = new ArrayList<>(List.of("Actual"));
    classes.forEach(predicted -> columns.add("Called " + predicted));
    Page.Rows rows = page.table(name, caption, columns);
    for (int k = 0; k < classes.size(); k++) {
      int actual = k;
      rows.add(
          classes.get(k),
          IntStream.range(0, classes.size())
              .mapToObj(predicted -> evaluation.metrics().confusion().count(actual, predicted))
              .toList());
    }
  }

  /** Of two classes: true negatives, false positives, false negatives and true positives. */
  static List<Long> counts(Confusion two) {
    return List.of(two.count(0, 0), two.count(0, 1), two.count(1, 0), two.count(1, 1));
  }

  static double sigmoid(double logOdds) {
    return 1 / (1 + Math.exp(-logOdds));
  }
}
