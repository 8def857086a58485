package io.hopwarden.report;

import java.math.BigDecimal;
import java.time.Duration;
import java.util.Locale;
import java.util.regex.Pattern;

/** How values are spelled, the same in every report and every locale. */
public final class Text {
  /** Control characters, line separators, and the marks that reorder what follows them. */
  private static final Pattern UNPRINTABLE =
      Pattern.compile("[\\p{Cc}\\p{Zl}\\p{Zp}\\u202a-\\u202e\\u2066-\\u2069]");

  private Text() {}

  /** The text on one line, with whatever a terminal would act on written as an escape. */
  public static String printable(String text) {
    return UNPRINTABLE
        .matcher(text)
        .replaceAll(c -> String.format(Locale.ROOT, "\\\\u%04x", (int) c.group().charAt(0)));
  }

  public static String word(Enum<?> value) {
    return value.name().toLowerCase(Locale.ROOT);
  }

  /** Exact, and never with an exponent. A double would lose the nanoseconds of today's dates. */
  public static String seconds(long nanos) {
    return BigDecimal.valueOf(nanos, 9).stripTrailingZeros().toPlainString();
  }

  public static String elapsed(long nanos) {
    var time = Duration.ofNanos(Math.max(0, nanos));
    if (time.toHours() > 0) {
      return String.format(
          Locale.ROOT,
          "%d h %d min %d s",
          time.toHours(),
          time.toMinutesPart(),
          time.toSecondsPart());
    }
    String seconds =
        String.format(Locale.ROOT, "%d.%d s", time.toSecondsPart(), time.toMillisPart() / 100);
    return time.toMinutes() > 0 ? time.toMinutes() + " min " + seconds : seconds;
  }

  public static String count(long number, String noun) {
    return String.format(Locale.ROOT, "%,d %s%s", number, noun, number == 1 ? "" : "s");
  }
}
