package io.hopwarden.monitor.store;

import io.hopwarden.features.View;
import io.hopwarden.features.Window;
import io.hopwarden.features.WindowColumn;
import io.hopwarden.training.Reviewed;
import io.hopwarden.training.Reviewed.Basis;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/**
 * The table of windows. It has a column for each feature, found by name, so features may change.
 */
final class WindowRows {
  /** An alert covers its node's windows from the start of the behaviour to the next alert. */
  static final String COVERS =
      "alerts.node = windows.node AND alerts.session = windows.session"
          + " AND end_ns > alerts.since_ns AND (alerts.until_ns IS NULL OR start_ns < alerts.until_ns)";

  private static final List<String> FEATURES = View.WINDOWS.headings();
  private static final WindowColumn[] COLUMNS = WindowColumn.values();
  private static final int FIXED = 9;
  private static final String INSERT =
      "INSERT INTO windows (session, node, number, start_ns, end_ns, handed, sent_on, trust,"
          + " stored_s, %s) VALUES (?%s)"
              .formatted(String.join(", ", FEATURES), ", ?".repeat(FIXED - 1 + FEATURES.size()));

  /** A long reading would keep the log from being emptied, so rows are read a page at a time. */
  private static final int PAGE = 5000;

  /** Whether the node's next alert was dismissed, which also clears a suspicion that led to it. */
  private static final String LED_TO_DISMISSED =
      """
      coalesce((SELECT id FROM alerts next WHERE next.node = alerts.node AND next.place > alerts.place
        ORDER BY next.place LIMIT 1), '')
        IN (SELECT alert FROM decisions WHERE decision = 'dismissed')
      """;

  /** The latest decision that covers a window counts. */
  private static final String SELECT =
      """
      SELECT id, session, node, number, start_ns, end_ns,
        (SELECT decision || ' ' || attack FROM alerts
          JOIN alerts same ON same.node = alerts.node AND same.episode = alerts.episode
          JOIN decisions ON decisions.alert = same.id
          JOIN findings ON findings.alert = alerts.id AND finding = 0
          WHERE %s ORDER BY decisions.id DESC LIMIT 1),
        EXISTS (SELECT 1 FROM alerts WHERE alerts.node = windows.node AND since_ns IS NOT NULL
          AND NOT %s AND NOT (verdict = 'suspect' AND %s)),
        %s
      FROM windows WHERE id > ? ORDER BY id LIMIT ?
      """;

  /** What is stored of a window, copied so that it holds on to no frame or node. */
  @SuppressWarnings("ArrayRecordComponent")
  record Row(
      String node, Window.Period period, long handed, long sentOn, double trust, double[] values) {
    static Row of(Window window, String node, double trust) {
      double[] values = new double[COLUMNS.length];
      Arrays.setAll(values, i -> window.value(COLUMNS[i]));
      long handed = window.count(WindowColumn.HANDED_PER_S);
      return new Row(node, window.period(), handed, window.sentOn(), trust, values);
    }
  }

  private WindowRows() {}

  static void addColumns(Database database) throws SQLException {
    List<String> present = columns(database);
    if (!present.containsAll(FEATURES)) {
      database.transaction(
          () -> {
            for (String feature : FEATURES) {
              if (!present.contains(feature)) {
                database.script("ALTER TABLE windows ADD COLUMN " + feature + " REAL");
              }
            }
          });
    }
  }

  private static List<String> columns(Database database) throws SQLException {
    return database.list("SELECT name FROM pragma_table_info('windows')", row -> row.getString(1));
  }

  /** SQLite stores NaN as NULL. */
  static void insert(Database database, long session, Row row, long nowSeconds)
      throws SQLException {
    Window.Period period = row.period;
    Object[] cells =
        Arrays.copyOf(
            new Object[] {
              session,
              row.node,
              period.index(),
              period.startNanos(),
              period.endNanos(),
              row.handed,
              row.sentOn,
              row.trust,
              nowSeconds
            },
            FIXED + row.values.length);
    for (int i = 0; i < row.values.length; i++) {
      cells[FIXED + i] = row.values[i];
    }
    database.update(INSERT, cells);
  }

  /** Oldest first. */
  static void forEach(Database database, Consumer<Reviewed> reader) throws SQLException {
    List<String> present = columns(database);
    String sql =
        SELECT.formatted(
            COVERS,
            AlertRows.DISMISSED,
            LED_TO_DISMISSED,
            FEATURES.stream()
                .map(feature -> present.contains(feature) ? feature : "NULL")
                .collect(Collectors.joining(", ")));
    List<Map.Entry<Long, Reviewed>> page;
    long last = 0;
    do {
      page = database.list(sql, row -> Map.entry(row.getLong(1), reviewed(row)), last, PAGE);
      for (var entry : page) {
        last = entry.getKey();
        reader.accept(entry.getValue());
      }
    } while (page.size() == PAGE);
  }

  private static Reviewed reviewed(ResultSet row) throws SQLException {
    double[] values = new double[COLUMNS.length];
    for (int i = 0; i < values.length; i++) {
      double value = row.getDouble(FIXED + i);
      values[i] = value == 0 && row.wasNull() ? Double.NaN : value;
    }
    String undecided = row.getBoolean(8) ? "undecided " : "assumed ";
    String[] ruling = Objects.requireNonNullElse(row.getString(7), undecided).split(" ", 2);
    return new Reviewed(
        row.getLong(2),
        row.getString(3),
        new Window.Period(row.getLong(4), row.getLong(5), row.getLong(6)),
        values,
        Database.constant(Basis.class, ruling[0]),
        ruling[1]);
  }
}
