package io.hopwarden.table;

import java.io.IOException;
import java.io.Reader;
import java.util.Arrays;
import org.apache.commons.io.IOUtils;

/**
 * Splits text into records and cells (RFC 4180), in place. It also allows any line ending, spaces
 * around quotes, and quotes inside a bare cell. ARFF adds single quotes and backslash escapes.
 *
 * <p>Intrusion data has long runs of equal lines. A record that repeats the one before is found by
 * one comparison and not split again, which a CSV library has no way to do.
 */
final class Splitter {
  static final int MAX_RECORD = 1 << 22;
  static final String TOO_LONG = "is longer than " + MAX_RECORD + " characters";

  private final Reader in;
  private final char separator;
  private final boolean arff;
  private char[] chars = new char[1 << 16];
  private int limit;
  private boolean ended;

  /** The present record runs from here to before {@link #next}, line ending included. */
  private int first;

  private int next;

  /** Where each cell ends, counted from {@link #first}. */
  private int[] ends = new int[64];

  private int cells;
  private boolean quoted;
  private boolean repeats;
  private long line;
  private int linesInRecord = 1;

  /** A record that cannot be split. */
  static final class Unsplittable extends IOException {
    private static final long serialVersionUID = 1;

    Unsplittable(String cause) {
      super(cause);
    }
  }

  Splitter(Reader in, char separator, boolean arff, long linesAbove) {
    this.in = in;
    this.separator = separator;
    this.arff = arff;
    line = linesAbove;
  }

  /** Moves to the next record, if there is one. */
  boolean advance() throws IOException {
    line += linesInRecord;
    int after = 2 * next - first;
    repeats =
        next > first
            && after <= limit
            && chars[next - 1] == '\n'
            && Arrays.equals(chars, first, next, chars, next, after);
    first = next;
    if (repeats) {
      next = after;
      return true;
    }
    while (!split()) {
      if (ended) {
        if (first < limit) {
          throw new Unsplittable("has a quote that is never closed");
        }
        return false;
      }
      refill();
    }
    return true;
  }

  /** Whether a whole record was in the buffer. */
  private boolean split() {
    char[] text = chars;
    int count = 0;
    quoted = false;
    linesInRecord = 1;
    for (int at = first; at < limit; at++) {
      char c = text[at];
      if (c == separator || c == '\n' || c == '\r') {
        if (c == ' ' && isPadding(start(count), at)) {
          continue;
        }
        if (count == ends.length) {
          ends = Arrays.copyOf(ends, 2 * count);
        }
        ends[count++] = at - first;
        if (c != separator) {
          cells = count;
          next = c == '\r' && at + 1 < limit && text[at + 1] == '\n' ? at + 2 : at + 1;
          return c == '\n' || at + 1 < limit;
        }
      } else if (isQuote(c)) {
        at = skipQuoted(start(count), at);
      }
    }
    return false;
  }

  /** Where spaces separate, only the last of a run between two cells does. */
  private boolean isPadding(int cellStart, int space) {
    return space + 1 == limit || chars[space + 1] <= ' ' || isBlank(cellStart, space);
  }

  /** Backwards, so that a cell's leading spaces are not walked again for each of its quotes. */
  private boolean isBlank(int from, int to) {
    for (int at = to - 1; at >= from; at--) {
      if (chars[at] != ' ') {
        return false;
      }
    }
    return true;
  }

  private boolean isQuote(char c) {
    return c == '"' || (c == '\'' && arff);
  }

  /** The place of the closing quote, if this one opens a cell. */
  private int skipQuoted(int cellStart, int opening) {
    if (!isBlank(cellStart, opening)) {
      return opening;
    }
    quoted = true;
    char quote = chars[opening];
    int at = opening + 1;
    while (at < limit && (chars[at] != quote || (at + 1 < limit && chars[at + 1] == quote))) {
      linesInRecord += chars[at] == '\n' ? 1 : 0;
      at += chars[at] == quote || (arff && chars[at] == '\\') ? 2 : 1;
    }
    return at;
  }

  private void refill() throws IOException {
    limit -= first;
    if (limit >= MAX_RECORD) {
      throw new Unsplittable(TOO_LONG + ", or has a quote that is never closed");
    }
    char[] target = limit > chars.length / 2 ? new char[2 * chars.length] : chars;
    System.arraycopy(chars, first, target, 0, limit);
    chars = target;
    first = 0;
    // Filled to the end, since a record that is still not whole is split anew.
    int read = IOUtils.read(in, chars, limit, Math.min(chars.length, MAX_RECORD) - limit);
    ended = read == 0;
    if (!ended) {
      limit += read;
    } else if (limit > 0) {
      chars[limit++] = '\n';
    }
  }

  /** The number of the line on which the record starts. */
  long line() {
    return line;
  }

  boolean repeats() {
    return repeats;
  }

  boolean startsWith(char letter) {
    return chars[first] == letter;
  }

  int cells() {
    return cells;
  }

  private int start(int cell) {
    return cell == 0 ? first : first + ends[cell - 1] + 1;
  }

  int read(int cell, CellReader reader) {
    int start = start(cell);
    int end = first + ends[cell];
    while (start < end && chars[start] == ' ') {
      start++;
    }
    while (start < end && chars[end - 1] == ' ') {
      end--;
    }
    if (quoted && isQuote(chars[start])) {
      char[] bare = text(cell).toCharArray();
      return reader.read(bare, 0, bare.length);
    }
    return reader.read(chars, start, end);
  }

  String text(int cell) {
    String text = new String(chars, start(cell), first + ends[cell] - start(cell)).trim();
    if (text.length() < 2 || !isQuote(text.charAt(0)) || !text.endsWith(text.substring(0, 1))) {
      return text;
    }
    String mark = text.substring(0, 1);
    String inner = text.substring(1, text.length() - 1);
    return arff && inner.contains("\\")
        ? inner.replaceAll("\\\\([\\\\'\"%])", "$1")
        : inner.replace(mark + mark, mark);
  }
}
