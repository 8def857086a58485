package io.hopwarden.table;

import io.hopwarden.capture.InputException;
import java.io.IOException;
import java.io.LineNumberReader;
import java.util.ArrayList;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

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
    for (String line = lines.readLine(); line != null; line = lines.readLine()) {
      Matcher attribute = ATTRIBUTE.matcher(line.strip());
      if (attribute.lookingAt()) {
        names.add(Spelling.clean(attribute.group(attribute.group(1) == null ? 3 : 2)));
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
}
