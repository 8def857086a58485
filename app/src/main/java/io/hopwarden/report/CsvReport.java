package io.hopwarden.report;

import static java.util.stream.Collectors.joining;

import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import io.hopwarden.detect.Blindness;
import io.hopwarden.detect.Finding;
import io.hopwarden.detect.NodeReport;
import java.io.IOException;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import java.util.regex.Pattern;

/** Verdicts for spreadsheets: a row per node. */
public final class CsvReport {
  private static final String HEADER =
      "id,name,addresses,verdict,attacks,first_alarm_s,since_s,handed,sent_on,reason,summary";
  private static final Pattern FORMULA = Pattern.compile(" *[-=+@]");

  private CsvReport() {}

  public static String format(List<Run> runs, Names names) throws IOException {
    var text = new StringWriter();
    try (CsvWriter csv = CsvWriter.builder().lineDelimiter(LineDelimiter.LF).build(text)) {
      csv.writeRecord(((runs.get(0).path().isPresent() ? "run," : "") + HEADER).split(",", -1));
      for (Run run : runs) {
        for (NodeReport node : run.report().nodes()) {
          var row = new ArrayList<String>();
          run.path().ifPresent(path -> row.add(literal(path)));
          row.addAll(cells(node, names));
          csv.writeRecord(row);
        }
      }
    }
    return text.toString();
  }

  private static List<String> cells(NodeReport node, Names names) {
    return List.of(
        node.id(),
        literal(names.of(node).orElse("")),
        String.join(" ", node.addresses()),
        Text.word(node.verdict()),
        node.attacks().stream().map(Text::word).collect(joining(" ")),
        seconds(node.firstAlarmNanos()),
        seconds(node.evidence().stream().mapToLong(Finding::sinceNanos).min()),
        Long.toString(node.handed()),
        Long.toString(node.sentOn()),
        node.blindness().map(Blindness::reason).orElse(""),
        literal(node.evidence().stream().map(Finding::summary).collect(joining("; "))));
  }

  private static String seconds(OptionalLong nanos) {
    return nanos.isPresent() ? Text.seconds(nanos.getAsLong()) : "";
  }

  /** A leading apostrophe keeps a spreadsheet from running the text as a formula. */
  static String literal(String text) {
    return (FORMULA.matcher(text).lookingAt() ? "'" : "") + Text.printable(text);
  }
}
