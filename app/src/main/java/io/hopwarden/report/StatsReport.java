package io.hopwarden.report;

import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import io.hopwarden.report.MeasuredRun.Row;
import java.io.IOException;
import java.io.StringWriter;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * The figures of captured runs.
 *
 * @param each whether each path was a run of its own
 * @param overTime whether to report each stretch of time
 * @param flows whether to report each flow
 */
public record StatsReport(List<MeasuredRun> runs, boolean each, boolean overTime, boolean flows) {
  /** What holds for every capture. */
  public static final String CAVEAT =
      "a capture cannot show packets that never reached the air, nor how long a source held one";

  /** Whether any run's packets count from their first transmission, not from their making. */
  public boolean needsCaveat() {
    return runs.stream().anyMatch(run -> !run.statistics().fromMaking());
  }

  public String table() {
    String text = table(run -> List.of(run.overall()), true);
    text += overTime ? "\n" + table(MeasuredRun::overTime, each) : "";
    return text + (flows ? "\n" + table(MeasuredRun::flows, each) : "");
  }

  /** One table: of the flows or the stretches if they were asked for, else of the runs. */
  public String csv() throws IOException {
    Function<MeasuredRun, List<Row>> rows =
        flows
            ? MeasuredRun::flows
            : overTime ? MeasuredRun::overTime : run -> List.of(run.overall());
    Row first = heading(rows);
    var text = new StringWriter();
    try (CsvWriter csv = CsvWriter.builder().lineDelimiter(LineDelimiter.LF).build(text)) {
      csv.writeRecord(
          cells(
              "run",
              first.labels().keySet().stream(),
              first.figures().stream().map(NetworkFigure::key)));
      for (MeasuredRun run : runs) {
        for (Row row : rows.apply(run)) {
          csv.writeRecord(
              cells(
                  CsvReport.literal(run.name()),
                  row.labels().values().stream(),
                  row.figures().stream().map(NetworkFigure::exact)));
        }
      }
    }
    return text.toString();
  }

  public String json() {
    return new Json().write();
  }

  private String table(Function<MeasuredRun, List<Row>> rows, boolean named) {
    var grid = new Grid();
    Row first = heading(rows);
    add(
        grid,
        named,
        cells("run", first.labels().keySet().stream(), titled(first).map(NetworkFigure::title)));
    for (MeasuredRun run : runs) {
      for (Row row : rows.apply(run)) {
        add(
            grid,
            named,
            cells(
                run.name(),
                row.labels().values().stream(),
                titled(row).map(NetworkFigure::rounded)));
      }
    }
    return grid.toString();
  }

  /** A row that names the columns. Only flows can be lacking. */
  Row heading(Function<MeasuredRun, List<Row>> rows) {
    return rows.apply(runs.get(0)).stream().findFirst().orElseGet(MeasuredRun::noFlow);
  }

  private static void add(Grid grid, boolean named, List<String> cells) {
    int first = named ? 0 : 1;
    grid.row(cells.get(first), cells.stream().skip(first + 1L));
  }

  static Stream<NetworkFigure> titled(Row row) {
    return row.figures().stream().filter(figure -> !figure.title().isEmpty());
  }

  static List<String> cells(String run, Stream<String> labels, Stream<String> figures) {
    return Stream.concat(Stream.of(run), Stream.concat(labels, figures)).toList();
  }

  private final class Json extends JsonDocument {
    String write() {
      return write(each ? () -> objects("runs", runs, this::run) : () -> run(runs.get(0)));
    }

    private void run(MeasuredRun run) {
      json.writeStringProperty("run", run.name());
      row(run.overall());
      json.writeObjectPropertyStart("unknown");
      run.statistics()
          .unknown()
          .forEach((aspect, reason) -> json.writeStringProperty(Text.word(aspect), reason));
      json.writeEndObject();
      strings(
          "notes",
          Stream.concat(
                  run.statistics().notes().stream(),
                  Stream.of(CAVEAT).filter(caveat -> !run.statistics().fromMaking()))
              .toList());
      if (overTime) {
        objects("over_time", run.overTime(), this::row);
      }
      if (flows) {
        objects("flows", run.flows(), this::row);
      }
    }

    private void row(Row row) {
      row.labels().forEach(json::writeStringProperty);
      row.figures().forEach(figure -> figure.write(json));
    }
  }
}
