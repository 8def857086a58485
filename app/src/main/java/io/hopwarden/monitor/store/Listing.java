package io.hopwarden.monitor.store;

import static java.util.stream.Collectors.joining;

import io.hopwarden.capture.Exhibit;
import io.hopwarden.chart.Block;
import io.hopwarden.chart.Cell;
import io.hopwarden.chart.Document;
import io.hopwarden.chart.Table;
import io.hopwarden.detect.Finding;
import io.hopwarden.detect.NodeReport;
import io.hopwarden.monitor.Alert;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** A store's contents as documents. The last table of each is the one that a CSV file gets. */
public final class Listing {
  private Listing() {}

  /** People get no summaries, which would not fit their lines. */
  public static Document alerts(List<StoredAlert> alerts, boolean forPeople) {
    long open = alerts.stream().filter(StoredAlert::open).count();
    return new Document(
        "Alerts",
        List.of(table(alerts, alerts.size() + " in all, " + open + " open.", !forPeople)));
  }

  private static Table table(List<StoredAlert> alerts, String caption, boolean withSummary) {
    var columns =
        List.of(
            "Id", "Time", "Node", "Address", "Verdict", "Attacks", "State", "Decision", "Summary");
    int width = columns.size() - (withSummary ? 0 : 1);
    return new Table(
        "alerts",
        caption,
        columns.subList(0, width),
        alerts.stream().map(alert -> row(alert).subList(0, width)).toList());
  }

  private static List<Cell> row(StoredAlert stored) {
    Alert alert = stored.alert();
    NodeReport node = alert.node();
    return Stream.of(
            alert.id(),
            time(alert.timeNanos()),
            node.id(),
            others(node.id(), node.addresses()).findFirst().orElse(""),
            Database.word(node.verdict()),
            node.attacks().stream().map(Database::word).collect(joining(" ")),
            stored.open() ? "open" : "closed",
            stored.ruling().map(ruling -> Database.word(ruling.kind())).orElse(""),
            node.evidence().stream().map(Finding::summary).collect(joining("; ")))
        .map(Cell::of)
        .toList();
  }

  public static Document nodes(List<StoredNode> nodes) {
    List<List<Cell>> rows =
        nodes.stream()
            .map(
                node ->
                    List.of(
                        Cell.of(node.id()),
                        Cell.of(Database.word(node.verdict())),
                        Cell.of(node.handed()),
                        Cell.of(node.sentOn()),
                        Cell.of(node.stored().toString()),
                        Cell.of(others(node.id(), node.addresses()).collect(joining(" ")))))
            .toList();
    var columns = List.of("Node", "Verdict", "Handed", "Sent on", "Stored", "Addresses");
    return new Document(
        "Nodes",
        List.of(
            new Table(
                "nodes",
                nodes.size() + " in all. Packets are those of the latest watch that knew the node.",
                columns,
                rows)));
  }

  /** One alert with its evidence. */
  public static Document alert(StoredAlert stored) {
    var blocks = new ArrayList<Block>();
    var frames = new ArrayList<List<Cell>>();
    blocks.add(
        table(
            List.of(stored),
            "Until then it was " + Database.word(stored.alert().before()) + ".",
            false));
    for (Finding finding : stored.alert().node().evidence()) {
      String attack = Database.word(finding.attack());
      blocks.add(
          new Block.Prose(
              attack + " since " + time(finding.sinceNanos()) + ": it " + finding.summary() + "."));
      for (Exhibit frame : finding.frames()) {
        frames.add(
            List.of(
                Cell.of(frame.file()),
                Cell.of(frame.number()),
                Cell.of(time(frame.timeNanos())),
                Cell.of(attack),
                Cell.of(frame.comment())));
      }
    }
    var columns = List.of("File", "Frame", "Time", "Attack", "Comment");
    blocks.add(new Table("frames", "Its frames:", columns, frames));
    return new Document("Alert " + stored.alert().id(), blocks);
  }

  private static Stream<String> others(String id, List<String> addresses) {
    return addresses.stream().filter(address -> !address.equals(id));
  }

  private static String time(long nanos) {
    return Instant.EPOCH.plusNanos(nanos).truncatedTo(ChronoUnit.MILLIS).toString();
  }
}
