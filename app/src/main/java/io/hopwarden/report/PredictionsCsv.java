package io.hopwarden.report;

import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import io.hopwarden.learn.Evaluation;
import io.hopwarden.learn.Labelling;
import io.hopwarden.learn.Predictions;
import java.io.IOException;
import java.io.StringWriter;
import java.util.List;
import java.util.Optional;

/** A line for each row of the table, in its order. */
public final class PredictionsCsv {
  private PredictionsCsv() {}

  public static String format(
      List<String> classes, Predictions predictions, Optional<Evaluation> evaluation)
      throws IOException {
    Optional<Labelling.Truth> truth = evaluation.map(Evaluation::truth);
    List<String> names =
        truth.map(Labelling.Truth::classes).orElse(classes).stream()
            .map(name -> name.matches("-\\d+") ? name : CsvReport.literal(name))
            .toList();
    var text = new StringWriter();
    try (CsvWriter csv = CsvWriter.builder().lineDelimiter(LineDelimiter.LF).build(text)) {
      csv.writeRecord(
          List.of("row", "predicted", "score", "actual").subList(0, truth.isPresent() ? 4 : 3));
      for (int row = 0; row < predictions.classes().length; row++) {
        var line =
            csv.writeRecord()
                .writeField(Integer.toString(row + 1))
                .writeField(names.get(predictions.classes()[row]))
                .writeField(Float.toString(predictions.score(row)));
        if (truth.isPresent()) {
          int actual = truth.get().ofRow()[row];
          line.writeField(actual < 0 ? "" : names.get(actual));
        }
        line.endRecord();
      }
    }
    return text.toString();
  }
}
