package io.hopwarden.report;

import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import io.hopwarden.chart.Document;
import io.hopwarden.chart.Table;
import java.io.IOException;
import java.io.StringWriter;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;

/** A document's figures for spreadsheets. */
public final class DocumentCsv {
  private DocumentCsv() {}

  public static String format(Table table) throws IOException {
    return csv(Fields.of(table));
  }

  /** Tables of different shapes in one file, so with a row for each value. */
  public static String format(Document document) throws IOException {
    var rows = new ArrayList<List<Object>>();
    for (Table table : document.all(Table.class)) {
      Fields fields = Fields.of(table);
      for (int row = 0; row < fields.rows().size(); row++) {
        for (int i = 0; i < fields.names().size(); i++) {
          Object value = fields.rows().get(row).get(i);
          rows.add(List.of(table.name(), new BigDecimal(row + 1), fields.names().get(i), value));
        }
      }
    }
    return csv(new Fields(List.of("table", "row", "column", "value"), rows));
  }

  private static String csv(Fields fields) throws IOException {
    var text = new StringWriter();
    try (CsvWriter csv = CsvWriter.builder().lineDelimiter(LineDelimiter.LF).build(text)) {
      csv.writeRecord(fields.names());
      fields.rows().forEach(row -> csv.writeRecord(row.stream().map(DocumentCsv::field).toList()));
    }
    return text.toString();
  }

  private static String field(Object value) {
    if (value instanceof BigDecimal number) {
      return number.toPlainString();
    }
    return value instanceof String text ? CsvReport.literal(text) : "";
  }
}
