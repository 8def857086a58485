package io.hopwarden.reproduce;

import io.hopwarden.capture.InputException;
import io.hopwarden.table.Column;
import io.hopwarden.table.Table;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/**
 * KDD Cup 1999, cleaned of repeats and split by chance into parts of the paper's sizes.
 *
 * @param features the 38 numeric columns
 * @param official the contest's test file, whole
 */
record Kdd(List<String> features, Table training, Table test, Optional<Table> official) {
  static final int TRAINING_ROWS = 22_683;
  static final int TEST_ROWS = 6_492;

  static Kdd read(Path file, Conditions conditions) throws InputException {
    conditions.progress().report("reading", 0, 1);
    Table table = checked(file);
    List<Column> numeric = table.columns().stream().limit(41).filter(Column::isNumeric).toList();
    int[] rows = Draw.distinct(table, numeric, conditions.seed());
    int all = Math.min(rows.length, conditions.size(TRAINING_ROWS + TEST_ROWS, 2_000));
    int cut = (int) ((long) all * TRAINING_ROWS / (TRAINING_ROWS + TEST_ROWS));
    Optional<Path> official = conditions.downloads().first(Download.KDD_TEST);
    return new Kdd(
        numeric.stream().map(Column::name).toList(),
        table.select(table.name(), Arrays.copyOf(rows, cut)),
        table.select(table.name(), Arrays.copyOfRange(rows, cut, all)),
        official.isPresent() ? Optional.of(checked(official.get())) : Optional.empty());
  }

  private static Table checked(Path file) throws InputException {
    Table table = Table.read(file);
    if (table.column("dst_host_srv_rerror_rate").isEmpty() || table.column(Fit.LABEL).isEmpty()) {
      throw table.refuse("is not KDD Cup 1999, which has 41 features and a label");
    }
    return table;
  }
}
