package io.hopwarden.chart;

import java.math.BigDecimal;
import java.util.Locale;

/** SVG markup under construction. Lengths are pixels. */
public final class Svg {
  static final double FONT_SIZE = 14;

  private final StringBuilder markup = new StringBuilder();

  Svg() {}

  /** Text that XML and HTML show as it is. What XML cannot hold becomes U+FFFD. */
  public static String escape(String text) {
    return text.replace("&", "&amp;")
        .replace("<", "&lt;")
        .replace(">", "&gt;")
        .replace("\"", "&quot;")
        .replaceAll("[\\p{Cc}\\p{Cs}\\ufffe\\uffff]", "\ufffd");
  }

  /** About how wide Helvetica sets this text, erring on the wide side. */
  static double width(String text) {
    return FONT_SIZE * text.codePoints().mapToDouble(Svg::ems).sum();
  }

  /** Fills each {@code %s} with a value: a number rounded, and all else escaped. */
  void add(String template, Object[] values) {
    Object[] texts = new Object[values.length];
    for (int i = 0; i < values.length; i++) {
      texts[i] =
          values[i] instanceof Number number
              ? number(number.doubleValue())
              : escape(values[i].toString());
    }
    markup.append(String.format(Locale.ROOT, template, texts)).append('\n');
  }

  /** An empty element, from its attributes' names and values in turn. */
  void shape(String element, Object... attributes) {
    add("<" + element + " %s=\"%s\"".repeat(attributes.length / 2) + "/>", attributes);
  }

  void open(String element, Object... attributes) {
    add("<" + element + " %s=\"%s\"".repeat(attributes.length / 2) + ">", attributes);
  }

  void close(String element) {
    markup.append("</").append(element).append(">\n");
  }

  void line(double x1, double y1, double x2, double y2, String colour) {
    shape("line", "x1", x1, "y1", y1, "x2", x2, "y2", y2, "stroke", colour);
  }

  /** Text whose middle lies at height y, turned anticlockwise about its anchor. */
  void text(String text, double x, double y, String anchor, int degrees) {
    add(
        "<text transform=\"translate(%s %s) rotate(%s)\" y=\"%s\" text-anchor=\"%s\">%s</text>",
        new Object[] {x, y, -degrees, FONT_SIZE * 0.35, anchor, text});
  }

  static String number(double value) {
    return BigDecimal.valueOf(Math.round(value * 100), 2).stripTrailingZeros().toPlainString();
  }

  @Override
  public String toString() {
    return markup.toString();
  }

  private static double ems(int letter) {
    if (" ijlft.,:;()/-r".indexOf(letter) >= 0) {
      return 0.33;
    }
    boolean wide = letter > 0x2e7f || "mwMW%@".indexOf(letter) >= 0;
    return wide ? 1 : Character.isUpperCase(letter) ? 0.74 : 0.57;
  }
}
