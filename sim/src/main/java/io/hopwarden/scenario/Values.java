package io.hopwarden.scenario;

import static java.util.stream.Collectors.joining;

import java.math.BigDecimal;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.tomlj.Toml;

/** How values are spelt in a scenario file, and what a misspelt word was meant to be. */
final class Values {
  private static final int MAX_SHOWN = 60;

  private Values() {}

  static String word(Enum<?> value) {
    return value.name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  static String toml(Object value) {
    if (value instanceof Double number && Double.isFinite(number)) {
      return BigDecimal.valueOf(number).stripTrailingZeros().toPlainString();
    }
    if (value instanceof List<?> list) {
      return list.stream().map(Values::toml).collect(joining(", ", "[", "]"));
    }
    if (value instanceof Section) {
      return "a table";
    }
    return value instanceof String text ? "\"" + Toml.tomlEscape(text) + "\"" : value.toString();
  }

  static String brief(String text) {
    return text.length() > MAX_SHOWN ? text.substring(0, MAX_SHOWN) + "..." : text;
  }

  /** "did you mean X?" if one of the words is close, or else all of them. */
  static String suggest(String typed, Collection<String> words) {
    return nearest(typed, words)
        .map(word -> "did you mean " + word + "?")
        .orElseGet(() -> "choose from " + String.join(", ", words));
  }

  static Optional<String> nearest(String typed, Collection<String> words) {
    String lower = brief(typed).toLowerCase(Locale.ROOT);
    return words.stream()
        .filter(
            word ->
                edits(lower, word) <= Math.max(1, word.length() / 3)
                    || (lower.length() > 2 && word.contains(lower)))
        .min(Comparator.comparingInt(word -> edits(lower, word)));
  }

  /** The fewest letters to add, drop, change or swap. */
  private static int edits(String a, String b) {
    int[][] cost = new int[a.length() + 1][b.length() + 1];
    for (int i = 0; i <= a.length(); i++) {
      for (int j = 0; j <= b.length(); j++) {
        if (i == 0 || j == 0) {
          cost[i][j] = i + j;
          continue;
        }
        int change = cost[i - 1][j - 1] + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
        cost[i][j] = Math.min(change, Math.min(cost[i - 1][j], cost[i][j - 1]) + 1);
        if (i > 1
            && j > 1
            && a.charAt(i - 1) == b.charAt(j - 2)
            && a.charAt(i - 2) == b.charAt(j - 1)) {
          cost[i][j] = Math.min(cost[i][j], cost[i - 2][j - 2] + 1);
        }
      }
    }
    return cost[a.length()][b.length()];
  }
}
