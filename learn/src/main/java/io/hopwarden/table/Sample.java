package io.hopwarden.table;

import java.io.IOException;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The first rows of a file, but for empty ones, as one separator cuts them. */
record Sample(char separator, List<Row> rows) {
  private static final int ROWS = 40;
  private static final List<Character> OTHER_SEPARATORS = List.of('|', ';', '\t');

  record Row(long line, List<String> cells) {
    long filled() {
      return cells.stream().filter(cell -> !cell.isEmpty()).count();
    }

    String cell(int column) {
      return column < cells.size() ? cells.get(column) : "";
    }
  }

  /** With the separator that cuts them most regularly. */
  static Sample of(String head) throws IOException {
    Sample best = cut(head, ',', ROWS);
    for (char separator : OTHER_SEPARATORS) {
      if (head.indexOf(separator) >= 0) {
        Sample other = cut(head, separator, ROWS);
        // The comma loses a tie, as it may be the decimal mark.
        best = other.regularity() >= Math.max(1, best.regularity()) ? other : best;
      }
    }
    Sample spaced = head.indexOf(' ') < 0 ? best : cut(head, ' ', ROWS);
    return spaced.displaces(best) ? spaced : best;
  }

  /** Spaces are common within cells, so they must do far better, or explain each comma. */
  private boolean displaces(Sample other) {
    return regularity() > 2 * other.regularity()
        || (other.separator == ','
            && regularity() >= Math.max(1, other.regularity())
            && cells().filter(cell -> cell.contains(",")).allMatch(Numerals::isNumber));
  }

  private static Sample cut(String head, char separator, int limit) throws IOException {
    var rows = new ArrayList<Row>();
    var record = new Splitter(new StringReader(head), separator, false, 0);
    try {
      while (rows.size() < limit && record.advance()) {
        var cells = IntStream.range(0, record.cells()).mapToObj(record::text).map(Spelling::clean);
        rows.add(new Row(record.line(), cells.toList()));
      }
    } catch (Splitter.Unsplittable e) {
      // The rows so far will do. If the fault is real, reading the file reports it.
    }
    return new Sample(separator, rows.stream().filter(row -> row.filled() > 0).toList());
  }

  private Stream<String> cells() {
    return rows.stream().flatMap(row -> row.cells.stream()).distinct();
  }

  /** The cells of these rows or, if they leave open what a later comma means, of the whole head. */
  List<String> cellsToTellNumerals(String head) throws IOException {
    List<String> first = cells().toList();
    if (Numerals.lead(first) != 0 || head.indexOf(separator == ',' ? '"' : ',') < 0) {
      return first;
    }
    // The head may end within a number.
    List<Row> all = cut(head, separator, Integer.MAX_VALUE).rows;
    var whole = new Sample(separator, all.subList(0, all.size() - 1));
    return Stream.concat(first.stream(), whole.cells()).distinct().toList();
  }

  int usualWidth() {
    List<Integer> widths = rows.stream().map(row -> row.cells.size()).toList();
    return widths.stream()
        .max(
            Comparator.<Integer>comparingInt(w -> Collections.frequency(widths, w))
                .thenComparingInt(w -> w))
        .orElse(0);
  }

  /** How many rows have the same number of cells. */
  private long regularity() {
    int width = usualWidth();
    return width < 2 ? 0 : rows.stream().filter(row -> row.cells.size() == width).count();
  }

  /** R's write.table starts each row with a name of its own, and gives those no heading. */
  List<Row> withRowNamesHeaded() {
    int width = usualWidth();
    Row header = rows.get(0);
    List<Row> data = rows.subList(1, rows.size());
    List<String> names = data.stream().map(row -> row.cell(0)).distinct().toList();
    if (header.cells.size() != width - 1
        || header.filled() < Math.max(2, width - 1)
        || header.cells.stream().anyMatch(Numerals::isNumber)
        || names.size() < data.size()
        || names.stream().anyMatch(name -> Numerals.isNumber(name) && !name.matches("\\d+"))
        || data.stream().allMatch(row -> row.cell(width - 1).isEmpty())) {
      return rows;
    }
    var headed = new Row(header.line, Stream.concat(Stream.of(""), header.cells.stream()).toList());
    return Stream.concat(Stream.of(headed), data.stream()).toList();
  }
}
