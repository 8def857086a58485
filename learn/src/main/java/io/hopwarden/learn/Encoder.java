package io.hopwarden.learn;

import io.hopwarden.capture.InputException;
import io.hopwarden.classifier.Matrix;
import io.hopwarden.table.Column;
import io.hopwarden.table.Spelling;
import io.hopwarden.table.Table;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A model's preprocessing: its features, whose inputs follow the constant input 0 in order. */
public record Encoder(Scale scale, List<Feature> features) {
  /** Of a table of n-gram counts, those that most training rows have. */
  private static final int MAX_GRAMS = 1_000;

  /** What never varies teaches a classifier nothing, but any change in it is an anomaly. */
  static Encoder fit(Distinct training, Scale scale, boolean keepConstant) throws InputException {
    List<Column> columns = training.data.features;
    int[] rows = training.rows;
    if (training.data.table.holdsCounts()) {
      var spread =
          columns.stream()
              .collect(
                  Collectors.toMap(
                      c -> c, c -> IntStream.of(rows).filter(row -> c.number(row) > 0).count()));
      Set<Column> common =
          columns.stream()
              .sorted(Comparator.comparing(spread::get).reversed())
              .limit(MAX_GRAMS)
              .collect(Collectors.toSet());
      columns = columns.stream().filter(common::contains).toList();
    }
    var encoder =
        new Encoder(
            scale,
            columns.parallelStream()
                .map(c -> Feature.fit(c, rows, scale))
                .filter(feature -> keepConstant || feature.varies())
                .toList());
    if (encoder.features.isEmpty()) {
      throw training.data.table.refuse("no feature varies among the training rows");
    }
    if (encoder.inputs() > Matrix.MAX_INPUTS) {
      throw training.data.table.refuse(
          "has more than " + Matrix.MAX_INPUTS + " numbers and categories a row");
    }
    return encoder;
  }

  int inputs() {
    return 1 + features.stream().mapToInt(Feature::inputs).sum();
  }

  public List<String> columns() {
    return features.stream().map(Feature::column).toList();
  }

  Encoder keep(BitSet chosen) {
    return new Encoder(scale, chosen.stream().mapToObj(features::get).toList());
  }

  /** The inputs of these features, and input 0. */
  BitSet inputsOf(BitSet chosen) {
    var inputs = new BitSet();
    inputs.set(0);
    for (int f = 0, from = 1; f < features.size(); from += features.get(f++).inputs()) {
      inputs.set(from, from + features.get(f).inputs(), chosen.get(f));
    }
    return inputs;
  }

  Encoding on(Table table) {
    return new Encoding(this, table);
  }

  /** Refuses a table that does not fit, and returns what is doubtful about one that does. */
  List<String> check(Table table) throws InputException {
    if (!table.holdsCounts() || columns().stream().allMatch(name -> table.column(name).isEmpty())) {
      requireColumns(table, columns());
    }
    var notes = new ArrayList<String>();
    for (Feature feature : features) {
      Column column = table.column(feature.column()).orElse(null);
      if (column != null) {
        notes.addAll(
            feature.numeric() ? checkNumbers(table, column) : checkText(table, column, feature));
      }
    }
    return notes;
  }

  static void requireColumns(Table table, List<String> columns) throws InputException {
    List<String> absent = columns.stream().filter(name -> table.column(name).isEmpty()).toList();
    if (!absent.isEmpty()) {
      throw table.refuse(
          "does not fit the model: it has "
              + (table.isPositional() ? "no header, and so " : "")
              + "no column '"
              + absent.get(0)
              + "'"
              + (absent.size() > 1
                  ? ", nor " + (absent.size() - 1) + " more that the model needs"
                  : ""));
    }
  }

  private static List<String> checkNumbers(Table table, Column column) throws InputException {
    if (!column.isNumeric()) {
      throw table.refuse(
          "does not fit the model: column '"
              + column.name()
              + "' holds text, and held numbers in training");
    }
    return column.missing() == table.rows()
        ? List.of(table.name() + ": column '" + column.name() + "' is empty")
        : Screening.doubts(table, column);
  }

  private static List<String> checkText(Table table, Column column, Feature feature)
      throws InputException {
    Set<String> known =
        feature.categories().stream().map(Spelling::key).collect(Collectors.toSet());
    List<String> values = column.categories().names();
    List<String> unseen =
        values.stream().filter(value -> !known.contains(Spelling.key(value))).toList();
    if (unseen.size() == values.size() && column.isNumeric() && column.missing() < table.rows()) {
      throw table.refuse(
          "does not fit the model: column '"
              + column.name()
              + "' holds numbers, and held text in training");
    }
    return unseen.isEmpty()
        ? List.of()
        : List.of(
            "%s: column '%s' has values that the model does not know (%d in all, such as '%s'); their rows are kept"
                .formatted(table.name(), column.name(), unseen.size(), unseen.get(0)));
  }
}
