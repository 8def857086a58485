package io.hopwarden.monitor.store;

import io.hopwarden.monitor.Past;
import io.hopwarden.protocol.Address;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.List;
import java.util.Set;

/**
 * What earlier watches left for this one.
 *
 * @param heard the number of the latest decision that {@code past} is sure to hold
 */
record Legacy(Past past, long heard, List<Stretch> stretches, Set<Address> blocked) {
  static final Legacy NONE = new Legacy(Past.NONE, 0, List.of(), Set.of());

  // With their frames, as many alerts fit in a small heap.
  private static final int RECENT = 200;
  private static final int MOST_OF_A_KIND = 1000;

  /** Convictions set how long a block lasts. A node's latest alert says whether others stand. */
  private static final String NEEDED =
      """
      place IN (
        WITH chosen AS (
          SELECT * FROM (SELECT place, node FROM alerts ORDER BY place DESC LIMIT ?1) UNION
          SELECT * FROM (SELECT place, node FROM alerts WHERE %s ORDER BY place DESC LIMIT ?2) UNION
          SELECT * FROM (SELECT place, node FROM alerts WHERE %s ORDER BY place DESC LIMIT ?2) UNION
          SELECT * FROM (SELECT place, node FROM alerts WHERE %s ORDER BY place DESC LIMIT ?2))
        SELECT place FROM chosen UNION
        SELECT max(place) FROM alerts WHERE node IN (SELECT node FROM chosen) GROUP BY node)
      """
          .formatted("verdict = 'malicious'", AlertRows.OPEN, AlertRows.DISMISSED);

  static Legacy read(Database database, boolean withStretches) throws SQLException {
    long heard = DecisionRows.latest(database);
    List<StoredAlert> alerts = AlertRows.read(database, true, NEEDED, RECENT, MOST_OF_A_KIND);
    var rulings = new HashMap<String, Past.Ruling>();
    alerts.forEach(a -> a.ruling().ifPresent(ruling -> rulings.put(a.alert().id(), ruling)));
    return new Legacy(
        new Past(alerts.stream().map(StoredAlert::alert).toList(), rulings),
        heard,
        withStretches ? Stretch.read(database) : List.of(),
        BlockRows.read(database));
  }
}
