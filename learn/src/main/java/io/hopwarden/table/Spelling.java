package io.hopwarden.table;

import java.text.Normalizer;
import java.util.Locale;
import java.util.regex.Pattern;

/** Which differences between two texts are accidents of typing and saving. */
public final class Spelling {
  /** Some tools leave a control or replacement character where a Windows-1252 dash was. */
  private static final Pattern DASH =
      Pattern.compile("[\\u2010-\\u2015\\u2212]|(?<= )[\\x96\\ufffd](?= )");

  private static final Pattern MISSING =
      Pattern.compile(
          "(?i)|\\?|-|n/?a|null|[-+]?(nan|inf|infinity|\\u221e)|#(n/a|(div/0|value|num|ref|null)!|name\\?)");

  private static final Pattern ADDRESS =
      Pattern.compile(
          "(?i)[12]?\\d?\\d(\\.[12]?\\d?\\d){3}|[\\da-f]{2}([:-][\\da-f]{2}){5,7}"
              + "|[\\da-f:]*::[\\da-f:]*|([\\da-f]{1,4}:){7}[\\da-f]{1,4}");

  private Spelling() {}

  /** Whether the text is an IP or link address. */
  public static boolean isAddress(String text) {
    return ADDRESS.matcher(text).matches();
  }

  /** Equal for two names of a column or a class that mean the same. */
  public static String key(String name) {
    return withoutDot(name).replace(" ", "").replace("_", "").toLowerCase(Locale.ROOT);
  }

  /** KDD99 ends each label with a dot. An ellipsis stays, so that doing this twice is harmless. */
  public static String withoutDot(String name) {
    boolean dotted = name.endsWith(".") && !name.endsWith("..");
    return dotted ? name.substring(0, name.length() - 1) : name;
  }

  static String clean(String text) {
    if (isAscii(text)) {
      return text.trim();
    }
    String composed = Normalizer.normalize(text, Normalizer.Form.NFKC).replace("\ufeff", "");
    return DASH.matcher(composed).replaceAll("-").trim();
  }

  private static boolean isAscii(String text) {
    for (int i = 0; i < text.length(); i++) {
      if (text.charAt(i) > Byte.MAX_VALUE) {
        return false;
      }
    }
    return true;
  }

  static boolean isMissing(String clean) {
    return MISSING.matcher(clean).matches();
  }
}
