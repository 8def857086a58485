package io.hopwarden.reproduce;

import io.hopwarden.capture.InputException;
import io.hopwarden.table.Column;
import io.hopwarden.table.Table;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * A sample of CICIDS2017. The whole has millions of rows, so its files are read one at a time and
 * each gives a few rows of each class.
 */
final class Cicids {
  private static final int ROWS_PER_CLASS = 300;

  private Cicids() {}

  /** Releases have different columns; of several, the one with most classes is taken. */
  static Optional<Table> sample(Conditions conditions) throws InputException {
    int most = conditions.size(ROWS_PER_CLASS, 30);
    var releases = new LinkedHashMap<List<String>, List<List<Object>>>();
    List<Path> files = conditions.downloads().all(Download.CICIDS);
    for (Path file : files) {
      conditions.progress().report("reading CICIDS2017", files.indexOf(file), files.size());
      Table table = Table.read(file);
      if (table.description().name().equals(Optional.of("CICIDS2017"))) {
        var rows =
            releases.computeIfAbsent(
                table.columns().stream().map(Column::name).toList(), header -> new ArrayList<>());
        IntStream.of(Draw.ofEach(Fit.column(table, Fit.LABEL), most, conditions.seed()))
            .forEach(row -> rows.add(cells(table, row)));
      }
    }
    Optional<Table> richest =
        releases.entrySet().stream()
            .map(release -> Table.of("CICIDS2017", release.getKey(), release.getValue()))
            .max(Comparator.comparingInt(table -> labels(table).categories().names().size()));
    return richest.map(
        table -> table.select(table.name(), Draw.ofEach(labels(table), most, conditions.seed())));
  }

  private static Column labels(Table table) {
    return table.column(Fit.LABEL).orElseThrow();
  }

  /** A column that the release derives from the label is blanked. */
  private static List<Object> cells(Table table, int row) {
    return table.columns().stream()
        .<Object>map(
            column -> {
              if (table.description().isDerivedFromLabel(column.name())) {
                return Float.NaN;
              }
              return column.isNumeric() ? (Object) column.number(row) : column.text(row);
            })
        .toList();
  }
}
