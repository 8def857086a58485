package io.hopwarden.scenario;

import io.hopwarden.capture.InputException;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds the one fault to report in a file that has been read. */
final class Faults {
  private Faults() {}

  static void check(Section file) throws InputException {
    List<Section> tables = Stream.concat(Stream.of(file), file.children().stream()).toList();
    for (Section table : tables) {
      for (var given : table.given.entrySet()) {
        if (!given.getValue().used) {
          throw new InputException(
              given.getValue().place + ": " + unknown(given.getKey(), table, tables));
        }
      }
    }
    for (Section table : tables) {
      if (table.fault != null) {
        throw new InputException(table.fault);
      }
    }
  }

  private static String unknown(String key, Section table, List<Section> tables) {
    String kind =
        table
            .asked
            .getOrDefault("kind", Optional.empty())
            .map(word -> " for kind " + Values.toml(word))
            .orElse("");
    List<String> elsewhere =
        tables.stream().flatMap(other -> other.asked.keySet().stream().map(other::path)).toList();
    Optional<String> misplaced =
        elsewhere.stream().filter(path -> path.equals(key) || path.endsWith("." + key)).findFirst();
    Optional<String> meant =
        misplaced
            .filter(path -> kind.isEmpty())
            .or(() -> Values.nearest(key, table.asked.keySet()).map(table::path))
            .or(() -> table.name.isEmpty() ? Values.nearest(key, elsewhere) : Optional.empty());
    return "there is no key "
        + Values.brief(table.path(key))
        + kind
        + "; "
        + meant
            .map(path -> "did you mean " + path + "?")
            .orElse("choose from " + String.join(", ", table.asked.keySet()));
  }
}
