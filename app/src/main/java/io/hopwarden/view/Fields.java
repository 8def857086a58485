package io.hopwarden.view;

import io.hopwarden.report.Text;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import tools.jackson.core.JsonGenerator;

/** Writes values for the page: text as the terminal gets it, and numbers to three places. */
record Fields(JsonGenerator json) {
  private static final int THOUSAND = 1000;

  void object(String name, Runnable fields) {
    json.writeObjectPropertyStart(name);
    fields.run();
    json.writeEndObject();
  }

  void text(String name, String text) {
    json.writeStringProperty(name, Text.printable(text));
  }

  void texts(String name, Stream<String> texts) {
    json.writeArrayPropertyStart(name);
    texts.map(Text::printable).forEachOrdered(json::writeString);
    json.writeEndArray();
  }

  void number(String name, double value) {
    json.writeName(name);
    write(value);
  }

  <T> void numbers(String name, List<T> items, ToDoubleFunction<T> value) {
    json.writeName(name);
    row(items.stream().mapToDouble(value).toArray());
  }

  void row(double... values) {
    json.writeStartArray();
    for (double value : values) {
      write(value);
    }
    json.writeEndArray();
  }

  /** Rounds down, as the table does, so that both show the same tenths. NaN becomes null. */
  private void write(double value) {
    if (Double.isNaN(value)) {
      json.writeNull();
    } else if (value == (long) value) {
      json.writeNumber((long) value);
    } else {
      json.writeNumber(Math.floor(value * THOUSAND + 1e-6) / THOUSAND);
    }
  }
}
