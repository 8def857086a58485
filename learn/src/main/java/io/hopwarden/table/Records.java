package io.hopwarden.table;

import io.hopwarden.capture.InputException;
import java.io.IOException;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Stores those records of one file that are data. */
final class Records {
  private static final Pattern TOTAL = Pattern.compile("(?i)(grand )?totals?:?");
  private static final Pattern BLANK = Pattern.compile("\\s*-?");
  private static final int MOST_NOTED = 10;

  private final String file;
  private final Layout layout;
  private final Splitter record;
  private final CellReader[] readers;
  private final List<String> notes;
  private final int[] cells;
  private boolean isData;
  private long totals;

  Records(
      String file, Layout layout, Splitter record, List<CellReader> readers, List<String> notes) {
    this.file = file;
    this.layout = layout;
    this.record = record;
    this.readers = readers.toArray(CellReader[]::new);
    this.notes = notes;
    cells = new int[readers.size()];
  }

  /** Returns how many there were. */
  int storeAll() throws IOException {
    int stored = 0;
    try {
      while (record.advance()) {
        if (!record.repeats() || record.line() <= layout.firstLine()) {
          isData = record.line() >= layout.firstLine() && read();
        }
        if (isData) {
          store();
          stored++;
        }
      }
    } catch (Splitter.Unsplittable e) {
      throw refuse(String.valueOf(e.getMessage()));
    }
    return stored;
  }

  private void store() {
    for (int i = 0; i < cells.length; i++) {
      readers[i].column.add(cells[i]);
    }
  }

  /** Whether the record is data. */
  private boolean read() throws InputException {
    if (layout.arff() && record.startsWith('{')) {
      throw refuse("is sparse ARFF; save it in the dense form");
    }
    if (record.cells() != cells.length && !differsInEmptyCells()) {
      if (isNoData()) {
        return false;
      }
      throw refuse(
          "has %d cell%s where the table has %d columns"
              .formatted(record.cells(), record.cells() == 1 ? "" : "s", cells.length));
    }
    for (int i = 0; i < cells.length; i++) {
      cells[i] = i < record.cells() ? record.read(i, readers[i]) : Column.MISSING;
    }
    if (layout.numerals() == Numerals.UNKNOWN) {
      refuseAmbiguity();
    }
    return (cells.length > 0 && cells[0] < Column.MISSING) || !isNoData();
  }

  private boolean differsInEmptyCells() {
    return record.cells() >= Math.min(cells.length, layout.fewestCells())
        && IntStream.range(cells.length, record.cells())
            .allMatch(i -> Spelling.isMissing(record.text(i)));
  }

  private void refuseAmbiguity() throws InputException {
    for (CellReader reader : readers) {
      if (!reader.ambiguous.isEmpty()) {
        throw refuse(
            "the comma in "
                + reader.ambiguous
                + " may mark decimals or thousands; save numbers with a decimal point and no separators");
      }
    }
  }

  /** A row of nothing or dashes, the header again, an ARFF comment, or a spreadsheet's totals. */
  private boolean isNoData() {
    String first = record.text(0);
    if (TOTAL.matcher(first).matches()) {
      if (++totals <= MOST_NOTED) {
        String more = totals < MOST_NOTED ? "" : "; so are further such lines";
        notes.add(place() + "skipped, as it holds totals" + more);
      }
      return true;
    }
    return IntStream.range(0, record.cells()).allMatch(i -> BLANK.matcher(record.text(i)).matches())
        || (layout.arff() && record.startsWith('%'))
        || (record.cells() >= cells.length && isHeader());
  }

  private boolean isHeader() {
    return IntStream.range(0, cells.length)
        .allMatch(
            i ->
                Spelling.key(Spelling.clean(record.text(i)))
                    .equals(Spelling.key(layout.names().get(i))));
  }

  private String place() {
    return file + ", line " + record.line() + ": ";
  }

  private InputException refuse(String cause) {
    return new InputException(place() + cause);
  }
}
