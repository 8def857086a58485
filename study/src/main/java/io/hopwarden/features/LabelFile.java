package io.hopwarden.features;

import io.hopwarden.capture.InputException;
import io.hopwarden.protocol.Address;
import io.hopwarden.protocol.TypedAddress;
import io.hopwarden.table.Spelling;
import io.hopwarden.table.Table;
import io.hopwarden.truth.Truth;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.format.DateTimeParseException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Reads labels that people write themselves: a table of file, attacker, start and attack. */
public final class LabelFile {
  /** The key of rows that name no file. */
  static final Path ANY_FILE = Path.of("");

  // The headings that people give each column, and last its place in a table that has none.
  private static final List<String> FILE =
      words("file filename run capture capturefile pcap path case folder column1");
  private static final List<String> ATTACKER =
      words("attacker attackers attackermac attackerip attackerid node mac ip address id column2");
  private static final List<String> START =
      words("start starts start(s) starttime starttimes starttime(s) attackstart time column3");
  private static final List<String> ATTACK =
      words("attack attacktype type kind label class malicious ismalicious column4");

  private static final Pattern UNNAMED_ATTACK = Pattern.compile("(?i)|1|yes|true");

  /** One comma before three digits may mark thousands, and 1.7E+09 has lost its seconds. */
  private static final Pattern SECONDS =
      Pattern.compile(
          "(?![1-9]\\d{0,2},\\d{3}(?!\\d))(\\d{1,12}([.,]\\d*)?([eE][-+]?0?[0-7])?) ?s?");

  private final Table table;

  private LabelFile(Table table) {
    this.table = table;
  }

  private static List<String> words(String text) {
    return List.of(text.split(" ", -1));
  }

  /** The attackers of each file, in order. Files are resolved against the table's folder. */
  public static Map<Path, Truth> read(Path csv, Consumer<String> notes) throws InputException {
    var resolved = new LinkedHashMap<Path, Truth>();
    readAsWritten(csv, notes)
        .forEach((file, truth) -> resolved.put(csv.resolveSibling(file), truth));
    return resolved;
  }

  static Map<Path, Truth> readAsWritten(Path csv, Consumer<String> notes) throws InputException {
    var headings =
        Stream.of(FILE, ATTACKER, START).flatMap(List::stream).collect(Collectors.toSet());
    Table table = Table.read(List.of(csv), headings);
    table.notes().forEach(notes);
    return new LabelFile(table).truths(notes);
  }

  private Map<Path, Truth> truths(Consumer<String> notes) throws InputException {
    requireHeadings(notes);
    var attackers = new LinkedHashMap<Path, List<Truth.Node>>();
    for (int row = 0; row < table.rows(); row++) {
      List<Truth.Node> nodes = attackers.computeIfAbsent(file(row), unused -> new ArrayList<>());
      String names = cell(ATTACKER, row);
      String attack = Spelling.withoutDot(cell(ATTACK, row));
      boolean harmless = !attack.isEmpty() && !Truth.isAttack(attack);
      // In a trace, 0 is a node.
      if ((names.equals("0") || Truth.isAttack(names)) && !harmless) {
        for (String name : names.split("[\\s,;]+", -1)) {
          nodes.add(node(name, UNNAMED_ATTACK.matcher(attack).matches() ? "attack" : attack, row));
        }
      } else if (Truth.isAttack(attack)) {
        throw wrong(row, "names the attack '" + attack + "' but no attacker");
      }
    }
    var truths = new LinkedHashMap<Path, Truth>();
    attackers.forEach((file, nodes) -> truths.put(file, Truth.of(file.toString(), nodes)));
    return truths;
  }

  /** A column that is passed over could be the start under a name that we don't know. */
  private void requireHeadings(Consumer<String> notes) throws InputException {
    var unread = new ArrayList<>(table.columns());
    Stream.of(FILE, ATTACKER, START, ATTACK)
        .forEach(headings -> find(headings).flatMap(table::column).ifPresent(unread::remove));
    boolean unknown = !unread.isEmpty();
    if (find(ATTACKER).isEmpty() || (unknown && (find(START).isEmpty() || find(FILE).isEmpty()))) {
      throw table.refuse(
          "head its columns file, attacker and start, and attack if you like; found "
              + table.columns().stream().limit(8).map(column -> column.name()).toList());
    }
    unread.forEach(c -> notes.accept(table.name() + ": the column '" + c.name() + "' is not read"));
  }

  private Optional<String> find(List<String> headings) {
    return headings.stream().filter(heading -> table.column(heading).isPresent()).findFirst();
  }

  private String cell(List<String> headings, int row) {
    return find(headings).flatMap(table::column).map(column -> column.text(row)).orElse("");
  }

  private Path file(int row) throws InputException {
    String name = cell(FILE, row);
    if (name.isEmpty() && find(FILE).isPresent()) {
      throw wrong(row, "names no file");
    }
    try {
      return Path.of(name.replace('\\', '/')).normalize();
    } catch (InvalidPathException e) {
      throw wrong(row, "'" + name + "' is no file name");
    }
  }

  private Truth.Node node(String name, String attack, int row) throws InputException {
    Address address =
        TypedAddress.parseNode(name)
            .orElseThrow(
                () ->
                    wrong(
                        row,
                        "the attacker '"
                            + name
                            + "' is no IP or MAC address; give one, or its id from 'detect'"));
    boolean mac = address.isLink();
    String text = address.toString();
    return Truth.Node.of(mac ? "" : text, mac ? text : "", attack, startSeconds(row));
  }

  private double startSeconds(int row) throws InputException {
    String text = cell(START, row);
    Matcher seconds = SECONDS.matcher(text);
    if (text.isEmpty()) {
      return Double.NaN;
    } else if (seconds.matches()) {
      return Double.parseDouble(seconds.group(1).replace(',', '.'));
    }
    try {
      Instant time = OffsetDateTime.parse(text.replaceFirst(" ", "T")).toInstant();
      return time.toEpochMilli() / 1e3;
    } catch (DateTimeParseException e) {
      throw wrong(
          row,
          "the start '"
              + text
              + "' is unclear; give seconds such as 1234.5, or a time with its zone such as"
              + " 2024-05-01T14:30:00Z");
    }
  }

  private InputException wrong(int row, String cause) {
    return new InputException(table.name() + ", row " + (row + 1) + ": " + cause);
  }
}
