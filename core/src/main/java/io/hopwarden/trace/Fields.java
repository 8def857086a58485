package io.hopwarden.trace;

import static io.hopwarden.protocol.Time.SECOND;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.hopwarden.capture.Scan;
import java.util.HexFormat;

/** Moves through one line in place. It never throws: it remembers having failed. */
final class Fields {
  private static final int NANO_DIGITS = 9;

  /** Seconds up to the year 2106, as in pcap. */
  private static final long MOST_WHOLE = 1L << 32;

  private static final int MOST_DIGITS = 18;

  private byte[] bytes = {};
  private int end;
  private boolean failed;
  int at;

  /** A word's first eight characters as one number, which is how {@link #word} gives them. */
  static long word(String text) {
    var fields = new Fields();
    fields.reset(text.getBytes(UTF_8), 0, text.length());
    return fields.word();
  }

  static boolean isDigit(int character) {
    return character >= '0' && character <= '9';
  }

  void reset(byte[] text, int start, int stop) {
    if (bytes != text) { // a reference store costs a GC barrier
      bytes = text;
    }
    at = start;
    end = stop;
    failed = false;
  }

  boolean failed() {
    return failed;
  }

  void require(boolean condition) {
    failed |= !condition;
  }

  /** The next character, or 0 at the end of the line. */
  int peek() {
    return at < end ? bytes[at] : 0;
  }

  /** Passes over this character if it is next. */
  boolean take(char expected) {
    boolean next = peek() == expected;
    at += next ? 1 : 0;
    return next;
  }

  /** Passes over this text if it is next. */
  boolean take(String expected) {
    int length = expected.length();
    if (end - at < length) {
      return false;
    }
    for (int i = 0; i < length; i++) {
      if (bytes[at + i] != expected.charAt(i)) {
        return false;
      }
    }
    at += length;
    return true;
  }

  /** Moves past the next such character, which must be there. */
  Fields after(char mark) {
    int found = Scan.indexOf(bytes, mark, at, end);
    failed |= found == end;
    at = Math.min(end, found + 1);
    return this;
  }

  /** Moves past the next such text, which must be there. */
  Fields after(String mark) {
    require(find(mark));
    return this;
  }

  /** Moves past the next such text, if there is one. It is quickest if that starts oddly. */
  boolean find(String mark) {
    int from = at;
    for (; (at = Scan.indexOf(bytes, mark.charAt(0), at, end)) < end; at++) {
      if (take(mark)) {
        return true;
      }
    }
    at = from;
    return false;
  }

  Fields skipSpaces() {
    at = start();
    return this;
  }

  /** Where the next field starts. */
  private int start() {
    int i = at;
    while (i < end && bytes[i] == ' ') {
      i++;
    }
    return i;
  }

  long word() {
    byte[] text = bytes;
    int i = start();
    long word = 0;
    for (int last = i + Long.BYTES; i < end && text[i] != ' '; i++) {
      word = i < last ? word << Byte.SIZE | text[i] : word;
    }
    at = i;
    return word;
  }

  /** A whole number, with or without a minus sign. */
  long integer() {
    int start = start();
    boolean negative = start < end && bytes[start] == '-';
    start += negative ? 1 : 0;
    long value = digits(start);
    failed |= at == start || at - start > MOST_DIGITS;
    return negative ? -value : value;
  }

  long hex() {
    long value = 0;
    int start = start();
    int i = start;
    for (; i < end && HexFormat.isHexDigit(bytes[i]); i++) {
      value = value << 4 | HexFormat.fromHexDigit(bytes[i]);
    }
    at = i;
    failed |= i == start;
    return value;
  }

  /** A decimal number in billionths, so seconds as nanoseconds. Its point may be a comma. */
  long nanos() {
    boolean negative = skipSpaces().take('-');
    int start = at;
    long whole = digits(start);
    require(whole < MOST_WHOLE && at - start <= MOST_DIGITS);
    long fraction = 0;
    if (take('.') || take(',')) {
      start++;
      int from = at;
      fraction = digits(from);
      if (at - from > NANO_DIGITS) {
        fraction = 0;
        for (int i = from; i < from + NANO_DIGITS; i++) {
          fraction = fraction * 10 + (bytes[i] - '0');
        }
      }
      for (int places = at - from; places < NANO_DIGITS; places++) {
        fraction *= 10;
      }
    }
    require(at > start);
    long nanos = whole * SECOND + fraction;
    if (take('e') || take('E')) {
      take('+');
      nanos = Math.round(nanos * Math.pow(10, (double) integer()));
      require(nanos < MOST_WHOLE * SECOND);
    }
    return negative ? -nanos : nanos;
  }

  private long digits(int start) {
    long value = 0;
    int i = start;
    for (int digit; i < end && (digit = bytes[i] - '0') >= 0 && digit <= 9; i++) {
      value = value * 10 + digit;
    }
    at = i;
    return value;
  }
}
