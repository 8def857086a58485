package io.hopwarden.scenario;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.hopwarden.capture.InputException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.tomlj.Toml;
import org.tomlj.TomlArray;
import org.tomlj.TomlParseError;
import org.tomlj.TomlParseResult;
import org.tomlj.TomlPosition;
import org.tomlj.TomlTable;

/** Turns TOML into sections whose values know their places. */
final class TomlText {
  private static final int MAX_BYTES = 2 << 20;

  private final Function<TomlPosition, String> places;
  private final boolean override;

  private TomlText(Function<TomlPosition, String> places, boolean override) {
    this.places = places;
    this.override = override;
  }

  /** Reads UTF-8, or what Windows editors save instead: UTF-16 with its mark, or Windows-1252. */
  static String read(Path file) throws InputException {
    byte[] bytes;
    try (InputStream in = Files.newInputStream(file)) {
      bytes = in.readNBytes(MAX_BYTES + 1);
    } catch (IOException e) {
      throw InputException.of(file.toString(), e);
    }
    if (bytes.length > MAX_BYTES) {
      throw new InputException(file + ": is larger than a scenario may be, 2 MB");
    }
    boolean wide = bytes.length > 1 && (bytes[0] ^ bytes[1]) == 1 && (bytes[0] | 1) == -1;
    String text = new String(bytes, wide ? UTF_16 : UTF_8);
    if (!wide && text.contains("\ufffd")) {
      text = new String(bytes, Charset.forName("windows-1252"));
    }
    if (text.contains("\0")) {
      throw new InputException(file + ": is not text; a scenario is a TOML file in UTF-8");
    }
    return text.replace("\ufeff", "").replace('\u00a0', ' ').replaceAll("\r+\n?", "\n");
  }

  static Section parse(String text, String source) throws InputException {
    TomlParseResult toml = Toml.parse(text);
    if (toml.hasErrors()) {
      TomlParseError error = toml.errors().get(0);
      int line = error.position().line();
      String culprit = text.lines().skip(line - 1L).findFirst().orElse("");
      throw new InputException(
          source + ":" + line + ": not valid TOML: " + error.getMessage() + hint(culprit));
    }
    if (toml.isEmpty()) {
      throw new InputException(
          source + ": is empty; start from 'hopwarden simulate blackhole --print'");
    }
    return new TomlText(at -> source + ":" + at.line(), false).section("", source, toml);
  }

  private static String hint(String line) {
    if (line.matches("[^#]*[\u2018\u2019\u201c\u201d].*")) {
      return "; use straight quotes";
    }
    if (line.matches("[^#\\[]*=\\s*\\d+,\\d.*")) {
      return "; write decimals with a point, and no thousands";
    }
    return line.matches("[^#=]*=\\s*\\p{L}.*")
        ? "; put words in quotes, and write true and false in lower case"
        : "";
  }

  /** The value of an override: TOML, or else a word that needs no quotes. */
  static Object value(String key, String text, String place) {
    TomlParseResult toml = Toml.parse("value = " + text);
    Object value =
        toml.hasErrors() || toml.size() != 1 ? text : Objects.requireNonNull(toml.get("value"));
    return new TomlText(at -> place, true).convert(key, place, value);
  }

  private Section section(String name, String place, TomlTable table) {
    var section = new Section(name, place);
    for (var entry : table.entrySet()) {
      String key = entry.getKey();
      String at = places.apply(Objects.requireNonNull(table.inputPositionOf(List.of(key))));
      section.given.put(key, new Entry(convert(key, at, entry.getValue()), at, override));
    }
    return section;
  }

  private Object convert(String key, String place, Object value) {
    if (value instanceof TomlArray array) {
      return IntStream.range(0, array.size())
          .mapToObj(
              i ->
                  convert(
                      key,
                      places.apply(Objects.requireNonNull(array.inputPositionOf(i))),
                      array.get(i)))
          .toList();
    }
    return value instanceof TomlTable table ? section(key, place, table) : value;
  }
}
