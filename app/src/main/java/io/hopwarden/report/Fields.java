package io.hopwarden.report;

import io.hopwarden.chart.Cell;
import io.hopwarden.chart.Document;
import io.hopwarden.chart.Table;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.List;

/**
 * A table for programs: one plain value in each field, so an interval takes three fields and a
 * fraction two.
 *
 * @param names the columns' titles in snake case
 * @param rows each value a {@link String}, a {@link BigDecimal} or {@link #MISSING}
 */
record Fields(List<String> names, List<List<Object>> rows) {
  static final Object MISSING = new Object();

  /** Enough for any measurement, and short of the noise of binary fractions. */
  private static final MathContext DIGITS = new MathContext(12);

  static Fields of(Table table) {
    var names = new ArrayList<String>();
    var rows = new ArrayList<List<Object>>();
    table.rows().forEach(row -> rows.add(new ArrayList<>()));
    for (int column = 0; column < table.columns().size(); column++) {
      List<String> suffixes = suffixes(table, column);
      String name = Document.name(table.columns().get(column)).replace('-', '_');
      String unique = name.isEmpty() || names.contains(name) ? name + "_" + (column + 1) : name;
      suffixes.forEach(suffix -> names.add(unique + suffix));
      for (int row = 0; row < rows.size(); row++) {
        for (String suffix : suffixes) {
          rows.get(row).add(value(table.rows().get(row).get(column), suffix));
        }
      }
    }
    return new Fields(names, rows);
  }

  private static List<String> suffixes(Table table, int column) {
    var suffixes = new ArrayList<>(List.of(""));
    if (table.rows().stream().anyMatch(row -> row.get(column) instanceof Cell.Fraction)) {
      suffixes.add("_of");
    }
    if (table.rows().stream().anyMatch(row -> row.get(column) instanceof Cell.Interval)) {
      suffixes.addAll(List.of("_low", "_high"));
    }
    return suffixes;
  }

  private static Object value(Cell cell, String suffix) {
    if (cell instanceof Cell.Interval interval) {
      return switch (suffix) {
        case "" -> number(interval.estimate().value());
        case "_low" -> number(interval.estimate().low());
        case "_high" -> number(interval.estimate().high());
        default -> MISSING;
      };
    }
    if (cell instanceof Cell.Fraction fraction) {
      return switch (suffix) {
        case "" -> BigDecimal.valueOf(fraction.part());
        case "_of" -> BigDecimal.valueOf(fraction.whole());
        default -> MISSING;
      };
    }
    if (!suffix.isEmpty()) {
      return MISSING;
    }
    return cell instanceof Cell.Amount amount ? number(amount.value()) : cell.text();
  }

  private static Object number(double value) {
    return Double.isFinite(value)
        ? BigDecimal.valueOf(value).round(DIGITS).stripTrailingZeros()
        : MISSING;
  }
}
