package io.hopwarden.table;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** What is known of a public data set, from a data file. A set is recognised by its content. */
public final class Description {
  static final Description NONE = new Description(new Properties());
  private static final List<Description> KNOWN =
      Stream.of("kdd", "cicids2017", "wsn-ds", "adfa-ld").map(Description::load).toList();

  private final Properties facts;

  private Description(Properties facts) {
    this.facts = facts;
  }

  private static Description load(String name) {
    var facts = new Properties();
    try (InputStream in = Description.class.getResourceAsStream(name + ".properties")) {
      facts.load(in);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return new Description(facts);
  }

  static Description ofHeader(List<String> names) {
    List<String> keys = names.stream().map(Spelling::key).toList();
    return find(set -> !set.keys("signs").isEmpty() && keys.containsAll(set.keys("signs")));
  }

  static Description ofRow(List<String> cells) {
    String row = String.join(",", cells.stream().map(cell -> cell.replace(',', '.')).toList());
    return find(set -> set.facts.containsKey("row") && row.matches(set.facts.getProperty("row")));
  }

  static Description ofFolders(List<String> folders) {
    return find(set -> folders.stream().anyMatch(set::isNormalFolder));
  }

  private static Description find(Predicate<Description> fits) {
    return KNOWN.stream().filter(fits).findFirst().orElse(NONE);
  }

  public Optional<String> name() {
    return Optional.ofNullable(facts.getProperty("name"));
  }

  public boolean isIdentifier(String column) {
    return keys("identifiers").contains(Spelling.key(column));
  }

  public boolean isDerivedFromLabel(String column) {
    return keys("derived").contains(Spelling.key(column));
  }

  /** The family of each label that has one, by the label's {@link Spelling#key}. */
  public Map<String, String> families() {
    var families = new TreeMap<String, String>();
    for (String fact : facts.stringPropertyNames()) {
      if (fact.startsWith("family.")) {
        keys(fact).forEach(label -> families.put(label, fact.substring("family.".length())));
      }
    }
    return families;
  }

  boolean isNormalFolder(String folder) {
    return keys("normal.folders").contains(Spelling.key(folder));
  }

  /** The name of a column, counted from 0, in a file without a header. */
  String column(int position) {
    List<String> names = list("columns");
    return position < names.size() ? names.get(position) : "column " + (position + 1);
  }

  /** One name for a column that releases of the set spell differently. */
  String usualName(String column) {
    return facts.getProperty("alias." + column, column);
  }

  private List<String> keys(String fact) {
    return list(fact).stream().map(Spelling::key).toList();
  }

  private List<String> list(String fact) {
    return facts.containsKey(fact) ? List.of(facts.getProperty(fact).split(", ", -1)) : List.of();
  }
}
