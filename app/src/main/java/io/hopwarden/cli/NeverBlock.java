package io.hopwarden.cli;

import io.hopwarden.capture.InputException;
import io.hopwarden.capture.TextFile;
import io.hopwarden.protocol.Address;
import io.hopwarden.protocol.TypedAddress;
import io.hopwarden.report.Names;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Reads the never-block list. What it cannot place is refused, since that node could be cut off.
 */
final class NeverBlock {
  private static final int MAX_MEGABYTES = 1;

  private NeverBlock() {}

  /** Each entry is a file, or addresses and names with commas between them. */
  static Set<Address> read(List<String> entries, Names names) throws InputException {
    var spared = new HashSet<Address>();
    for (String entry : entries) {
      for (String item : isFile(entry) ? new String[] {entry} : entry.split(",", -1)) {
        List<Address> meant = meant(item.strip(), names);
        if (meant.isEmpty() && !isFile(item)) {
          throw new InputException(
              "--never-block: '" + item + "' is no MAC or IP address, name from --names, or file");
        }
        spared.addAll(meant.isEmpty() ? read(Path.of(item), names) : meant);
      }
    }
    return spared;
  }

  private static Set<Address> read(Path file, Names names) throws InputException {
    var spared = new HashSet<Address>();
    List<String> lines = TextFile.lines(file, MAX_MEGABYTES);
    for (int i = 0; i < lines.size(); i++) {
      String line = lines.get(i).replaceFirst("#.*", "").replaceAll("[\\h,;\"]+", " ").strip();
      List<Address> meant =
          Stream.concat(KnownNodes.onLine(line, file, i + 1).stream(), meant(line, names).stream())
              .toList();
      if (meant.isEmpty() && !line.isEmpty()) {
        throw new InputException(
            "%s, line %d: '%s' is no MAC or IP address, or name from --names"
                .formatted(file, i + 1, line));
      }
      spared.addAll(meant);
    }
    if (spared.isEmpty()) {
      throw new InputException(file + ": the never-block list names nobody");
    }
    return spared;
  }

  private static List<Address> meant(String text, Names names) {
    return Stream.concat(Stream.of(text), names.addressesOf(text).stream())
        .flatMap(address -> TypedAddress.parseNode(address).stream())
        .toList();
  }

  private static boolean isFile(String text) {
    return !text.isEmpty() && Files.exists(Path.of(text));
  }
}
