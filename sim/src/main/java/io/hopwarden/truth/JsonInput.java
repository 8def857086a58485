package io.hopwarden.truth;

import io.hopwarden.capture.InputException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.StreamReadFeature;
import tools.jackson.core.exc.StreamConstraintsException;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.core.json.JsonReadFeature;

/**
 * A value in a JSON file from outside, which knows its line, so that a complaint can name it. A
 * field that is absent is null.
 */
public final class JsonInput {
  private static final int MAX_BYTES = 64 << 20;
  private static final int MAX_DEPTH = 64;

  /** The truth of the largest simulation has about half as many. */
  private static final int MAX_TOKENS = 5_000_000;

  private static final String ENTRY = "an entry of ";
  private static final JsonFactory FACTORY =
      JsonFactory.builder()
          .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
          // Python writes NaN for a figure that is not known.
          .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
          .disable(StreamReadFeature.AUTO_CLOSE_SOURCE)
          .streamReadConstraints(
              StreamReadConstraints.builder()
                  .maxDocumentLength(MAX_BYTES)
                  .maxNestingDepth(MAX_DEPTH)
                  .maxTokenCount(MAX_TOKENS)
                  .build())
          .build();

  private final String source;
  private final String name;
  private final int line;
  private @Nullable Object scalar;
  private @Nullable List<JsonInput> items;
  private @Nullable Map<String, JsonInput> fields;

  private JsonInput(String source, String name, int line) {
    this.source = source;
    this.name = name;
    this.line = line;
  }

  /** Leaves the stream open. The source is what messages call it. */
  public static JsonInput read(String source, InputStream in) throws InputException {
    try (JsonParser json = FACTORY.createParser(ObjectReadContext.empty(), in)) {
      if (json.nextToken() == null) {
        throw new InputException(source + ": is empty");
      }
      JsonInput document = value(source, "the document", json);
      if (json.nextToken() != null) {
        throw value(source, "more", json).wrong("follows the end of the document");
      }
      return document;
    } catch (StreamConstraintsException e) {
      throw new InputException(
          source + ": is past a limit: " + e.getOriginalMessage().replaceFirst(", from `.*`", ""));
    } catch (JacksonException e) {
      String place = e.getLocation() == null ? "" : ", line " + e.getLocation().getLineNr();
      String cause =
          String.valueOf(e.getOriginalMessage()).replaceFirst("(?s)(: | \\(|, from).*", "");
      throw new InputException(source + place + ": not valid JSON: " + cause);
    }
  }

  private static JsonInput value(String source, String name, JsonParser json) {
    var value = new JsonInput(source, name, json.currentTokenLocation().getLineNr());
    switch (json.currentToken()) {
      case START_OBJECT -> {
        value.fields = new LinkedHashMap<>();
        for (String field; (field = json.nextName()) != null; ) {
          json.nextToken();
          value.fields.put(field, value(source, '"' + field + '"', json));
        }
      }
      case START_ARRAY -> {
        value.items = new ArrayList<>();
        String entry = name.startsWith(ENTRY) ? name : ENTRY + name;
        while (json.nextToken() != JsonToken.END_ARRAY) {
          value.items.add(value(source, entry, json));
        }
      }
      case VALUE_NUMBER_INT, VALUE_NUMBER_FLOAT -> value.scalar = json.getDoubleValue();
      case VALUE_TRUE, VALUE_FALSE -> value.scalar = json.getBooleanValue();
      case VALUE_STRING -> value.scalar = json.getString();
      default -> {}
    }
    return value;
  }

  public boolean isNull() {
    return scalar == null && items == null && fields == null;
  }

  public Set<String> names() throws InputException {
    return fields().keySet();
  }

  public JsonInput get(String field) throws InputException {
    JsonInput value = fields().get(field);
    return value != null ? value : new JsonInput(source, '"' + field + '"', line);
  }

  /** A field that has to be there, even if it is null. */
  public JsonInput require(String field) throws InputException {
    if (!fields().containsKey(field)) {
      throw wrong("has no \"" + field + '"');
    }
    return get(field);
  }

  /** Empty for null. */
  public List<JsonInput> items() throws InputException {
    if (items == null && !isNull()) {
      throw wrong("must be a list");
    }
    return items == null ? List.of() : items;
  }

  /** Empty for null. A whole number passes, since it names a node of ns-2. */
  public String text() throws InputException {
    if (scalar instanceof Double number && number == Math.rint(number)) {
      return Long.toString(number.longValue());
    }
    return as(String.class, "", "must be text");
  }

  public List<String> texts() throws InputException {
    var texts = new ArrayList<String>();
    for (JsonInput item : items()) {
      texts.add(item.text());
    }
    return texts;
  }

  /** NaN for null. */
  public double number() throws InputException {
    double number = as(Double.class, Double.NaN, "must be a number");
    if (Double.isInfinite(number)) {
      throw wrong("is too large");
    }
    return number;
  }

  public boolean flag(boolean ifNull) throws InputException {
    return as(Boolean.class, ifNull, "must be true or false");
  }

  /** A complaint whose subject is this value. */
  public InputException wrong(String complaint) {
    return new InputException(source + ", line " + line + ": " + name + " " + complaint);
  }

  private <T> T as(Class<T> type, T ifNull, String complaint) throws InputException {
    if (scalar != null && type.isInstance(scalar)) {
      return type.cast(scalar);
    }
    if (!isNull()) {
      throw wrong(complaint);
    }
    return ifNull;
  }

  private Map<String, JsonInput> fields() throws InputException {
    if (fields == null && !isNull()) {
      throw wrong("must be an object");
    }
    return fields == null ? Map.of() : fields;
  }
}
