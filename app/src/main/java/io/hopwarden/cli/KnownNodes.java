package io.hopwarden.cli;

import io.hopwarden.capture.InputException;
import io.hopwarden.capture.TextFile;
import io.hopwarden.protocol.Address;
import io.hopwarden.protocol.TypedAddress;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * Reads the addresses in a text file, whatever names and headings stand beside them. A mistyped one
 * is refused, since its node would be accused.
 */
final class KnownNodes {
  private static final int MAX_MEGABYTES = 16;
  private static final Pattern NEAR_ADDRESS =
      Pattern.compile("(\\w{1,2}[:-]){3}.*|(\\d\\w{0,3}\\.){2}.*|.*::.*");

  private KnownNodes() {}

  static Set<Address> read(Path file) throws InputException {
    var known = new HashSet<Address>();
    List<String> lines = TextFile.lines(file, MAX_MEGABYTES);
    for (int i = 0; i < lines.size(); i++) {
      known.addAll(onLine(lines.get(i), file, i + 1));
    }
    if (known.isEmpty()) {
      throw new InputException(file + ": no line holds a MAC or IP address");
    }
    return known;
  }

  static Set<Address> onLine(String line, Path file, int number) throws InputException {
    var known = new HashSet<Address>();
    for (String word : line.replaceFirst("#.*", "").split("[^\\w:.%-]+", -1)) {
      Optional<Address> address = TypedAddress.parse(word);
      address.ifPresent(known::add);
      if (address.isEmpty() && NEAR_ADDRESS.matcher(word).matches()) {
        throw new InputException(
            file + ", line " + number + ": '" + word + "' is no MAC or IP address");
      }
    }
    return known;
  }
}
