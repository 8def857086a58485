package io.hopwarden.report;

import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import io.hopwarden.defence.Trial;
import io.hopwarden.measure.Figures;
import java.io.IOException;
import java.io.StringWriter;
import java.util.List;
import java.util.stream.Stream;

/** Simulated runs as CSV, with the names that their JSON has. */
public final class TrialCsv {
  private record Row(Trial trial, List<NetworkFigure> figures) {}

  private TrialCsv() {}

  /** A row for each run. */
  public static String runs(List<Trial> trials) throws IOException {
    return format(
        trials.stream().map(trial -> new Row(trial, TrialFigures.overall(trial))).toList());
  }

  /** A row for each second. */
  public static String overTime(Trial trial) throws IOException {
    List<Figures> seconds = trial.measurement().overTime();
    return format(
        seconds.stream().map(second -> new Row(trial, TrialFigures.stretch(second))).toList());
  }

  private static String format(List<Row> rows) throws IOException {
    var text = new StringWriter();
    try (CsvWriter csv = CsvWriter.builder().lineDelimiter(LineDelimiter.LF).build(text)) {
      csv.writeRecord(
          cells("scenario", "seed", rows.get(0).figures.stream().map(NetworkFigure::key)));
      for (Row row : rows) {
        var scenario = row.trial.scenario();
        csv.writeRecord(
            cells(
                CsvReport.literal(scenario.name()),
                Long.toString(scenario.seed()),
                row.figures.stream().map(NetworkFigure::exact)));
      }
    }
    return text.toString();
  }

  private static List<String> cells(String name, String seed, Stream<String> figures) {
    return Stream.concat(Stream.of(name, seed), figures).toList();
  }
}
