package io.hopwarden.report;

import io.hopwarden.chart.Block;
import io.hopwarden.chart.Document;
import io.hopwarden.chart.Table;
import java.math.BigDecimal;
import java.util.List;

/** A document for scripts: its prose as notes, and each table by name as a list of rows. */
public final class DocumentJson extends JsonDocument {
  private DocumentJson() {}

  public static String format(Document document) {
    var report = new DocumentJson();
    return report.write(() -> report.document(document));
  }

  private void document(Document document) {
    json.writeStringProperty("title", document.title());
    strings("notes", document.all(Block.Prose.class).stream().map(Block.Prose::text).toList());
    json.writeObjectPropertyStart("tables");
    for (Table table : document.data()) {
      Fields fields = Fields.of(table);
      objects(table.name().replace('-', '_'), fields.rows(), row -> row(fields.names(), row));
    }
    json.writeEndObject();
  }

  private void row(List<String> names, List<Object> values) {
    for (int i = 0; i < names.size(); i++) {
      json.writeName(names.get(i));
      if (values.get(i) instanceof BigDecimal number) {
        json.writeNumber(number.toPlainString());
      } else if (values.get(i) instanceof String text) {
        json.writeString(text);
      } else {
        json.writeNull();
      }
    }
  }
}
