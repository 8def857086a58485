package io.hopwarden.table;

import io.hopwarden.capture.InputException;
import io.hopwarden.table.Sample.Row;
import java.io.IOException;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * How a file of delimited text is laid out, judged from its first rows.
 *
 * @param fewestCells a row with fewer, and fewer than there are columns, is ragged
 * @param firstLine the number of the line where the data starts
 */
record Layout(
    char separator,
    boolean arff,
    Numerals numerals,
    List<String> names,
    Table.Naming naming,
    int fewestCells,
    Description description,
    long firstLine) {
  static final int HEAD_BYTES = 1 << 20;

  /** Text has hardly any NUL in this many characters. */
  private static final int BINARY_TEST = 1024;

  static Layout of(String file, String head, List<String> notes) throws IOException {
    if (head.chars().limit(BINARY_TEST).filter(c -> c == 0).count() > 2) {
      throw new InputException(file + ": is not a table in CSV, TSV or ARFF text");
    }
    var sample = Sample.of(head);
    if (sample.rows().isEmpty()) {
      return new Layout(
          ',', false, Numerals.POINT, List.of(), Table.Naming.HEADER, 0, Description.NONE, 1);
    }
    List<String> cells = sample.cellsToTellNumerals(head);
    Numerals numerals = Numerals.of(cells, sample.separator());
    if (numerals == Numerals.UNKNOWN) {
      cells.stream()
          .filter(cell -> cell.contains(".") && Numerals.isAmbiguous(cell))
          .findFirst()
          .ifPresent(
              cell -> notes.add(file + ": the point in " + cell + " is read as a decimal point"));
    }
    return of(file, sample, numerals, notes);
  }

  private static Layout of(String file, Sample sample, Numerals numerals, List<String> notes) {
    char separator = sample.separator();
    int width = sample.usualWidth();
    List<Row> rows = sample.withRowNamesHeaded();
    List<Row> later = rows.subList(rows.size() / 2, rows.size());
    int[] numeric =
        IntStream.range(0, width)
            .filter(
                c ->
                    later.stream().filter(r -> Numerals.isNumber(r.cell(c))).count() * 2
                        > later.size())
            .toArray();
    int start = 0;
    while (start < rows.size() && !isData(rows, start, numeric, width)) {
      start++;
    }
    List<Row> above = rows.subList(0, start);
    Row header =
        above.stream()
            .filter(row -> !isTitle(row, width))
            .max(
                Comparator.<Row>comparingLong(
                        row -> row.cells().stream().filter(c -> !c.isEmpty()).distinct().count())
                    .thenComparingLong(
                        row -> -row.cells().stream().filter(Numerals::isNumber).count()))
            .orElse(null);
    above.stream()
        .filter(row -> !row.equals(header))
        .forEach(
            row ->
                notes.add(
                    file
                        + ", line "
                        + row.line()
                        + ": skipped, as it is neither the header nor data"));
    long firstLine = start < rows.size() ? rows.get(start).line() : rows.get(start - 1).line() + 1;
    if (header != null) {
      if (!sample.rows().contains(header)) {
        notes.add(
            file + ": the header is one name short, so the first column is taken for row names");
      }
      int fewest = fewestCells(header, rows.subList(start, rows.size()), width);
      if (fewest < header.cells().size()) {
        notes.add(
            file + ": most rows end after " + fewest + " cells; the rest are taken to be empty");
      }
      return new Layout(
          separator,
          false,
          numerals,
          header.cells(),
          Table.Naming.HEADER,
          fewest,
          Description.ofHeader(header.cells()),
          firstLine);
    }
    var known = start < rows.size() ? Description.ofRow(rows.get(start).cells()) : Description.NONE;
    var names = IntStream.range(0, width).mapToObj(known::column).toList();
    return new Layout(
        separator, false, numerals, names, Table.Naming.POSITION, width, known, firstLine);
  }

  /**
   * One short row may have lost any cell. But where most stop at one column and some go on, the
   * writer omits empty cells at the end, such as remarks.
   */
  private static int fewestCells(Row header, List<Row> data, int width) {
    boolean omits =
        header.filled() > width
            && data.stream().anyMatch(row -> row.cells().size() > width)
            && 2 * data.stream().filter(row -> row.cells().size() == width).count() > data.size();
    return omits ? width : header.cells().size();
  }

  private static boolean isTitle(Row row, int width) {
    return row.cells().size() < Math.min(width, 3) || (row.filled() == 1 && width > 2);
  }

  private static boolean isData(List<Row> rows, int index, int[] numeric, int width) {
    Row row = rows.get(index);
    boolean first = rows.subList(0, index).stream().allMatch(above -> isTitle(above, width));
    if (first && (isTitle(row, width) || isNumberedHeader(row))) {
      return false;
    }
    if (numeric.length == 0) {
      // Among words, a header is known by its cells not coming again.
      return !first
          || rows.stream()
              .filter(other -> !other.cells().equals(row.cells()))
              .anyMatch(
                  other ->
                      IntStream.range(0, width)
                          .filter(c -> !row.cell(c).isEmpty())
                          .anyMatch(c -> other.cell(c).equals(row.cell(c))));
    }
    long numbers = IntStream.of(numeric).filter(c -> Numerals.isNumber(row.cell(c))).count();
    long missing = IntStream.of(numeric).filter(c -> Spelling.isMissing(row.cell(c))).count();
    return numbers > 0 ? 2 * numbers + missing > numeric.length : missing == numeric.length;
  }

  /** Columns may be headed by numbers, as pandas heads those that have no names. */
  private static boolean isNumberedHeader(Row row) {
    int last = row.cells().size() - 1;
    return row.cells().stream().anyMatch(cell -> cell.matches("(?i)label|class"))
        || (last > 2 && IntStream.range(0, last).allMatch(c -> row.cell(c).equals("" + c)));
  }
}
