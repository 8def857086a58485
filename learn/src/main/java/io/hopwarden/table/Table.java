package io.hopwarden.table;

import io.hopwarden.capture.InputException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Named columns of equal length, in memory. */
public final class Table {
  private static final int MAX_COLUMNS = 16_384;

  private final String name;
  private final Map<String, Column> columns = new LinkedHashMap<>();
  private final int rows;
  private final Description description;
  private final List<String> notes;
  private final Naming naming;

  /** Where the columns' names come from. */
  enum Naming {
    HEADER,
    POSITION,
    N_GRAM
  }

  Table(
      String name,
      List<Column> columns,
      int rows,
      Description description,
      List<String> notes,
      Naming naming) {
    this.name = name;
    columns.forEach(column -> this.columns.put(Spelling.key(column.name()), column));
    this.rows = rows;
    this.description = description;
    this.notes = List.copyOf(notes);
    this.naming = naming;
  }

  /**
   * Reads files, folders, zip archives or "-" as one table.
   *
   * @param verbatim columns whose cells stay text, because a float would round long numbers
   */
  public static Table read(List<Path> paths, Set<String> verbatim) throws InputException {
    return Sources.read(paths, verbatim);
  }

  public static Table read(Path path) throws InputException {
    return read(List.of(path), Set.of());
  }

  /** A table of numbers, of which NaN is missing, and of any other values as text. */
  public static Table of(String name, List<String> header, List<? extends List<?>> rows) {
    List<Column> columns = header.stream().map(Column::new).toList();
    for (List<?> row : rows) {
      if (row.size() != columns.size()) {
        throw new IllegalArgumentException(row + " does not fit " + header);
      }
      for (int i = 0; i < row.size(); i++) {
        Column column = columns.get(i);
        column.add(
            row.get(i) instanceof Number number
                ? Column.cell(number.floatValue())
                : column.cell(row.get(i).toString()));
      }
    }
    return new Table(name, columns, rows.size(), Description.NONE, List.of(), Naming.HEADER);
  }

  static void requireWidth(String file, int columns) throws InputException {
    if (columns > MAX_COLUMNS) {
      throw new InputException(file + ": has more than " + MAX_COLUMNS + " columns");
    }
  }

  /** These rows, counted from 0, as a table of their own. */
  public Table select(String name, int[] rows) {
    List<Column> parts = columns.values().stream().map(column -> column.select(rows)).toList();
    return new Table(name, parts, rows.length, description, List.of(), naming);
  }

  /** What to call it in a message. */
  public String name() {
    return name;
  }

  public int rows() {
    return rows;
  }

  public List<Column> columns() {
    return List.copyOf(columns.values());
  }

  /** The column of this name, whatever its case, spaces and underscores. */
  public Optional<Column> column(String name) {
    return Optional.ofNullable(columns.get(Spelling.key(Spelling.clean(name))));
  }

  public Description description() {
    return description;
  }

  /** What was skipped or assumed in reading it. */
  public List<String> notes() {
    return notes;
  }

  /** Whether its columns count n-grams, so that one that it lacks is all zeros. */
  public boolean holdsCounts() {
    return naming == Naming.N_GRAM;
  }

  /** Whether it has no header, so that only their order says which column is which. */
  public boolean isPositional() {
    return naming == Naming.POSITION;
  }

  /** A failure that names this table. */
  public InputException refuse(String cause) {
    return new InputException(name + ": " + cause);
  }
}
