package io.hopwarden.table;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.hopwarden.capture.InputException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;

/**
 * Files of system call numbers, as in ADFA-LD: a row for each, which counts its calls and pairs of
 * calls. The folder is the label, and a folder named {@code LABEL_NUMBER} is a run.
 */
final class Traces {
  private static final Pattern CALLS = Pattern.compile("\\d++( \\d++)++ ?\\s*+");
  private static final Pattern RUN = Pattern.compile("_\\d+$");

  private final List<String> folders = new ArrayList<>();
  private final List<Map<String, Integer>> counts = new ArrayList<>();
  private final Set<String> allGrams = new TreeSet<>();

  static boolean isTrace(byte[] head) {
    return CALLS.matcher(new String(head, ISO_8859_1)).matches();
  }

  boolean isEmpty() {
    return folders.isEmpty();
  }

  void add(Path file, String name, byte[] head, InputStream rest) throws IOException {
    String text =
        new String(head, ISO_8859_1) + new String(rest.readNBytes(Splitter.MAX_RECORD), ISO_8859_1);
    if (text.length() > Splitter.MAX_RECORD) {
      throw new InputException(name + ": the call trace " + Splitter.TOO_LONG);
    }
    String[] calls = text.trim().split(" ", -1);
    var grams = new HashMap<String, Integer>();
    for (int i = 0; i < calls.length; i++) {
      grams.merge(calls[i], 1, Integer::sum);
      if (i > 0) {
        grams.merge(calls[i - 1] + ">" + calls[i], 1, Integer::sum);
      }
    }
    allGrams.addAll(grams.keySet());
    Table.requireWidth(name, allGrams.size());
    counts.add(grams);
    Path folder = file.toAbsolutePath().normalize().resolveSibling("");
    folders.add(Objects.toString(folder.getFileName(), ""));
  }

  Table table(String name, List<String> notes) {
    Description description = Description.ofFolders(folders.stream().distinct().toList());
    var label = new Column("label");
    var run = new Column("run");
    for (String folder : folders) {
      String kind = RUN.matcher(folder).replaceFirst("");
      label.add(label.cell(description.isNormalFolder(folder) ? "normal" : kind));
      run.add(kind.equals(folder) ? Column.MISSING : run.cell(folder));
    }
    var columns = new ArrayList<>(List.of(label, run));
    for (String gram : allGrams) {
      var column = new Column(gram);
      counts.forEach(grams -> column.add(Column.cell(grams.getOrDefault(gram, 0))));
      columns.add(column);
    }
    return new Table(name, columns, folders.size(), description, notes, Table.Naming.N_GRAM);
  }
}
