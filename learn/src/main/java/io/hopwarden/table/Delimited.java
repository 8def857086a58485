package io.hopwarden.table;

import io.hopwarden.capture.InputException;
import java.io.IOException;
import java.io.InputStream;
import java.io.LineNumberReader;
import java.io.Reader;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

/** Joins files of delimited text into one table, matching their columns by name. */
final class Delimited {

  private final List<String> verbatim;
  private final List<String> notes;
  private final Map<String, Column> columns = new LinkedHashMap<>();
  private Description description = Description.NONE;
  private Table.Naming naming = Table.Naming.HEADER;
  private String firstFile = "";
  private int rows;

  Delimited(Set<String> verbatim, List<String> notes) {
    this.verbatim = verbatim.stream().map(Spelling::key).toList();
    this.notes = notes;
  }

  void add(String file, byte[] head, InputStream rest) throws IOException {
    String start = Decoder.of(head).decode(ByteBuffer.wrap(head)).toString();
    Reader text = Decoder.reader(head, rest);
    if (start.startsWith("\ufeff")) {
      start = start.substring(text.read(new char[1]));
    }
    Layout layout;
    Splitter splitter;
    if (Arff.isArff(start)) {
      var lines = new LineNumberReader(text);
      layout = Arff.header(file, lines);
      splitter = new Splitter(lines, ',', true, lines.getLineNumber());
    } else {
      layout = Layout.of(file, start, notes);
      splitter = new Splitter(text, layout.separator(), false, 0);
    }
    rows += new Records(file, layout, splitter, readers(file, layout), notes).storeAll();
  }

  private List<CellReader> readers(String file, Layout layout) throws InputException {
    List<String> names = new ArrayList<>(layout.names());
    while (!names.isEmpty() && names.get(names.size() - 1).isEmpty()) {
      names.remove(names.size() - 1);
    }
    Table.requireWidth(file, names.size());
    if (columns.isEmpty()) {
      firstFile = file;
      description = layout.description();
      naming = layout.naming();
    }
    var own = new LinkedHashMap<String, Column>();
    var copies = new HashMap<String, Integer>();
    for (String heading : names) {
      String base = heading.isEmpty() ? "unnamed" : description.usualName(heading);
      String name = base;
      while (own.containsKey(Spelling.key(name))) {
        name = base + " (" + (1 + copies.merge(Spelling.key(base), 1, Integer::sum)) + ")";
      }
      own.put(Spelling.key(name), columns.getOrDefault(Spelling.key(name), new Column(name)));
    }
    if (columns.isEmpty()) {
      columns.putAll(own);
    } else if (!own.isEmpty()) {
      requireAll(own, file, columns, firstFile);
      requireAll(columns, firstFile, own, file);
    }
    var readers = new ArrayList<CellReader>();
    own.forEach(
        (key, column) ->
            readers.add(new CellReader(column, layout.numerals(), verbatim.contains(key))));
    return readers;
  }

  private static void requireAll(
      Map<String, Column> have, String file, Map<String, Column> wanted, String other)
      throws InputException {
    for (var column : wanted.entrySet()) {
      if (!have.containsKey(column.getKey())) {
        throw new InputException(
            file + ": has no column '" + column.getValue().name() + "', which " + other + " has");
      }
    }
  }

  Table table(String name) {
    List<Column> distinct = columns.values().stream().filter(column -> !isCopy(column)).toList();
    return new Table(name, distinct, rows, description, notes, naming);
  }

  /** Whether a column repeats the name and the cells of an earlier one. */
  private boolean isCopy(Column column) {
    Column first = columns.get(Spelling.key(column.name().replaceFirst(" \\(\\d+\\)$", "")));
    return first != null
        && !first.equals(column)
        && IntStream.range(0, rows).allMatch(row -> column.sameAt(row, first));
  }
}
