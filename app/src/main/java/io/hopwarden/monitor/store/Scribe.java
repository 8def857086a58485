package io.hopwarden.monitor.store;

import io.hopwarden.capture.InputException;
import io.hopwarden.detect.NodeReport;
import io.hopwarden.monitor.Decision;
import io.hopwarden.protocol.Time;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The thread that writes a watch's backlog, prunes the store, and reads the decisions that other
 * processes put there. After any failure it connects anew and tries the same rows again.
 */
final class Scribe implements Runnable {
  static final int LOCK_WAIT_MILLIS = 1000;

  private static final Duration POLL = Duration.ofMillis(250);
  private static final long FLUSH_NANOS = Time.SECOND;
  private static final long EXPIRY_NANOS = 60 * Time.SECOND;

  private final Path file;
  private final long session;
  private final Retention retention;
  private final Backlog backlog;
  private final Trouble trouble;
  private final Consumer<Decision> decisions;

  private @Nullable Database connection;
  private long heard;
  private List<NodeReport> savedNodes = List.of();
  private long flushDue = System.nanoTime();
  private long expiryDue = System.nanoTime();

  /** It reports the decisions after the one whose number is {@code heard}. */
  Scribe(
      Path file,
      long session,
      Retention retention,
      Backlog backlog,
      Trouble trouble,
      long heard,
      Consumer<Decision> decisions) {
    this.file = file;
    this.session = session;
    this.retention = retention;
    this.backlog = backlog;
    this.trouble = trouble;
    this.heard = heard;
    this.decisions = decisions;
  }

  @Override
  public void run() {
    while (!backlog.closed()) {
      attempt();
      backlog.awaitWork(POLL);
    }
    while (attempt() && !backlog.windows().isEmpty()) {}
    disconnect();
  }

  private boolean attempt() {
    try {
      round(connect());
      backlog.failing(false);
      trouble.absent();
      return true;
    } catch (SQLException e) {
      trouble.began(Database.worded(file, e));
    } catch (IOException e) {
      trouble.began(InputException.of(file.toString(), e));
    }
    backlog.failing(true);
    disconnect();
    return false;
  }

  private void round(Database database) throws SQLException {
    writeEntries(database);
    listen(database);
    long now = System.nanoTime();
    if (now - flushDue >= 0 || backlog.hasBatch() || backlog.failing() || backlog.closed()) {
      flushDue = now + FLUSH_NANOS;
      flush(database);
      retention.shrink(database, () -> writeEntries(database));
    }
    if (now - expiryDue >= 0 && !retention.expire(database, seconds())) {
      expiryDue = now + EXPIRY_NANOS;
    }
  }

  private void writeEntries(Database database) throws SQLException {
    List<Backlog.Entry> entries = backlog.entries();
    if (entries.isEmpty()) {
      return;
    }
    database.transaction(
        () -> {
          // Or an entry could overwrite a decision that the loop has not heard of.
          listen(database);
          for (Backlog.Entry entry : entries) {
            entry.write(database, seconds());
          }
        });
    backlog.committed(entries.size(), 0);
  }

  private void listen(Database database) throws SQLException {
    for (DecisionRows.Numbered row : DecisionRows.commandsAfter(database, heard)) {
      heard = row.number();
      decisions.accept(row.decision());
    }
  }

  /** An idle watch writes nothing, which spares a router's flash memory. */
  private void flush(Database database) throws SQLException {
    List<WindowRows.Row> windows = backlog.windows();
    List<NodeReport> nodes = backlog.nodes;
    boolean changed = !nodes.equals(savedNodes);
    if (windows.isEmpty() && !changed) {
      return;
    }
    long now = seconds();
    database.transaction(
        () -> {
          database.update(
              "INSERT OR REPLACE INTO sessions VALUES (?, ?)", session, backlog.latestNanos);
          for (WindowRows.Row row : windows) {
            WindowRows.insert(database, session, row, now);
          }
          if (changed) {
            for (NodeReport node : nodes) {
              StoredNode.save(database, node, now);
            }
            retention.capNodes(database);
          }
        });
    savedNodes = nodes;
    backlog.committed(0, windows.size());
  }

  private Database connect() throws IOException, SQLException {
    if (!Files.exists(file)) {
      disconnect();
      StoreFile.touch(file).close();
      heard = 0;
      savedNodes = List.of();
      trouble.tell(file + ": was removed, so a new store begins");
    }
    if (connection == null) {
      StoreFile.check(file);
      connection = StoreFile.write(file, LOCK_WAIT_MILLIS);
      WindowRows.addColumns(connection);
    }
    return connection;
  }

  private void disconnect() {
    try {
      if (connection != null) {
        connection.close();
      }
    } catch (SQLException e) {
      trouble.began(Database.worded(file, e));
    }
    connection = null;
  }

  private static long seconds() {
    return Instant.now().getEpochSecond();
  }
}
