package io.hopwarden.monitor.store;

import io.hopwarden.monitor.Decision;
import io.hopwarden.report.Text;
import java.sql.SQLException;
import java.util.List;

/** The table of decisions, which is also how {@code history} reaches a running watch. */
final class DecisionRows {
  /** A decision and its row's number, which only ever rises. */
  record Numbered(long number, Decision decision) {}

  private DecisionRows() {}

  /** It covers the evidence up to the latest time that the alert's watch has stored. */
  static void fromCommand(Database database, Decision decision, long nowSeconds)
      throws SQLException {
    replace(database, decision, "command", Long.MIN_VALUE, nowSeconds);
  }

  /** The watch also reports back those that it read here, and then only their time is new. */
  static void fromWatch(Database database, Decision decision, long untilNanos, long nowSeconds)
      throws SQLException {
    int known =
        database.update(
            "UPDATE decisions SET until_ns = max(until_ns, ?) WHERE alert = ? AND decision = ?",
            untilNanos,
            decision.alertId(),
            Text.word(decision.kind()));
    if (known == 0) {
      replace(database, decision, "watch", untilNanos, nowSeconds);
    }
  }

  private static void replace(
      Database database, Decision decision, String origin, long untilNanos, long nowSeconds)
      throws SQLException {
    database.update(
        """
        INSERT OR REPLACE INTO decisions (alert, decision, origin, until_ns, stored_s)
        SELECT id, ?, ?, max(time_ns, ?,
          coalesce((SELECT latest_ns FROM sessions WHERE id = session), time_ns)), ?
        FROM alerts WHERE id = ?
        """,
        Text.word(decision.kind()),
        origin,
        untilNanos,
        nowSeconds,
        decision.alertId());
  }

  static long latest(Database database) throws SQLException {
    return database.number("SELECT max(id) FROM decisions");
  }

  static List<Numbered> commandsAfter(Database database, long number) throws SQLException {
    return database.list(
        "SELECT id, alert, decision FROM decisions WHERE id > ? AND origin = 'command' ORDER BY id",
        row ->
            new Numbered(
                row.getLong(1),
                new Decision(
                    row.getString(2), Database.constant(Decision.Kind.class, row.getString(3)))),
        number);
  }
}
