package io.hopwarden.scenario;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A table of a scenario file, from which records take their keys.
 *
 * <p>A bad value is noted and its default returned, so that reading always reaches the end. Only
 * then is it known which keys nobody asked for, and such a key, if misspelt, is the likeliest cause
 * of any other fault.
 */
final class Section {
  final String name;
  final String place;
  final Map<String, Entry> given = new LinkedHashMap<>();

  /** Each key that was asked for, with the value in effect if it has one. */
  final Map<String, Optional<Object>> asked = new LinkedHashMap<>();

  @Nullable String fault;

  Section(String name, String place) {
    this.name = name;
    this.place = place;
  }

  boolean isEmpty() {
    return given.isEmpty();
  }

  boolean has(String key) {
    return given.containsKey(key);
  }

  boolean overridden(String key) {
    return given.containsKey(key) && given.get(key).override;
  }

  /** This table if its next keys apply, or else one that gives their defaults. */
  Section when(boolean applies) {
    return applies ? this : new Section(name, place);
  }

  Optional<Object> any(String key) {
    Optional<Entry> entry = Optional.ofNullable(given.get(key));
    entry.ifPresent(found -> found.used = true);
    Optional<Object> value = entry.map(found -> found.value);
    asked.put(key, value);
    return value;
  }

  private <T> T typed(String key, Class<T> type, T fallback, String expected) {
    Object value = any(key).orElse(fallback);
    asked.put(key, Optional.of(value));
    if (type.isInstance(value)) {
      return type.cast(value);
    }
    refuse(key, value, expected + (value instanceof String ? ", without quotes or units" : ""));
    return fallback;
  }

  boolean flag(String key, boolean fallback) {
    return typed(key, Boolean.class, fallback, "true or false");
  }

  String text(String key, String fallback) {
    return typed(key, String.class, fallback, "text in quotes");
  }

  List<?> list(String key) {
    return typed(key, List.class, List.of(), "a list in [brackets]");
  }

  double number(String key, double fallback, double min, double max) {
    double value = typed(key, Number.class, fallback, "a number").doubleValue();
    if (value >= min && value <= max) {
      return value;
    }
    String most = max == Double.MAX_VALUE ? " up" : " to " + Values.toml(max);
    refuse(key, value, "a number from " + Values.toml(min) + most);
    return fallback;
  }

  long whole(String key, long fallback, long min, long max) {
    Number value = typed(key, Number.class, fallback, "a whole number");
    long whole = value.longValue();
    if (value.doubleValue() == (double) whole && whole >= min && whole <= max) {
      return whole;
    }
    refuse(
        key, value, "a whole number from " + min + (max == Long.MAX_VALUE ? " up" : " to " + max));
    return fallback;
  }

  int integer(String key, int fallback, int min, int max) {
    return (int) whole(key, fallback, min, max);
  }

  <E extends Enum<E>> E choice(String key, E fallback) {
    List<E> options = List.of(fallback.getDeclaringClass().getEnumConstants());
    List<String> words = options.stream().map(Values::word).toList();
    Object value = any(key).orElse(Values.word(fallback));
    asked.put(key, Optional.of(value));
    int index = words.indexOf(value.toString().strip().toLowerCase(Locale.ROOT));
    if (index < 0) {
      refuse(key, "cannot be " + shown(value) + "; " + Values.suggest(value.toString(), words));
    }
    return index < 0 ? fallback : options.get(index);
  }

  /** The key that decides which others apply. Overriding it discards those of the old kind. */
  <E extends Enum<E>> E kind(E fallback) {
    Entry kind = given.get("kind");
    boolean sound = fault == null;
    E chosen = choice("kind", fallback);
    for (Entry entry : given.values()) {
      entry.used |= (sound && fault != null) || (kind != null && kind.override && !entry.override);
    }
    return chosen;
  }

  /** Which of these rival keys is given, or else the first. An override beats the file. */
  String oneOf(String... keys) {
    Stream.of(keys).forEach(key -> asked.put(key, Optional.empty()));
    List<Map.Entry<String, Entry>> rivals =
        given.entrySet().stream().filter(e -> Arrays.asList(keys).contains(e.getKey())).toList();
    rivals.forEach(rival -> rival.getValue().used = true);
    if (rivals.isEmpty()) {
      return keys[0];
    }
    var last = rivals.get(rivals.size() - 1);
    if (rivals.size() > 1 && !last.getValue().override) {
      refuse(last.getKey(), "and " + rivals.get(0).getKey() + " exclude each other; keep one");
    }
    return last.getKey();
  }

  Section table(String key) {
    return typed(key, Section.class, new Section(key, place), "a table, written [" + key + "]");
  }

  /** The entries of {@code [[key]]}. A single {@code [key]} is taken for one. */
  List<Section> tables(String key) {
    Object value = any(key).orElse(List.of());
    var tables = new ArrayList<Section>();
    for (Object element : value instanceof List<?> list ? list : List.of(value)) {
      if (element instanceof Section table) {
        tables.add(table);
      } else {
        refuse(key, element, "a table, written [[" + key + "]], or [] for none");
      }
    }
    asked.put(key, Optional.of(tables));
    return tables;
  }

  void refuse(String key, Object value, String expected) {
    String verb =
        given.containsKey(key)
                && given.get(key).value instanceof List<?> list
                && !list.equals(value)
            ? "holds "
            : "is ";
    refuse(key, verb + shown(value) + ", which is not " + expected);
  }

  void refuse(String key, String problem) {
    if (fault == null) {
      fault = placeOf(key) + ": " + path(key) + " " + problem;
    }
  }

  /** Refuses the file without looking at its other keys. */
  void abandon(String key, String problem) {
    refuse(key, problem);
    given.clear();
  }

  String path(String key) {
    return name.isEmpty() ? key : name + "." + key;
  }

  /** Where a key stands, or else its table. */
  String placeOf(String dottedKey) {
    String[] parts = dottedKey.split("\\.", 2);
    Entry entry = given.get(parts[0]);
    if (entry == null) {
      return place;
    }
    return parts.length > 1 && entry.value instanceof Section table
        ? table.placeOf(parts[1])
        : entry.place;
  }

  /** The tables that records have read from this one. */
  List<Section> children() {
    return asked.values().stream()
        .flatMap(Optional::stream)
        .<Object>flatMap(value -> value instanceof List<?> list ? list.stream() : Stream.of(value))
        .filter(Section.class::isInstance)
        .map(Section.class::cast)
        .toList();
  }

  /** Every value in effect. */
  String toml() {
    var text = new StringBuilder();
    List<Section> children = children();
    asked.forEach(
        (key, value) -> {
          if (value.isPresent() && children.stream().noneMatch(child -> child.name.equals(key))) {
            text.append(key).append(" = ").append(Values.toml(value.get())).append('\n');
          }
        });
    for (Section child : children) {
      boolean single = asked.getOrDefault(child.name, Optional.empty()).equals(Optional.of(child));
      text.append(single ? "\n[" + child.name + "]\n" : "\n[[" + child.name + "]]\n")
          .append(child.toml());
    }
    return text.toString();
  }

  private static String shown(Object value) {
    return Values.brief(
        value instanceof Double huge && Math.abs(huge) > 1e18
            ? huge.toString()
            : Values.toml(value));
  }
}
