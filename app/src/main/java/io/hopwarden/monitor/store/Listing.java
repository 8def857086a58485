package io.hopwarden.monitor.store;

import static java.util.stream.Collectors.joining;

import io.hopwarden.capture.Exhibit;
import io.hopwarden.chart.Block;
import io.hopwarden.chart.Cell;
import io.hopwarden.chart.Document;
import io.hopwarden.chart.Table;
import io.hopwarden.detect.Finding;
import io.hopwarden.detect.NodeReport;
import io.hopwarden.report.Names;
import io.hopwarden.report.Text;
import io.hopwarden.report.Wording;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/**
 * A store's contents as documents. The last table of each is the one that a CSV file gets.
 *
 * @param brief leaves out the summaries of alerts, which would not fit a terminal's lines
 */
public record Listing(Names names, boolean brief) {
  private static final DateTimeFormatter TIME =
      DateTimeFormatter.ofPattern("uuuu-MM-dd'T'HH:mm:ss.SSSX", Locale.ROOT)
          .withZone(ZoneOffset.UTC);
  private static final List<String> ALERT_COLUMNS =
      List.of("Id", "Time", "Node", "Name", "Verdict", "Attacks", "State", "Decision", "Summary");

  public Document alerts(List<StoredAlert> alerts) {
    long open = alerts.stream().filter(StoredAlert::open).count();
    return new Document(
        "Alerts",
        List.of(table(alerts, Text.count(alerts.size(), "alert") + ", " + open + " open.")));
  }

  private Table table(List<StoredAlert> alerts, String caption) {
    int width = ALERT_COLUMNS.size() - (brief ? 1 : 0);
    return new Table(
        "alerts",
        caption,
        ALERT_COLUMNS.subList(0, width),
        alerts.stream().map(alert -> row(alert).subList(0, width)).toList());
  }

  private List<Cell> row(StoredAlert stored) {
    NodeReport node = stored.alert().node();
    return Stream.of(
            stored.alert().id(),
            time(stored.alert().timeNanos()),
            node.id(),
            names.label(node),
            Text.word(node.verdict()),
            node.attacks().stream().map(Text::word).collect(joining(" ")),
            stored.open() ? "open" : "closed",
            stored.ruling().map(ruling -> Text.word(ruling.kind())).orElse(""),
            node.evidence().stream().map(Finding::summary).collect(joining("; ")))
        .map(Cell::of)
        .toList();
  }

  public Document nodes(List<StoredNode> nodes) {
    var table =
        new Table(
            "nodes",
            Text.count(nodes.size(), "node")
                + ". Packets are those of the latest watch to know each.",
            List.of("Node", "Name", "Verdict", "Handed", "Sent on", "Stored", "Addresses"),
            nodes.stream().map(this::row).toList());
    return new Document("Nodes", List.of(table));
  }

  private List<Cell> row(StoredNode stored) {
    NodeReport node = stored.report();
    return List.of(
        Cell.of(node.id()),
        Cell.of(names.label(node)),
        Cell.of(Text.word(node.verdict())),
        Cell.of(node.handed()),
        Cell.of(node.sentOn()),
        Cell.of(stored.stored().toString()),
        Cell.of(String.join(" ", node.addresses())));
  }

  /** One alert with its evidence. */
  public Document alert(StoredAlert stored) {
    NodeReport node = stored.alert().node();
    var blocks = new ArrayList<Block>();
    var frames = new ArrayList<List<Cell>>();
    blocks.add(
        table(List.of(stored), "Before, it was " + Text.word(stored.alert().before()) + "."));
    for (Finding finding : node.evidence()) {
      String since = Wording.charge(finding) + " since " + time(finding.sinceNanos());
      blocks.add(new Block.Prose(since + ": it " + finding.summary() + "."));
      finding.frames().forEach(frame -> frames.add(row(finding, frame)));
    }
    var checks = new ArrayList<List<Cell>>();
    Wording.checks(node)
        .forEach((file, check) -> checks.add(List.of(Cell.of(file), Cell.of(check))));
    blocks.add(
        new Table("checks", Wording.checkTitle(node) + ":", List.of("File", "Check"), checks));
    blocks.add(
        new Table(
            "frames",
            Text.count(frames.size(), "frame") + " of evidence.",
            List.of("File", "Frame", "Time", "Attack", "Comment"),
            frames));
    return new Document("Alert " + stored.alert().id(), blocks);
  }

  private static List<Cell> row(Finding finding, Exhibit frame) {
    return List.of(
        Cell.of(frame.file()),
        Cell.of(frame.number()),
        Cell.of(time(frame.timeNanos())),
        Cell.of(Text.word(finding.attack())),
        Cell.of(frame.comment()));
  }

  private static String time(long nanos) {
    return TIME.format(Instant.EPOCH.plusNanos(nanos));
  }
}
