package io.hopwarden.report;

import io.hopwarden.chart.Axis;
import io.hopwarden.chart.Bars;
import io.hopwarden.chart.Cell;
import io.hopwarden.chart.Chart;
import io.hopwarden.chart.Estimate;
import io.hopwarden.chart.Plot;
import io.hopwarden.chart.Table;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * Figures for each group and series, such as each attack and method, which are worked out once for
 * a table and its charts.
 *
 * @param label what the groups are
 * @param cells by group, then series, then column
 */
record Breakdown(
    String label,
    List<String> groups,
    List<String> series,
    List<String> columns,
    List<List<List<Cell>>> cells) {
  private static final Pattern NUMBER = Pattern.compile("[-+]?\\d*\\.?\\d+([eE][-+]?\\d+)?");

  private static final Map<String, String> UNITS =
      Map.of(
          "s",
          "(s)",
          "m",
          "(m)",
          "mps",
          "(m/s)",
          "pps",
          "(packets/s)",
          "dbm",
          "(dBm)",
          "mbps",
          "(Mb/s)",
          "joules",
          "(J)",
          "bytes",
          "(bytes)");

  static <T> Breakdown of(
      String label,
      Map<String, T> groups,
      List<String> series,
      List<String> columns,
      BiFunction<T, String, List<Cell>> figures) {
    var cells =
        List.copyOf(groups.values()).parallelStream()
            .map(group -> series.stream().map(one -> figures.apply(group, one)).toList())
            .toList();
    return new Breakdown(label, List.copyOf(groups.keySet()), series, columns, cells);
  }

  Breakdown first(int count) {
    return new Breakdown(label, groups.subList(0, count), series, columns, cells);
  }

  Breakdown renamed(UnaryOperator<String> name) {
    return new Breakdown(label, groups, series.stream().map(name).toList(), columns, cells);
  }

  /** A row for each group and series. Groups without a label get no column. */
  Table table(String name, String caption, String seriesTitle, List<String> shown) {
    var titles = new ArrayList<>(label.isEmpty() ? List.of() : List.of(label));
    titles.add(seriesTitle);
    titles.addAll(shown);
    var rows = new ArrayList<List<Cell>>();
    for (int group = 0; group < groups.size(); group++) {
      for (int one = 0; one < series.size(); one++) {
        var row =
            new ArrayList<Cell>(label.isEmpty() ? List.of() : List.of(Cell.of(groups.get(group))));
        row.add(Cell.of(series.get(one)));
        for (String column : shown) {
          row.add(cell(group, one, column));
        }
        rows.add(row);
      }
    }
    return new Table(name, caption, titles, rows);
  }

  /** One column, with the series side by side. */
  Table matrix(String name, String caption, String column) {
    var titles = new ArrayList<>(List.of(label));
    titles.addAll(series);
    var rows = new ArrayList<List<Cell>>();
    for (int group = 0; group < groups.size(); group++) {
      var row = new ArrayList<>(List.of(Cell.of(groups.get(group))));
      for (int one = 0; one < series.size(); one++) {
        row.add(cell(group, one, column));
      }
      rows.add(row);
    }
    return new Table(name, caption, titles, rows);
  }

  /** Lines where the groups are numbers, and else bars. */
  Chart chart(String name, String caption, String column, Axis y) {
    if (label.isEmpty()) {
      var values = IntStream.range(0, series.size()).mapToObj(one -> estimate(0, one, column));
      return new Bars(
          name, caption, "", series, y, List.of(new Bars.Series(column, values.toList())));
    }
    var lines = new ArrayList<Plot.Series>();
    var bars = new ArrayList<Bars.Series>();
    boolean numeric = groups.stream().allMatch(NUMBER.asMatchPredicate());
    for (int one = 0; one < series.size(); one++) {
      var points = new ArrayList<Plot.Point>();
      for (int group = 0; group < groups.size(); group++) {
        double x = numeric ? Double.parseDouble(groups.get(group)) : group;
        points.add(new Plot.Point(x, estimate(group, one, column)));
      }
      points.sort(Comparator.comparingDouble(Plot.Point::x));
      lines.add(new Plot.Series(series.get(one), Plot.Style.LINE, points));
      bars.add(new Bars.Series(series.get(one), points.stream().map(Plot.Point::y).toList()));
    }
    return numeric
        ? new Plot(name, caption, Axis.of(axisLabel()), y, lines)
        : new Bars(name, caption, axisLabel(), groups, y, bars);
  }

  /** A scenario's key in words, with its unit: "Mobility max speed (m/s)". */
  private String axisLabel() {
    var words = new ArrayList<>(List.of(label.split("[._]", -1)));
    String last = words.remove(words.size() - 1);
    // The m of Nakagami fading is no length.
    words.add(words.contains("nakagami") ? last : UNITS.getOrDefault(last, last));
    String text = String.join(" ", words);
    return Character.toUpperCase(text.charAt(0)) + text.substring(1);
  }

  private Cell cell(int group, int one, String column) {
    return cells.get(group).get(one).get(columns.indexOf(column));
  }

  private Estimate estimate(int group, int one, String column) {
    Cell cell = cell(group, one, column);
    return cell instanceof Cell.Interval interval
        ? interval.estimate()
        : Estimate.of(((Cell.Amount) cell).value());
  }
}
