package io.hopwarden.report;

import static java.util.stream.Collectors.joining;

import io.hopwarden.Inspection;
import io.hopwarden.input.Reading;
import io.hopwarden.input.Summary;
import io.hopwarden.measure.Presence;
import io.hopwarden.observe.Coverage;
import io.hopwarden.protocol.Skip;
import io.hopwarden.protocol.Time;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;

/** What a run's inputs hold, for people. */
public final class InspectionTable {
  /** A clock that shows less than a year is a simulator's, or was never set. */
  private static final long FIRST_DATE = 365 * 86_400 * Time.SECOND;

  private InspectionTable() {}

  public static String format(Inspection found) {
    Summary input = found.input();
    return span(found)
        + section("Files", files(input))
        + section("Transmissions", counts(found.protocols().entrySet().stream()))
        + section(
            "Skipped",
            counts(
                input.skipped().entrySet().stream()
                    .map(skip -> Map.entry(cause(skip.getKey()), skip.getValue()))))
        + section("Nodes", nodes(found));
  }

  private static String span(Inspection found) {
    Summary input = found.input();
    long start = input.startNanos();
    String from =
        start < FIRST_DATE
            ? String.format(Locale.ROOT, "%.3f s", Time.seconds(start))
            : Instant.ofEpochSecond(0, start).truncatedTo(ChronoUnit.SECONDS).toString();
    return Text.count(input.frames(), input.text() ? "line" : "frame")
        + " over "
        + Text.elapsed(input.endNanos() - start)
        + ", from "
        + from
        + ", with "
        + Text.count(found.radios().size(), "node")
        + ".\n";
  }

  private static String section(String title, String rows) {
    return "\n" + title + "\n" + (rows.isEmpty() ? "  none\n" : rows);
  }

  private static String files(Summary input) {
    var grid = new Grid(column -> column < 2 || column == 5);
    grid.row("file", "format", "frames", "from", "to", "clock");
    for (Reading file : input.readings()) {
      boolean empty = file.frames() == 0;
      grid.row(
          file.file(),
          Stream.concat(Stream.of(file.format()), file.links().stream()).collect(joining(", ")),
          number(file.frames()),
          empty ? "-" : Text.elapsed(file.startNanos() - input.startNanos()),
          empty ? "-" : Text.elapsed(file.endNanos() - input.startNanos()),
          clock(file));
    }
    return grid.toString();
  }

  private static String clock(Reading file) {
    String difference =
        file.aheadNanos() == 0 && file.driftPpm() == 0
            ? "same as"
            : String.format(
                Locale.ROOT,
                "%+.6f s, %+.1f ppm against",
                Time.seconds(file.aheadNanos()),
                file.driftPpm());
    return file.alignedBy()
        .map(ground -> difference + " " + file.clockOf() + ", by " + ground)
        .orElse("its own");
  }

  private static String counts(Stream<Map.Entry<String, Long>> counts) {
    var grid = new Grid();
    counts.forEach(count -> grid.row(count.getKey(), number(count.getValue())));
    return grid.toString();
  }

  private static String cause(Skip reason) {
    return switch (reason) {
      case LINK_TYPE -> "a link type that is not read";
      case BAD_FCS -> "damaged on the air";
      case BAD_IP_CHECKSUM -> "a wrong IPv4 checksum";
      case TOO_SHORT -> "cut off inside a header";
      case MALFORMED -> "malformed";
      case IRRELEVANT -> "of no use, such as CTS";
      case LINK_FRAGMENT -> "a later piece of a frame";
      case NETWORK_PROTOCOL -> "a network protocol that is not read";
      default -> words(reason);
    };
  }

  private static String nodes(Inspection found) {
    if (found.radios().isEmpty()) {
      return "";
    }
    var grid = new Grid(column -> column < 2 || column == 9);
    grid.row(
        "node",
        "address",
        "sent",
        "missed",
        "sniffers",
        "dBm",
        "handed",
        "sent on",
        "lost",
        "remarks");
    for (Presence radio : found.radios()) {
      Coverage heard = radio.coverage();
      List<String> addresses = radio.addresses();
      grid.row(
          addresses.get(0),
          addresses.size() > 1 ? addresses.get(1) + (addresses.size() > 2 ? " ..." : "") : "-",
          number(heard.frames()),
          heard.frames() == 0
              ? "-"
              : decimal(100.0 * heard.missedFrames() / (heard.frames() + heard.missedFrames()))
                  + "%",
          number(radio.sniffers()),
          radio.powerDbm().isPresent() ? decimal(radio.powerDbm().getAsDouble()) : "-",
          number(radio.handed()),
          number(radio.sentOn()),
          number(radio.unexplained()),
          remarks(radio));
    }
    return grid.toString();
  }

  private static String remarks(Presence radio) {
    var remarks = new ArrayList<String>();
    Coverage heard = radio.coverage();
    if (heard.frames() == 0) {
      remarks.add("never heard");
    } else if (heard.encrypted()) {
      remarks.add("encrypted");
    } else if (!heard.overheard()) {
      remarks.add("not overheard");
    }
    radio.excused().forEach((excuse, count) -> remarks.add(words(excuse) + " " + number(count)));
    if (radio.doubted() > 0) {
      remarks.add("in doubt " + number(radio.doubted()));
    }
    return String.join(", ", remarks);
  }

  private static String words(Enum<?> value) {
    return Text.word(value).replace('_', ' ');
  }

  private static String number(long count) {
    return String.format(Locale.ROOT, "%,d", count);
  }

  private static String decimal(double value) {
    return Long.toString(Math.round(value));
  }
}
