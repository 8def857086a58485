package io.hopwarden.monitor.store;

import io.hopwarden.capture.Exhibit;
import io.hopwarden.detect.Attack;
import io.hopwarden.detect.Finding;
import io.hopwarden.detect.NodeReport;
import io.hopwarden.detect.Verdict;
import io.hopwarden.monitor.Alert;
import io.hopwarden.monitor.Decision;
import io.hopwarden.monitor.Past;
import io.hopwarden.report.Text;
import java.nio.ByteBuffer;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/**
 * The tables of alerts, their findings and their frames. An episode is an alert and those that
 * repeat it, as when a node resumes after a block. A decision on one of them holds for all.
 */
final class AlertRows {
  // Conditions on a row of alerts.
  static final String LATEST =
      "alerts.place = (SELECT max(place) FROM alerts own WHERE own.node = alerts.node)";
  static final String DECIDED =
      "alerts.episode IN (SELECT episode FROM alerts one JOIN decisions ON alert = one.id)";
  static final String DISMISSED =
      "alerts.episode IN (SELECT episode FROM alerts one JOIN decisions ON alert = one.id"
          + " WHERE decision = 'dismissed')";
  static final String OPEN =
      "(alerts.verdict <> 'normal' AND " + LATEST + " AND NOT " + DISMISSED + ")";

  private AlertRows() {}

  /** An alert that a replay raises again becomes the latest, and keeps its decision. */
  static void insert(Database database, long session, Alert alert, long nowSeconds)
      throws SQLException {
    NodeReport node = alert.node();
    StoredNode.save(database, node, nowSeconds);
    database.update(
        "UPDATE alerts SET until_ns = ? WHERE node = ? AND session = ? AND until_ns IS NULL",
        alert.timeNanos(),
        node.id(),
        session);
    long place = database.number("SELECT max(place) FROM alerts") + 1;
    if (database.update("UPDATE alerts SET place = ? WHERE id = ?", place, alert.id()) > 0) {
      return;
    }
    List<String> repeated =
        database.list(
            "SELECT episode FROM alerts WHERE node = ? AND verdict = ? AND " + LATEST,
            row -> row.getString(1),
            node.id(),
            Text.word(node.verdict()));
    database.update(
        """
        INSERT INTO alerts (id, place, episode, session, time_ns, node, addresses, verdict, previous,
          first_alarm_ns, handed, sent_on, since_ns, stored_s)
        VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)
        """,
        alert.id(),
        place,
        alert.before() != node.verdict() || repeated.isEmpty() ? alert.id() : repeated.get(0),
        session,
        alert.timeNanos(),
        node.id(),
        String.join(" ", node.addresses()),
        Text.word(node.verdict()),
        Text.word(alert.before()),
        orNull(node.firstAlarmNanos()),
        node.handed(),
        node.sentOn(),
        orNull(node.evidence().stream().mapToLong(Finding::sinceNanos).min()),
        nowSeconds);
    for (int number = 0; number < node.evidence().size(); number++) {
      insert(database, alert.id(), number, node.evidence().get(number));
    }
  }

  private static void insert(Database database, String alert, int number, Finding finding)
      throws SQLException {
    database.update(
        "INSERT INTO findings VALUES (?, ?, ?, ?, ?, ?)",
        alert,
        number,
        Text.word(finding.attack()),
        Text.word(finding.verdict()),
        finding.summary(),
        finding.sinceNanos());
    for (Exhibit frame : finding.frames()) {
      byte[] bytes = new byte[frame.bytes().remaining()];
      frame.bytes().duplicate().get(bytes);
      database.update(
          "INSERT INTO frames VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
          alert,
          number,
          frame.file(),
          frame.number(),
          frame.timeNanos(),
          frame.linkType(),
          frame.originalLength(),
          bytes,
          frame.comment());
    }
  }

  private static @Nullable Long orNull(OptionalLong value) {
    return value.isPresent() ? Long.valueOf(value.getAsLong()) : null;
  }

  /** Those that meet the condition, in the order in which they were raised. */
  static List<StoredAlert> read(
      Database database, boolean withFrames, String condition, Object... values)
      throws SQLException {
    return database.list(
        """
        SELECT alerts.*, %s AS open, decision, decisions.until_ns AS ruled_ns
        FROM alerts LEFT JOIN decisions ON alert = alerts.id WHERE %s ORDER BY place
        """
            .formatted(OPEN, condition),
        row ->
            new StoredAlert(alert(database, row, withFrames), row.getBoolean("open"), ruling(row)),
        values);
  }

  private static Optional<Past.Ruling> ruling(ResultSet row) throws SQLException {
    String kind = row.getString("decision");
    return kind == null
        ? Optional.empty()
        : Optional.of(
            new Past.Ruling(Database.constant(Decision.Kind.class, kind), row.getLong("ruled_ns")));
  }

  private static Alert alert(Database database, ResultSet row, boolean withFrames)
      throws SQLException {
    String id = row.getString("id");
    var node =
        new NodeReport(
            row.getString("node"),
            List.of(row.getString("addresses").split(" ")),
            Database.constant(Verdict.class, row.getString("verdict")),
            row.getObject("first_alarm_ns") == null
                ? OptionalLong.empty()
                : OptionalLong.of(row.getLong("first_alarm_ns")),
            findings(database, id, withFrames),
            Optional.empty(),
            row.getLong("handed"),
            row.getLong("sent_on"));
    return new Alert(
        id,
        row.getLong("time_ns"),
        node,
        Database.constant(Verdict.class, row.getString("previous")));
  }

  private static List<Finding> findings(Database database, String alert, boolean withFrames)
      throws SQLException {
    return database.list(
        "SELECT * FROM findings WHERE alert = ? ORDER BY finding",
        row ->
            new Finding(
                Database.constant(Attack.class, row.getString("attack")),
                Database.constant(Verdict.class, row.getString("verdict")),
                row.getString("summary"),
                row.getLong("since_ns"),
                withFrames ? frames(database, alert, row.getInt("finding")) : List.of()),
        alert);
  }

  private static List<Exhibit> frames(Database database, String alert, int finding)
      throws SQLException {
    return database.list(
        "SELECT * FROM frames WHERE alert = ? AND finding = ? ORDER BY id",
        row ->
            new Exhibit(
                row.getString("file"),
                row.getLong("number"),
                row.getLong("time_ns"),
                row.getInt("link_type"),
                row.getInt("original_length"),
                ByteBuffer.wrap(row.getBytes("bytes")).asReadOnlyBuffer(),
                row.getString("comment")),
        alert,
        finding);
  }
}
