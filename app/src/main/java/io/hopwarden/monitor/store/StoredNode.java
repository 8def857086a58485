package io.hopwarden.monitor.store;

import io.hopwarden.detect.NodeReport;
import io.hopwarden.detect.Verdict;
import io.hopwarden.report.Text;
import java.sql.SQLException;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;

/**
 * A node as the latest watch that knew it left it, and as alerts and decisions have changed that.
 */
public record StoredNode(NodeReport report, Instant stored) {

  static void save(Database database, NodeReport node, long nowSeconds) throws SQLException {
    database.update(
        """
        INSERT INTO nodes (id, addresses, verdict, handed, sent_on, stored_s)
        VALUES (?1, ?2, ?3, ?4, ?5, ?6) ON CONFLICT DO UPDATE
        SET addresses = ?2, verdict = ?3, handed = ?4, sent_on = ?5, stored_s = ?6
        """,
        node.id(),
        String.join(" ", node.addresses()),
        Text.word(node.verdict()),
        node.handed(),
        node.sentOn(),
        nowSeconds);
  }

  /** Worst first. Only an open alert accuses, as a decision may be newer than the node's row. */
  static List<StoredNode> read(Database database) throws SQLException {
    return database
        .list(
            """
            SELECT id, addresses, coalesce(
                (SELECT verdict FROM alerts WHERE node = nodes.id AND %s),
                iif(verdict = 'unobserved', verdict, 'normal')),
              handed, sent_on, stored_s
            FROM nodes
            """
                .formatted(AlertRows.OPEN),
            row ->
                new StoredNode(
                    new NodeReport(
                        row.getString(1),
                        List.of(row.getString(2).split(" ")),
                        Database.constant(Verdict.class, row.getString(3)),
                        OptionalLong.empty(),
                        List.of(),
                        Optional.empty(),
                        row.getLong(4),
                        row.getLong(5)),
                    Instant.ofEpochSecond(row.getLong(6))))
        .stream()
        .sorted(Comparator.comparing(StoredNode::report, NodeReport.WORST_FIRST))
        .toList();
  }
}
