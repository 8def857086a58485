package io.hopwarden.monitor.store;

import static io.hopwarden.monitor.store.AlertRows.DECIDED;

import java.sql.SQLException;
import java.time.Duration;
import java.util.List;

/**
 * How much a store keeps. Age counts from when a row was stored, since a capture's clock may say
 * anything. Open and decided alerts, and the windows that they cover, have no age limit.
 *
 * @param bytes of the pages in use. The file never shrinks, and reuses what was freed
 */
public record Retention(Duration age, long bytes) {
  public static final Retention DEFAULT = new Retention(Duration.ofDays(30), 256L << 20);

  /** As many as the analysis follows, twice over. */
  private static final int MOST_NODES = 20_000;

  /** Going a tenth below the limit makes pruning rare. */
  private static final double FILL = 0.9;

  private static final int STEPS = 50;

  private static final String WANTED = "(" + AlertRows.OPEN + " OR " + DECIDED + ")";

  /** Without the recovery that follows it, a decided alert would seem open again. */
  private static final String SPARE =
      "NOT %s AND NOT (%s AND node IN (SELECT node FROM alerts WHERE %s))"
          .formatted(WANTED, AlertRows.LATEST, DECIDED);

  private static final String COVERED = "EXISTS (SELECT 1 FROM alerts WHERE " + WindowRows.COVERS;
  private static final String UNACCUSED = "id NOT IN (SELECT node FROM alerts)";

  /** Rows of one worth, of which the first in this order go first. */
  private record Tier(String table, String condition, String order, int rowBytes) {
    int delete(Database database, long count) throws SQLException {
      return database.update(
          "DELETE FROM %1$s WHERE id IN (SELECT id FROM %1$s WHERE %2$s ORDER BY %3$s LIMIT ?)"
              .formatted(table, condition, order),
          count);
    }
  }

  private static final Tier BYSTANDERS = new Tier("nodes", UNACCUSED, "stored_s, handed", 60);

  /** Least worth first. The sizes are rough, and only set how many rows a step takes. */
  private static final List<Tier> TIERS =
      List.of(
          new Tier("windows", "NOT " + COVERED + " AND " + WANTED + ")", "id", 200),
          BYSTANDERS,
          new Tier("alerts", SPARE, "place", 4000),
          new Tier("windows", "NOT " + COVERED + " AND " + DECIDED + ")", "id", 200),
          new Tier("windows", "1", "id", 200),
          new Tier(
              "alerts",
              "1",
              "node IN (SELECT node FROM alerts WHERE " + DECIDED + "), place",
              4000));

  /** Takes one short step. Returns whether more are needed. */
  boolean expire(Database database, long nowSeconds) throws SQLException {
    long oldest = nowSeconds - age.toSeconds();
    database.update("DELETE FROM alerts WHERE stored_s < ? AND " + SPARE, oldest);
    database.update(
        "DELETE FROM sessions WHERE id < ? AND id NOT IN (SELECT session FROM alerts)",
        oldest * 1000);
    database.update("DELETE FROM nodes WHERE stored_s < ? AND " + UNACCUSED, oldest);
    // Windows are in order of age, so the scan stops at the first young one.
    return Backlog.BATCH
        == database.update(
            "DELETE FROM windows WHERE id IN (SELECT id FROM windows WHERE id < coalesce("
                + "(SELECT id FROM windows WHERE stored_s >= ? ORDER BY id LIMIT 1), 1e18) AND "
                + TIERS.get(0).condition
                + " ORDER BY id LIMIT ?)",
            oldest,
            Backlog.BATCH);
  }

  void capNodes(Database database) throws SQLException {
    long excess = database.number("SELECT count(*) FROM nodes") - MOST_NODES;
    if (excess > 0) {
      BYSTANDERS.delete(database, excess);
    }
  }

  /** If the store is over its size, deletes what is worth least until it is well within. */
  void shrink(Database database, Database.Work betweenSteps) throws SQLException {
    if (used(database) <= bytes) {
      return;
    }
    for (Tier tier : TIERS) {
      long step = Math.max(1, bytes / STEPS / tier.rowBytes);
      while (used(database) > bytes * FILL && tier.delete(database, step) > 0) {
        if (tier.table.equals("alerts")) {
          BYSTANDERS.delete(database, step);
        }
        betweenSteps.run();
      }
      if (used(database) <= bytes * FILL) {
        return;
      }
    }
  }

  static long used(Database database) throws SQLException {
    return (database.number("PRAGMA page_count") - database.number("PRAGMA freelist_count"))
        * database.number("PRAGMA page_size");
  }
}
