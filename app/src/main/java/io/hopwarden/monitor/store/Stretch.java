package io.hopwarden.monitor.store;

import java.sql.SQLException;
import java.util.List;

/**
 * The sum of one node's stored windows over a stretch of capture time.
 *
 * @param trust its lowest
 */
public record Stretch(String node, long endNanos, long handed, long sentOn, double trust) {
  private static final int STRETCHES = 120;
  private static final int MOST_NODES = 1000;

  /** As many as can be summed without holding up a start. */
  private static final int MOST_WINDOWS = 200_000;

  /** Of the latest windows and the busiest nodes, oldest first. */
  static List<Stretch> read(Database database) throws SQLException {
    return database.list(
        """
        WITH recent AS NOT MATERIALIZED (
            SELECT * FROM windows WHERE id > (SELECT max(id) FROM windows) - ?),
          span AS (SELECT max(end_ns) AS last, (max(end_ns) - min(end_ns)) / ? + 1 AS length FROM recent)
        SELECT node, last - (last - end_ns) / length * length AS time,
          sum(handed), sum(sent_on), min(trust)
        FROM recent, span
        WHERE node IN (SELECT node FROM recent GROUP BY node ORDER BY sum(handed) DESC LIMIT ?)
        GROUP BY time, node ORDER BY time, node
        """,
        row ->
            new Stretch(
                row.getString(1), row.getLong(2), row.getLong(3), row.getLong(4), row.getDouble(5)),
        MOST_WINDOWS,
        STRETCHES,
        MOST_NODES);
  }
}
