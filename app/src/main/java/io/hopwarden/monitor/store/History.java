package io.hopwarden.monitor.store;

import io.hopwarden.capture.InputException;
import io.hopwarden.monitor.Decision;
import io.hopwarden.protocol.Address;
import io.hopwarden.protocol.TypedAddress;
import io.hopwarden.training.Reviewed;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;

/** A store as the operator sees it, whether or not a watch is writing to it. */
public final class History implements Closeable {
  private static final int LOCK_WAIT_MILLIS = 5000;
  private static final int SHORTEST_PREFIX = 4;

  private interface Query<T> {
    T ask() throws SQLException;
  }

  private final Path file;
  private final Database database;

  private History(Path file, Database database) {
    this.file = file;
    this.database = database;
  }

  public static History open(Path file) throws IOException {
    StoreFile.check(file);
    try {
      return new History(file, StoreFile.read(file, LOCK_WAIT_MILLIS));
    } catch (SQLException e) {
      throw Database.worded(file, e);
    }
  }

  /** Oldest first, and without their frames. */
  public List<StoredAlert> alerts(boolean onlyOpen) throws InputException {
    return ask(() -> AlertRows.read(database, false, onlyOpen ? AlertRows.OPEN : "1"));
  }

  /** Takes an alert's id, the start of one, or a node's address for its latest accusation. */
  public StoredAlert find(String typed) throws InputException {
    String key = typed.strip().toLowerCase(Locale.ROOT);
    List<String> ids =
        key.length() < SHORTEST_PREFIX
            ? List.of()
            : ids("SELECT id FROM alerts WHERE instr(id, ?) = 1 LIMIT 2", key);
    Optional<Address> node = TypedAddress.parseNode(key);
    if (ids.isEmpty() && node.isPresent()) {
      ids =
          ids(
              """
              SELECT id, max(place) FROM alerts WHERE verdict <> 'normal'
                AND instr(' ' || node || ' ' || addresses || ' ', ?) > 0 GROUP BY node LIMIT 2
              """,
              " " + node.get() + " ");
    }
    if (ids.size() > 1) {
      throw new InputException(file + ": '" + typed + "' fits several alerts; give a whole id");
    }
    String id = ids.isEmpty() ? "" : ids.get(0);
    return ask(() -> AlertRows.read(database, true, "alerts.id = ?", id)).stream()
        .findFirst()
        .orElseThrow(
            () ->
                new InputException(file + ": has no alert '" + typed + "'; 'history' lists them"));
  }

  private List<String> ids(String sql, String key) throws InputException {
    return ask(() -> database.list(sql, row -> row.getString(1), key));
  }

  public List<StoredNode> nodes() throws InputException {
    return ask(() -> StoredNode.read(database));
  }

  /** Records all of them or none. Each replaces an earlier one on its alert. */
  public void decide(List<Decision> decisions) throws InputException {
    perform(
        () ->
            database.transaction(
                () -> {
                  for (Decision decision : decisions) {
                    DecisionRows.fromCommand(database, decision, Instant.now().getEpochSecond());
                  }
                }));
  }

  /** Oldest first. */
  public void windows(Consumer<Reviewed> reader) throws InputException {
    perform(() -> WindowRows.forEach(database, reader));
  }

  @Override
  public void close() throws InputException {
    perform(database::close);
  }

  private <T> T ask(Query<T> query) throws InputException {
    try {
      return query.ask();
    } catch (SQLException e) {
      throw Database.worded(file, e);
    }
  }

  private void perform(Database.Work work) throws InputException {
    ask(
        () -> {
          work.run();
          return true;
        });
  }
}
