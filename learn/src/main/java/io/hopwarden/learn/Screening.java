package io.hopwarden.learn;

import io.hopwarden.table.Column;
import io.hopwarden.table.Spelling;
import io.hopwarden.table.Table;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Finds the columns that would flatter a model or teach it nothing. It never reads a label. */
final class Screening {
  /** With fewer rows, values that all differ say nothing. */
  private static final int ENOUGH_ROWS = 30;

  private Screening() {}

  static Optional<String> reasonToLeaveOut(Table table, Column column) {
    String name = column.name();
    if (Conventions.isLabel(name) || table.description().isDerivedFromLabel(name)) {
      return Optional.of("gives the label away");
    }
    if (Conventions.isIdentifier(name) || table.description().isIdentifier(name)) {
      return Optional.of("identifier");
    }
    if (!column.isNumeric() && holdsAddresses(column)) {
      return Optional.of("identifier");
    }
    if (table.rows() < ENOUGH_ROWS) {
      return Optional.empty();
    }
    if (Conventions.maybeIdentifier(name) && seldomRepeats(table, column)) {
      return Optional.of("identifier");
    }
    if (column.isNumeric()) {
      boolean counts =
          IntStream.range(1, table.rows())
              .allMatch(row -> column.number(row) == column.number(row - 1) + 1);
      return counts ? Optional.of("numbers the rows") : Optional.empty();
    }
    return seldomRepeats(table, column)
        ? Optional.of("text that seldom repeats")
        : Optional.empty();
  }

  private static boolean seldomRepeats(Table table, Column column) {
    return column.overflowed() || 2 * column.categories().names().size() > table.rows();
  }

  private static boolean holdsAddresses(Column column) {
    List<String> values = column.categories().names();
    return 2 * values.stream().filter(Spelling::isAddress).count() > values.size();
  }

  /** What about a column that is used may not be as its author meant. */
  static List<String> doubts(Table table, Column column) {
    var doubts = new ArrayList<String>();
    String place = table.name() + ": column '" + column.name() + "' ";
    if (column.isNumeric()) {
      if (column.words() > 0) {
        int row =
            IntStream.range(0, table.rows())
                .filter(r -> Float.isNaN(column.number(r)) && !column.text(r).isEmpty())
                .findFirst()
                .orElseThrow();
        doubts.add(
            place
                + "has text among its numbers, which is read as missing (%d in all; the first is '%s' in row %d)"
                    .formatted(column.words(), column.text(row), row + 1));
      }
      return doubts;
    }
    var seen = new HashMap<String, String>();
    for (String value : column.categories().names()) {
      String twin = seen.put(Spelling.key(value), value);
      if (twin != null) {
        doubts.add(place + "has both '" + twin + "' and '" + value + "', which are kept apart");
        break;
      }
    }
    return doubts;
  }
}
