package io.hopwarden.report;

import io.hopwarden.chart.Axis;
import io.hopwarden.chart.Bars;
import io.hopwarden.chart.Block;
import io.hopwarden.chart.Cell;
import io.hopwarden.chart.Document;
import io.hopwarden.chart.Estimate;
import io.hopwarden.chart.Plot;
import io.hopwarden.chart.Table;
import io.hopwarden.report.MeasuredRun.Row;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** The figures of captured runs as tables and charts, for a page or a thesis. */
public final class StatsDocument {
  private record Charted(String key, String name, String unit) {
    Axis axis() {
      return Axis.fromZero(name + " (" + unit + ")");
    }

    double in(Row row) {
      return shown(row, key);
    }
  }

  private static final List<Charted> CHARTED =
      List.of(
          new Charted("delivery_ratio", "Delivery ratio", "%"),
          new Charted("mean_delay_s", "Mean delay", "ms"),
          new Charted("throughput_bps", "Throughput", "kb/s"));

  private final StatsReport report;
  private final List<Block> blocks = new ArrayList<>();

  private StatsDocument(StatsReport report) {
    this.report = report;
  }

  public static Document of(StatsReport report) {
    return new StatsDocument(report).document();
  }

  private Document document() {
    table("runs", "The figures of each run.", run -> List.of(run.overall()));
    for (MeasuredRun run : report.runs()) {
      run.notes().forEach(note -> blocks.add(new Block.Prose(Run.about(run.name() + ": ", note))));
    }
    if (report.needsCaveat()) {
      blocks.add(new Block.Prose("Note that " + StatsReport.CAVEAT + "."));
    }
    if (report.runs().size() > 1) {
      CHARTED.forEach(this::bars);
    }
    if (report.overTime()) {
      CHARTED.forEach(this::plot);
      table("over time", "The figures over time.", MeasuredRun::overTime);
    }
    if (report.flows()) {
      table("flows", "The figures of each flow.", MeasuredRun::flows);
    }
    return new Document("Network figures", blocks);
  }

  private void table(String name, String caption, Function<MeasuredRun, List<Row>> rows) {
    List<List<Cell>> lines = new ArrayList<>();
    for (MeasuredRun run : report.runs()) {
      for (Row row : rows.apply(run)) {
        List<Cell> cells = new ArrayList<>(List.of(Cell.of(run.name())));
        row.labels().values().forEach(label -> cells.add(Cell.of(label)));
        StatsReport.titled(row).forEach(figure -> cells.add(figure.cell()));
        lines.add(cells);
      }
    }
    Row first = report.heading(rows);
    List<String> columns =
        StatsReport.cells(
            "run",
            first.labels().keySet().stream(),
            StatsReport.titled(first).map(NetworkFigure::heading));
    blocks.add(new Table(name, caption, columns, lines));
  }

  private void bars(Charted figure) {
    List<MeasuredRun> runs = report.runs();
    var values = runs.stream().map(run -> Estimate.of(figure.in(run.overall()))).toList();
    blocks.add(
        new Bars(
            figure.name,
            figure.name + " of each run.",
            "",
            runs.stream().map(MeasuredRun::name).toList(),
            figure.axis(),
            List.of(new Bars.Series(figure.name, values))));
  }

  private void plot(Charted figure) {
    List<Plot.Series> series = new ArrayList<>();
    for (MeasuredRun run : report.runs()) {
      var points =
          run.overTime().stream().map(row -> new Plot.Point(shown(row, "from_s"), figure.in(row)));
      series.add(new Plot.Series(run.name(), Plot.Style.LINE, points.toList()));
    }
    String name = figure.name + " over time";
    blocks.add(new Plot(name, name + ".", Axis.fromZero("Time (s)"), figure.axis(), series));
  }

  private static double shown(Row row, String key) {
    NetworkFigure figure =
        row.figures().stream().filter(any -> any.key().equals(key)).findFirst().orElseThrow();
    return figure.scale() * figure.value();
  }
}
