package io.hopwarden.report;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.Stream;

/** Cells in aligned columns: the first to the left, the others to the right. */
final class Grid {
  private final List<List<String>> rows = new ArrayList<>();
  private final IntPredicate toTheLeft;

  Grid() {
    this(column -> column == 0);
  }

  /** With these columns to the left instead. */
  Grid(IntPredicate toTheLeft) {
    this.toTheLeft = toTheLeft;
  }

  void row(String first, Stream<String> others) {
    rows.add(Stream.concat(Stream.of(first), others).map(Text::printable).toList());
  }

  void row(String first, String... others) {
    row(first, Stream.of(others));
  }

  @Override
  public String toString() {
    int[] widths = new int[rows.stream().mapToInt(List::size).max().orElse(0)];
    for (List<String> row : rows) {
      for (int i = 0; i < row.size(); i++) {
        widths[i] = Math.max(widths[i], row.get(i).length());
      }
    }
    var text = new StringBuilder();
    for (List<String> row : rows) {
      var line = new StringBuilder();
      for (int i = 0; i < row.size(); i++) {
        String padding = " ".repeat(widths[i] - row.get(i).length());
        line.append("  ").append(toTheLeft.test(i) ? row.get(i) + padding : padding + row.get(i));
      }
      text.append(line.toString().stripTrailing()).append('\n');
    }
    return text.toString();
  }
}
