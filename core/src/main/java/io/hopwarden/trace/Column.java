package io.hopwarden.trace;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** The columns of the event table. Their order is free, and others are ignored. */
enum Column {
  TIME("time", "times"),
  SENDER("sender"),
  RECEIVER("receiver"),
  KIND("kind"),
  SOURCE("source"),
  DESTINATION("destination"),
  PACKET_ID("packetid"),
  RECEIVED("received"),
  BYTES("bytes"),
  POWER_DBM("powerdbm", "power"),
  HOPS("hops"),
  SEQUENCE("sequence"),
  SOURCE_SEQUENCE("sourcesequence"),
  ENERGY_J("energyj", "energy");

  static final List<Column> REQUIRED =
      List.of(TIME, SENDER, RECEIVER, KIND, SOURCE, DESTINATION, PACKET_ID);

  private static final List<Character> DELIMITERS = List.of(',', ';', '\t');

  /** A line that names so many of the columns is meant as the header. */
  private static final int FEWEST_NAMED = 3;

  @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable
  private final List<String> spellings;

  Column(String... spellings) {
    this.spellings = List.of(spellings);
  }

  /** Capitals, spaces, quotes and underscores make no difference. */
  static Optional<Column> named(String heading) {
    String bare = heading.toLowerCase(Locale.ROOT).replaceAll("[^a-z\\d]", "");
    return Arrays.stream(values()).filter(column -> column.spellings.contains(bare)).findFirst();
  }

  /** What parts the cells of this line, if it is the header. */
  static Optional<Character> delimiterOfHeader(String line) {
    for (char delimiter : DELIMITERS) {
      List<Column> named =
          Arrays.stream(line.split(String.valueOf(delimiter)))
              .flatMap(heading -> named(heading).stream())
              .toList();
      if (named.size() >= FEWEST_NAMED && named.contains(SENDER)) {
        return Optional.of(delimiter);
      }
    }
    return Optional.empty();
  }

  String heading() {
    return name().toLowerCase(Locale.ROOT);
  }
}
