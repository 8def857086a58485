package io.hopwarden.report;

import java.io.StringWriter;
import java.util.List;
import java.util.function.Consumer;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.ObjectWriteContext;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.core.json.JsonWriteFeature;

/** What every JSON report shares: one object, in ASCII, that starts with its schema's number. */
public abstract class JsonDocument {
  private static final int SCHEMA = 1;

  private final StringWriter text = new StringWriter();

  protected final JsonGenerator json =
      JsonFactory.builder()
          .enable(JsonWriteFeature.ESCAPE_NON_ASCII)
          .build()
          .createGenerator(ObjectWriteContext.empty(), text);

  protected JsonDocument() {}

  protected final String write(Runnable fields) {
    try (json) {
      json.writeStartObject().writeNumberProperty("schema", SCHEMA);
      fields.run();
      json.writeEndObject();
    }
    return text + "\n";
  }

  protected final void strings(String name, List<String> values) {
    json.writeArrayPropertyStart(name);
    values.forEach(json::writeString);
    json.writeEndArray();
  }

  protected final <T> void objects(String name, List<T> values, Consumer<T> fields) {
    json.writeArrayPropertyStart(name);
    for (T value : values) {
      json.writeStartObject();
      fields.accept(value);
      json.writeEndObject();
    }
    json.writeEndArray();
  }
}
