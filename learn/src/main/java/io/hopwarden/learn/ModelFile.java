package io.hopwarden.learn;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.fasterxml.jackson.annotation.Nulls;
import io.hopwarden.capture.InputException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.CRC32;
import tools.jackson.core.JacksonException;
import tools.jackson.core.json.JsonWriteFeature;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.PropertyNamingStrategies;
import tools.jackson.databind.json.JsonMapper;

/**
 * A model as it is saved: one JSON object of names and numbers. Nothing in it names a Java class.
 *
 * <p>It starts with its format's version and a CRC-32 of the rest, which has no layout to change.
 */
public record ModelFile(Provenance provenance, Model model) {
  private static final int FORMAT = 1;
  private static final long MAX_BYTES = 1 << 30;
  private static final String MARK = "{\"hopwarden_model\":";
  private static final Pattern HEAD =
      Pattern.compile(Pattern.quote(MARK) + "(\\d{1,9}),(?:\"crc32\":(\\d{1,10}),)?");

  /** Whether a file claims to be a model. */
  public static boolean isModel(Path file) throws IOException {
    try (InputStream in = Files.newInputStream(file)) {
      return new String(in.readNBytes(MARK.length()), ISO_8859_1).equals(MARK);
    }
  }

  public static ModelFile read(Path file) throws InputException {
    try (InputStream in = Files.newInputStream(file)) {
      if (Files.size(file) > MAX_BYTES) {
        throw new InputException(file + ": is over the limit of 1 GB for a model");
      }
      return read(in, file.toString());
    } catch (IOException e) {
      throw InputException.of(file.toString(), e);
    }
  }

  public static ModelFile read(InputStream in, String name) throws IOException {
    String start = new String(in.readNBytes(MARK.length()), ISO_8859_1);
    String text = start.equals(MARK) ? start + new String(in.readAllBytes(), ISO_8859_1) : "";
    Matcher head = HEAD.matcher(text);
    if (!head.lookingAt()) {
      throw new InputException(name + ": is not a hopwarden model; 'train --output' makes one");
    }
    if (Integer.parseInt(head.group(1)) != FORMAT) {
      throw new InputException(
          name
              + ": is a model of format "
              + head.group(1)
              + ", and this version reads format "
              + FORMAT);
    }
    String body = text.substring(head.end()).strip();
    if (!checksum(body).equals(head.group(2))) {
      throw new InputException(name + ": the model is damaged, cut short or edited");
    }
    try {
      ModelFile file = mapper().readValue("{" + body, ModelFile.class);
      if (!file.model.isSound()) {
        throw new InputException(name + ": the model is damaged: its parts do not fit together");
      }
      return file;
    } catch (JacksonException e) {
      throw new InputException(name + ": the model is damaged: " + e.getOriginalMessage());
    }
  }

  public byte[] bytes() {
    String body = mapper().writeValueAsString(this).substring(1);
    return (MARK + FORMAT + ",\"crc32\":" + checksum(body) + "," + body + "\n")
        .getBytes(ISO_8859_1);
  }

  private static String checksum(String body) {
    var crc = new CRC32();
    crc.update(body.getBytes(ISO_8859_1));
    return Long.toString(crc.getValue());
  }

  private static JsonMapper mapper() {
    return JsonMapper.builder()
        .enable(JsonWriteFeature.ESCAPE_NON_ASCII)
        .enable(
            DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES,
            DeserializationFeature.FAIL_ON_NULL_CREATOR_PROPERTIES)
        .changeDefaultNullHandling(nulls -> nulls.withContentNulls(Nulls.FAIL))
        .propertyNamingStrategy(PropertyNamingStrategies.SNAKE_CASE)
        .build();
  }
}
