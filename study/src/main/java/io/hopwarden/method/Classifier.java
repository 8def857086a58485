package io.hopwarden.method;

import io.hopwarden.capture.InputException;
import io.hopwarden.detect.Attack;
import io.hopwarden.features.Column;
import io.hopwarden.features.View;
import io.hopwarden.features.Window;
import io.hopwarden.learn.Model;
import io.hopwarden.learn.Predictions;
import io.hopwarden.table.Spelling;
import io.hopwarden.table.Table;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.DoubleStream;

/** A model that is known to fit the rows of a view, and gives each window a score. */
public final class Classifier {
  /**
   * What the model makes of a window.
   *
   * @param score of its row, or the median of its messages'; above 0 it is flagged
   * @param attack the class that the model names, if it is one of ours
   */
  public record Opinion(Window window, float score, Optional<Attack> attack) {}

  final View view;
  private final Model model;
  private final List<Optional<Attack>> attacks;

  private Classifier(View view, Model model) {
    this.view = view;
    this.model = model;
    attacks = model.labelling().classes().stream().map(Classifier::attack).toList();
  }

  /** Refuses a model that does not fit. The source is what the message calls it. */
  public static Classifier of(String source, Model model, View rows) throws InputException {
    View all = rows.perMessage() ? View.MESSAGES : View.WINDOWS;
    View other = rows.perMessage() ? View.WINDOWS : View.MESSAGES;
    var columns = new ArrayList<Column>();
    for (String name : model.encoder().columns()) {
      Optional<? extends Column> column = find(all, name);
      if (column.isEmpty()) {
        throw new InputException(
            source + ": " + (find(other, name).isPresent() ? otherRows(rows) : foreign(name)));
      }
      columns.add(column.get());
    }
    if (model.labelling().normal().isEmpty()) {
      throw new InputException(
          source + ": the model has no normal class; train it on labelled rows, or with --normal");
    }
    var classifier = new Classifier(rows.with(columns), model);
    model.recipe().algorithm().learner();
    model.check(Table.of(source, classifier.view.headings(), List.of(zeros(columns.size()))));
    return classifier;
  }

  /** Whether the model's rows are AODV transmissions. */
  static boolean readsMessages(Model model) {
    return model.encoder().columns().stream().allMatch(c -> find(View.MESSAGES, c).isPresent());
  }

  private static List<Double> zeros(int count) {
    return DoubleStream.of(new double[count]).boxed().toList();
  }

  private static String otherRows(View rows) {
    return rows.perMessage()
        ? "the model judges windows, and lads judges AODV transmissions; leave out --method"
        : "the model judges AODV transmissions, and this method judges windows; use --method lads";
  }

  private static String foreign(String column) {
    return "the model needs a column '" + column + "', which 'hopwarden features' does not measure";
  }

  private static Optional<? extends Column> find(View view, String name) {
    return view.columns().stream()
        .filter(column -> Spelling.key(column.heading()).equals(Spelling.key(name)))
        .findFirst();
  }

  private static Optional<Attack> attack(String label) {
    String key = Spelling.key(label).replace("-", "").replace("gray", "grey");
    return Arrays.stream(Attack.values()).filter(a -> a.name().equalsIgnoreCase(key)).findFirst();
  }

  /** An opinion on each window that has rows. */
  public List<Opinion> judge(List<Window> windows) {
    List<List<View.Row>> rows = windows.stream().map(view::rows).filter(r -> !r.isEmpty()).toList();
    if (rows.isEmpty()) {
      return List.of();
    }
    Predictions predictions = predict(rows);
    var opinions = new ArrayList<Opinion>();
    int first = 0;
    for (List<View.Row> own : rows) {
      float[] scores = Arrays.copyOfRange(predictions.scores()[0], first, first + own.size());
      Arrays.sort(scores);
      float median = scores[(scores.length - 1) / 2];
      int row = first;
      while (Float.compare(predictions.score(row), median) != 0) {
        row++;
      }
      opinions.add(
          new Opinion(own.get(0).window(), median, attacks.get(predictions.classes()[row])));
      first += own.size();
    }
    return opinions;
  }

  private Predictions predict(List<List<View.Row>> rows) {
    List<List<Double>> cells =
        rows.stream()
            .flatMap(List::stream)
            .map(row -> DoubleStream.of(row.values()).boxed().toList())
            .toList();
    try {
      return model.predict(Table.of("windows", view.headings(), cells));
    } catch (InputException e) {
      throw new UncheckedIOException("the model was checked against these columns", e);
    }
  }
}
