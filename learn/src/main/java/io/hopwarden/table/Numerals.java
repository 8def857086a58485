package io.hopwarden.table;

import java.util.List;
import java.util.regex.Pattern;

/** How a file writes its numbers. What is no number is NaN. */
enum Numerals {
  POINT,
  COMMA,
  /** Nothing in the head of the file tells. A point is then a decimal point. */
  UNKNOWN;

  private static final Pattern WITH_POINT = pattern("\\.", ",");
  private static final Pattern WITH_COMMA = pattern(",", "\\.");
  private static final double[] TENS = {
    1, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15, 1e16, 1e17,
    1e18
  };

  private static Pattern pattern(String mark, String thousands) {
    String whole = "(\\d+|[1-9]\\d{0,2}([ '" + thousands + "]\\d{3})+)";
    return Pattern.compile(
        "[-+]?(" + whole + "(" + mark + "\\d*)?|" + mark + "\\d+)([eE][-+]?\\d+)?( ?%)?");
  }

  /** The mark that more of these cells can only be read with. */
  static Numerals of(List<String> cells, char separator) {
    int lead = lead(cells);
    // Between commas, a number such as 1.125 or "34,000" is English until another says otherwise.
    boolean english =
        lead == 0 && separator == ',' && cells.stream().anyMatch(Numerals::isAmbiguous);
    return lead < 0 ? COMMA : lead > 0 || english ? POINT : UNKNOWN;
  }

  /** How many more cells need a decimal point than a decimal comma. */
  static int lead(List<String> cells) {
    int lead = 0;
    for (String cell : cells) {
      if (cell.contains(",") || cell.contains(".")) {
        lead += WITH_POINT.matcher(cell).matches() ? 1 : 0;
        lead -= WITH_COMMA.matcher(cell).matches() && !Spelling.isAddress(cell) ? 1 : 0;
      }
    }
    return lead;
  }

  static boolean isNumber(String clean) {
    return !Float.isNaN(POINT.plain(clean.toCharArray(), 0, clean.length()))
        || WITH_POINT.matcher(clean).matches()
        || WITH_COMMA.matcher(clean).matches();
  }

  /** Whether the text is one number with a decimal point and another with a decimal comma. */
  static boolean isAmbiguous(String clean) {
    return (clean.contains(",") || clean.contains("."))
        && WITH_POINT.matcher(clean).matches()
        && WITH_COMMA.matcher(clean).matches();
  }

  /** Reads digits with a sign and a decimal mark, as nearly all cells are, without allocating. */
  float plain(char[] chars, int start, int end) {
    if (end - start == 1) {
      int digit = chars[start] - '0';
      return digit >= 0 && digit <= 9 ? digit : Float.NaN;
    }
    boolean negative = start < end && chars[start] == '-';
    int from = negative ? start + 1 : start;
    char mark = this == COMMA ? ',' : '.';
    long digits = 0;
    int decimals = 0;
    for (int i = from; i < end; i++) {
      int digit = chars[i] - '0';
      if (digit >= 0 && digit <= 9) {
        digits = digits * 10 + digit;
      } else if (chars[i] == mark && decimals == 0 && i + 1 < end) {
        decimals = end - i - 1;
      } else {
        return Float.NaN;
      }
    }
    if (from == end || end - from > TENS.length - (decimals == 0 ? 1 : 0)) {
      return Float.NaN;
    }
    return (float) ((negative ? -digits : digits) / TENS[decimals]);
  }

  float parse(String clean) {
    String number;
    if (this != COMMA && WITH_POINT.matcher(clean).matches()) {
      number = clean.replace(",", "");
    } else if (this != POINT && WITH_COMMA.matcher(clean).matches()) {
      number = clean.replace(".", "").replace(',', '.');
    } else {
      return Float.NaN;
    }
    double value = Double.parseDouble(number.replace(" ", "").replace("'", "").replace("%", ""));
    return (float) (clean.endsWith("%") ? value / 100 : value);
  }
}
