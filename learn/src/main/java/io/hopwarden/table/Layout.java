package io.hopwarden.table;

import io.hopwarden.capture.InputException;
import java.io.IOException;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * How a file of delimited text is laid out, judged from its first rows.
 *
 * @param firstLine the number of the line where the data starts
 */
record Layout(
    char separator,
    boolean arff,
    Numerals numerals,
    List<String> names,
    Description description,
    long firstLine) {
  static final int HEAD_BYTES = 1 << 20;
  private static final int SAMPLE_ROWS = 40;

  /** Text has hardly any NUL in this many characters. */
  private static final int BINARY_TEST = 1024;

  private static final List<Character> OTHER_SEPARATORS = List.of('|', ';', '\t');

  private record Row(long line, List<String> cells) {
    long filled() {
      return cells.stream().filter(cell -> !cell.isEmpty()).count();
    }

    String cell(int column) {
      return column < cells.size() ? cells.get(column) : "";
    }
  }

  static Layout of(String file, String head, List<String> notes) throws IOException {
    char separator = ',';
    List<Row> raw = sample(head, separator);
    for (char candidate : OTHER_SEPARATORS) {
      List<Row> sample = head.indexOf(candidate) < 0 ? List.of() : sample(head, candidate);
      // The comma loses a tie, as it may be the decimal mark.
      if (regularity(sample) >= Math.max(1, regularity(raw))) {
        separator = candidate;
        raw = sample;
      }
    }
    List<Row> rows = raw.stream().filter(row -> row.filled() > 0).toList();
    if (head.chars().limit(BINARY_TEST).filter(c -> c == 0).count() > 2) {
      throw new InputException(file + ": is not a table in CSV, TSV or ARFF text");
    }
    if (rows.isEmpty()) {
      return new Layout(separator, false, Numerals.POINT, List.of(), Description.NONE, 1);
    }
    List<String> cells = rows.stream().flatMap(row -> row.cells.stream()).distinct().toList();
    Numerals numerals = Numerals.of(cells, separator);
    if (numerals == Numerals.UNKNOWN) {
      cells.stream()
          .filter(cell -> cell.contains(".") && Numerals.isAmbiguous(cell))
          .findFirst()
          .ifPresent(
              cell -> notes.add(file + ": the point in " + cell + " is read as a decimal point"));
    }
    return of(file, separator, numerals, rows, notes);
  }

  private static Layout of(
      String file, char separator, Numerals numerals, List<Row> rows, List<String> notes) {
    int width = usualWidth(rows);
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
                        row -> row.cells.stream().filter(c -> !c.isEmpty()).distinct().count())
                    .thenComparingLong(
                        row -> -row.cells.stream().filter(Numerals::isNumber).count()))
            .orElse(null);
    above.stream()
        .filter(row -> !row.equals(header))
        .forEach(
            row ->
                notes.add(
                    file
                        + ", line "
                        + row.line
                        + ": skipped, as it is neither the header nor data"));
    long firstLine = start < rows.size() ? rows.get(start).line : rows.get(start - 1).line + 1;
    if (header != null) {
      return new Layout(
          separator, false, numerals, header.cells, Description.ofHeader(header.cells), firstLine);
    }
    var known = start < rows.size() ? Description.ofRow(rows.get(start).cells) : Description.NONE;
    var names = IntStream.range(0, width).mapToObj(known::column).toList();
    return new Layout(separator, false, numerals, names, known, firstLine);
  }

  private static boolean isTitle(Row row, int width) {
    return row.cells.size() < Math.min(width, 3) || (row.filled() == 1 && width > 2);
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
              .filter(other -> !other.cells.equals(row.cells))
              .anyMatch(
                  other ->
                      IntStream.range(0, width).anyMatch(c -> other.cell(c).equals(row.cell(c))));
    }
    long numbers = IntStream.of(numeric).filter(c -> Numerals.isNumber(row.cell(c))).count();
    long missing = IntStream.of(numeric).filter(c -> Spelling.isMissing(row.cell(c))).count();
    return numbers > 0 ? 2 * numbers + missing > numeric.length : missing == numeric.length;
  }

  /** Columns may be headed by numbers, as pandas heads those that have no names. */
  private static boolean isNumberedHeader(Row row) {
    int last = row.cells.size() - 1;
    return row.cells.stream().anyMatch(cell -> cell.matches("(?i)label|class"))
        || (last > 2 && IntStream.range(0, last).allMatch(c -> row.cell(c).equals("" + c)));
  }

  private static List<Row> sample(String head, char separator) throws IOException {
    var rows = new ArrayList<Row>();
    var record = new Splitter(new StringReader(head), separator, false, 0);
    try {
      while (rows.size() < SAMPLE_ROWS && record.advance()) {
        var cells = IntStream.range(0, record.cells()).mapToObj(record::text).map(Spelling::clean);
        rows.add(new Row(record.line(), cells.toList()));
      }
    } catch (Splitter.Unsplittable e) {
      // The rows so far will do. If the fault is real, reading the file reports it.
    }
    return rows;
  }

  private static int usualWidth(List<Row> rows) {
    List<Integer> widths = rows.stream().map(row -> row.cells.size()).toList();
    return widths.stream()
        .max(
            Comparator.<Integer>comparingInt(w -> Collections.frequency(widths, w))
                .thenComparingInt(w -> w))
        .orElse(0);
  }

  /** How many rows a separator cuts into the same number of cells. */
  private static long regularity(List<Row> rows) {
    int width = usualWidth(rows);
    return width < 2 ? 0 : rows.stream().filter(row -> row.cells.size() == width).count();
  }
}
