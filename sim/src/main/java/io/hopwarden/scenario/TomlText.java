package io.hopwarden.scenario;

import io.hopwarden.capture.InputException;
import io.hopwarden.capture.TextFile;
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
  private static final int MAX_MEGABYTES = 2;

  private final Function<TomlPosition, String> places;
  private final boolean override;

  private TomlText(Function<TomlPosition, String> places, boolean override) {
    this.places = places;
    this.override = override;
  }

  static String read(Path file) throws InputException {
    String text = TextFile.read(file, MAX_MEGABYTES);
    if (text.lines().anyMatch(line -> line.replaceFirst("#.*", "").contains(TextFile.UNREADABLE))) {
      throw new InputException(file + ": is not UTF-8 text; save it as UTF-8");
    }
    return text.replace('\u00a0', ' ').replaceAll("\r+\n?", "\n");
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
