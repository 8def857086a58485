package io.hopwarden.trace;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.hopwarden.capture.Scan;
import java.util.Arrays;

/** One line of the event table, cut into cells in place. A quoted cell may hold the delimiter. */
@SuppressWarnings("EnumOrdinal") // the places are private, and a map would box them
final class Row {
  static final int MOST_COLUMNS = 1024;

  /** One more, which shows that there are too many. */
  private static final int MOST_CELLS = MOST_COLUMNS + 1;

  /** A column that the table lacks has this cell, which is always empty. */
  private static final int ABSENT = MOST_CELLS;

  private final char delimiter;
  private final Fields fields = new Fields();
  private final int[] places = new int[Column.values().length];
  private final int[] starts = new int[MOST_CELLS + 1];
  private final int[] ends = new int[MOST_CELLS + 1];
  private byte[] bytes = {};
  private int cells;

  Row(char delimiter) {
    this.delimiter = delimiter;
    Arrays.fill(places, ABSENT);
  }

  /** Says whether any cell holds anything. */
  boolean split(byte[] text, int start, int end) {
    bytes = text;
    cells = 0;
    boolean filled = false;
    boolean quoted = false;
    int from = start;
    for (int at = start; at < end; at += Long.BYTES) {
      long word = Scan.word(text, at);
      long marks = Scan.marks(word, delimiter) | Scan.marks(word, '"');
      for (int mark; marks != 0 && (mark = at + Scan.first(marks)) < end; marks &= marks - 1) {
        if (text[mark] == '"') {
          quoted = !quoted;
        } else if (!quoted) {
          filled |= add(from, mark);
          from = mark + 1;
        }
      }
    }
    return add(from, end) || filled;
  }

  private boolean add(int from, int to) {
    if (cells == MOST_CELLS) {
      return false;
    }
    while (from < to && isPadding(bytes[from])) {
      from++;
    }
    while (to > from && isPadding(bytes[to - 1])) {
      to--;
    }
    starts[cells] = from;
    ends[cells++] = to;
    return to > from;
  }

  private static boolean isPadding(byte character) {
    return character <= '"' && (character == ' ' || character == '"' || character == '\t');
  }

  int cells() {
    return cells;
  }

  /** Takes this row as the header. Of two columns with one name, the first counts. */
  void nameColumns() {
    Arrays.fill(places, ABSENT);
    for (int i = cells - 1; i >= 0; i--) {
      int place = i;
      Column.named(text(i)).ifPresent(column -> places[column.ordinal()] = place);
    }
  }

  boolean hasColumn(Column column) {
    return places[column.ordinal()] != ABSENT;
  }

  boolean isEmpty(Column column) {
    int place = place(column);
    return starts[place] == ends[place];
  }

  Fields cell(Column column) {
    int place = place(column);
    fields.reset(bytes, starts[place], ends[place]);
    return fields;
  }

  String text(Column column) {
    return text(place(column));
  }

  private String text(int place) {
    return new String(bytes, starts[place], ends[place] - starts[place], UTF_8);
  }

  private int place(Column column) {
    int place = places[column.ordinal()];
    return place < cells ? place : ABSENT;
  }
}
