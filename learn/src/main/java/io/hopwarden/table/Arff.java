package io.hopwarden.table;

import io.hopwarden.capture.InputException;
import java.io.IOException;
import java.io.LineNumberReader;
import java.util.ArrayList;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The header of Weka's format. What follows it is comma-separated, with either kind of quotes. */
final class Arff {
  private static final Pattern START = Pattern.compile("(?i)(\\s++|%.*+)*+@relation");
  private static final Pattern ATTRIBUTE =
      Pattern.compile("(?i)@attribute\\s+(?:(['\"])(.*?)\\1|([^\\s{]+))");

  private Arff() {}

  static boolean isArff(String head) {
    return START.matcher(head).lookingAt();
  }

  /** Reads up to the data. */
  static Layout header(String file, LineNumberReader lines) throws IOException {
    var names = new ArrayList<String>();
    for (String line; (line = nextLine(file, lines)) != null; ) {
      Matcher attribute = ATTRIBUTE.matcher(line.strip());
      if (attribute.lookingAt()) {
        names.add(Spelling.clean(attribute.group(attribute.group(1) == null ? 3 : 2)));
        Table.requireWidth(file, names.size());
      } else if (line.strip().matches("(?i)@data\\s*(%.*)?")) {
        return new Layout(
            ',',
            true,
            Numerals.POINT,
            names,
            Table.Naming.HEADER,
            names.size(),
            Description.ofHeader(names),
            1);
      }
    }
    throw new InputException(file + ": is ARFF but has no @data line");
  }

  /** Looks ahead first, so that a line without end is not held. */
  private static @Nullable String nextLine(String file, LineNumberReader lines) throws IOException {
    lines.mark(2 * Splitter.MAX_RECORD);
    for (int length = 1, next; (next = lines.read()) >= 0 && next != '\n'; length++) {
      if (length > Splitter.MAX_RECORD) {
        throw new InputException(
            file + ", line " + (lines.getLineNumber() + 1) + ": " + Splitter.TOO_LONG);
      }
    }
    lines.reset();
    return lines.readLine();
  }
}
