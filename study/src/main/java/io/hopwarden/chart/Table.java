package io.hopwarden.chart;

import java.util.List;
import java.util.stream.IntStream;

/**
 * Rows of cells under titled columns.
 *
 * @param name what its files are called, without an extension
 * @param columns with their units: "Delay (s)"
 */
public record Table(String name, String caption, List<String> columns, List<List<Cell>> rows)
    implements Block {
  public Table {
    name = Document.name(name);
    columns = List.copyOf(columns);
    rows = rows.stream().map(List::copyOf).toList();
    for (List<Cell> row : rows) {
      if (row.size() != columns.size()) {
        throw new IllegalArgumentException(name + " has a row that does not fit " + columns);
      }
    }
  }

  /** For each column, whether it holds any number, and so is set to the right. */
  public List<Boolean> numeric() {
    return IntStream.range(0, columns.size())
        .mapToObj(i -> rows.stream().anyMatch(row -> !(row.get(i) instanceof Cell.Words)))
        .toList();
  }
}
