package io.hopwarden.table;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/** Turns one column's text, in one file, into cells. */
final class CellReader {
  final Column column;
  private final Numerals numerals;
  private final boolean verbatim;
  private final Map<String, Integer> known = new HashMap<>();
  private char[] last = {};
  private int lastCell = Column.MISSING;

  /** A cell that could be either of two numbers, once one has been met. */
  String ambiguous = "";

  CellReader(Column column, Numerals numerals, boolean verbatim) {
    this.column = column;
    this.numerals = numerals;
    this.verbatim = verbatim;
  }

  int read(char[] chars, int start, int end) {
    float number = verbatim ? Float.NaN : numerals.plain(chars, start, end);
    return Float.isNaN(number) ? unusual(chars, start, end) : Float.floatToRawIntBits(number);
  }

  private int unusual(char[] chars, int start, int end) {
    if (!Arrays.equals(last, 0, last.length, chars, start, end)) {
      last = Arrays.copyOfRange(chars, start, end);
      String raw = new String(last);
      Integer cell = known.get(raw);
      lastCell = cell == null ? interpret(raw) : cell;
    }
    return lastCell;
  }

  private int interpret(String raw) {
    String text = Spelling.clean(raw);
    float number = verbatim ? Float.NaN : numerals.parse(text);
    if (!Float.isNaN(number)) {
      if (numerals == Numerals.UNKNOWN && text.contains(",") && Numerals.isAmbiguous(text)) {
        ambiguous = text;
      }
      return Column.cell(number);
    }
    int cell = Spelling.isMissing(text) ? Column.MISSING : column.cell(text);
    if (known.size() < Column.MAX_WORDS) {
      known.put(raw, cell);
    }
    return cell;
  }
}
