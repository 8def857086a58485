package io.hopwarden.report;

import static java.util.stream.Collectors.joining;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import io.hopwarden.capture.InputException;
import io.hopwarden.capture.TextFile;
import io.hopwarden.protocol.Address;
import io.hopwarden.protocol.TypedAddress;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads lines that each hold a name and one or more addresses, in any order. */
final class NamesFile {
  private static final int MAX_MEGABYTES = 16;
  private static final Pattern NOTHING = Pattern.compile("[\\h,;\"]*(#.*)?");
  private static final Pattern NEAR_ADDRESS = Pattern.compile("(?<!\\w)(\\w++[:.-]){3}\\w|::");
  private static final Pattern NUMBER_AND_NAME =
      Pattern.compile("[\\h\"]*(\\d{1,9})[\\h,;\"]+(\\p{L}(?:\\h*+[^\\h,;\"])*+)[\\h,;\"]*");
  private static final Pattern NAME_HEADING =
      Pattern.compile("(?i)((host|node|device)[ _-]?)?name|label");
  private static final Pattern HOST_AND_ALIASES =
      Pattern.compile("(?=.*\\w\\.\\w)[\\w.-]++( [\\w.-]++)++");

  private final Map<String, String> names = new HashMap<>();
  private int nameColumn = -1;

  private NamesFile() {}

  /** Returns the names by the canonical text of each address. */
  static Map<String, String> read(Path file) throws InputException {
    var reader = new NamesFile();
    List<String> lines = lines(file);
    for (int i = 0; i < lines.size(); i++) {
      if (!reader.accept(lines.get(i))) {
        throw new InputException(
            file
                + ", line "
                + (i + 1)
                + ": expected a MAC or IP address and a name, but found '"
                + lines.get(i)
                + "'");
      }
    }
    if (reader.names.isEmpty()) {
      throw new InputException(
          file + ": no line holds an address and a name, such as '10.0.0.6 roof'");
    }
    return reader.names;
  }

  private static List<String> lines(Path file) throws InputException {
    List<String> lines = TextFile.lines(file, MAX_MEGABYTES);
    if (lines.stream().anyMatch(line -> line.contains(TextFile.UNREADABLE))) {
      throw new InputException(file + ": is not UTF-8 text; save it as UTF-8");
    }
    return lines;
  }

  private boolean accept(String line) {
    if (NOTHING.matcher(line).matches()) {
      return true;
    }
    String uncommented = line.replaceFirst("\\h#.*", "");
    // In "10.0.0.6 roof # was, until May, 10.0.0.7" the commas separate nothing.
    String row =
        uncommented.matches("[^,;]*") && words(uncommented).size() > 1 ? uncommented : line;
    return entry(cells(row, ','))
        || entry(cells(row, ';'))
        || entry(cells(uncommented, '\t'))
        || entry(words(uncommented))
        || numbered(uncommented)
        || heading(line);
  }

  private boolean entry(List<String> cells) {
    List<Address> addresses =
        cells.stream().flatMap(cell -> TypedAddress.parse(cell).stream()).toList();
    Stream<String> candidates =
        nameColumn < 0 ? cells.stream() : cells.stream().skip(nameColumn).limit(1);
    candidates
        .filter(NamesFile::isName)
        .findFirst()
        .map(
            name ->
                HOST_AND_ALIASES.matcher(name).matches()
                    ? name.substring(0, name.indexOf(' '))
                    : name)
        .ifPresent(
            name -> addresses.forEach(address -> names.putIfAbsent(address.toString(), name)));
    return !addresses.isEmpty();
  }

  /** A trace names its nodes by number. */
  private boolean numbered(String line) {
    Matcher entry = NUMBER_AND_NAME.matcher(line);
    boolean found = entry.matches() && !NEAR_ADDRESS.matcher(line).find();
    if (found) {
      names.putIfAbsent(Integer.toString(Integer.parseInt(entry.group(1))), entry.group(2));
    }
    return found;
  }

  /** Titles and column headings come before the entries, and hold no mistyped address. */
  private boolean heading(String line) {
    if (!names.isEmpty() || NEAR_ADDRESS.matcher(line).find()) {
      return false;
    }
    List<String> cells = cells(line.replaceAll("[;\t]", ","), ',');
    nameColumn =
        cells.stream()
            .filter(NAME_HEADING.asMatchPredicate())
            .findFirst()
            .map(cells::indexOf)
            .orElse(-1);
    return true;
  }

  private static List<String> cells(String line, char separator) {
    try {
      return CsvReader.builder()
          .fieldSeparator(separator)
          .trimWhitespacesAroundQuotes(true)
          .maxBufferSize(line.length() + 2)
          .ofSingleCsvRecord(line)
          .getFields()
          .stream()
          .map(cell -> cell.replaceAll("\\h+", " ").strip())
          .toList();
    } catch (CsvParseException e) {
      return List.of();
    }
  }

  /** Each address as a cell, and the other words together as one. */
  private static List<String> words(String line) {
    List<String> words = List.of(line.split("\\h+", -1));
    String name = words.stream().filter(NamesFile::isName).collect(joining(" "));
    return Stream.concat(
            words.stream().filter(word -> TypedAddress.parse(word).isPresent()), Stream.of(name))
        .toList();
  }

  private static boolean isName(String text) {
    return !text.isEmpty() && TypedAddress.parse(text).isEmpty();
  }
}
