package io.hopwarden.report;

import io.hopwarden.chart.Block;
import io.hopwarden.chart.Cell;
import io.hopwarden.chart.Document;
import io.hopwarden.chart.Table;
import java.util.List;
import java.util.StringJoiner;
import java.util.regex.Pattern;

/** A document for the terminal, without its charts. */
public final class DocumentText {
  private static final Pattern LINE = Pattern.compile("(.{1,100}|\\S+)(?: +|$)");

  private DocumentText() {}

  public static String format(Document document) {
    var text = new StringJoiner("\n").add(underlined(document.title(), "="));
    for (Block block : document.blocks()) {
      if (block instanceof Block.Heading heading) {
        text.add(underlined(heading.text(), "-"));
      } else if (block instanceof Block.Prose prose) {
        text.add(wrapped(prose.text()));
      } else if (block instanceof Table table) {
        text.add(wrapped(table.caption())).add(grid(table));
      }
    }
    return text.toString();
  }

  private static String grid(Table table) {
    List<Boolean> numeric = table.numeric();
    var grid = new Grid(column -> !numeric.get(column));
    grid.row(table.columns().get(0), table.columns().stream().skip(1));
    for (List<Cell> row : table.rows()) {
      grid.row(row.get(0).text(), row.stream().skip(1).map(Cell::text));
    }
    return grid.toString();
  }

  private static String underlined(String title, String rule) {
    String lines = wrapped(title);
    return lines + rule.repeat(lines.lines().mapToInt(String::length).max().orElse(0)) + "\n";
  }

  private static String wrapped(String text) {
    return LINE.matcher(Text.printable(text)).replaceAll("$1\n");
  }
}
