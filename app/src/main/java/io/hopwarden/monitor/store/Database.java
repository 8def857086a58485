package io.hopwarden.monitor.store;

import io.hopwarden.capture.InputException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.sqlite.SQLiteConfig;
import org.sqlite.SQLiteErrorCode;
import org.sqlite.SQLiteOpenMode;

/** One connection, for one thread at a time, that keeps the statements which it has prepared. */
final class Database implements AutoCloseable {
  /** Makes a value of the present row. */
  interface Reader<T> {
    T read(ResultSet row) throws SQLException;
  }

  /** What a transaction does. */
  interface Work {
    void run() throws SQLException;
  }

  private final Connection connection;
  private final Map<String, PreparedStatement> prepared = new HashMap<>();

  /** The address is a URI, so that no part of a file's name is taken for an option. */
  Database(String address, int lockWaitMillis) throws SQLException {
    var config = new SQLiteConfig();
    config.resetOpenMode(SQLiteOpenMode.CREATE);
    config.setBusyTimeout(lockWaitMillis);
    config.enforceForeignKeys(true);
    config.setTempStore(SQLiteConfig.TempStore.MEMORY);
    config.setGetGeneratedKeys(false);
    connection = config.createConnection("jdbc:sqlite:" + address);
  }

  /** Runs statements that take no values. */
  void script(String sql) throws SQLException {
    try (Statement statement = connection.createStatement()) {
      statement.executeUpdate(sql);
    }
  }

  /** Returns how many rows changed. */
  int update(String sql, @Nullable Object... values) throws SQLException {
    return bound(sql, values).executeUpdate();
  }

  <T> List<T> list(String sql, Reader<T> reader, @Nullable Object... values) throws SQLException {
    try (ResultSet rows = bound(sql, values).executeQuery()) {
      var all = new ArrayList<T>();
      while (rows.next()) {
        all.add(reader.read(rows));
      }
      return all;
    }
  }

  /** NULL is 0. */
  long number(String sql, @Nullable Object... values) throws SQLException {
    return list(sql, row -> row.getLong(1), values).get(0);
  }

  void transaction(Work work) throws SQLException {
    script("BEGIN IMMEDIATE");
    try {
      work.run();
      script("COMMIT");
    } catch (SQLException e) {
      try {
        script("ROLLBACK");
      } catch (SQLException done) {
        // After some failures SQLite has rolled back by itself.
        e.addSuppressed(done);
      }
      throw e;
    }
  }

  private PreparedStatement bound(String sql, @Nullable Object[] values) throws SQLException {
    PreparedStatement statement = prepared.get(sql);
    if (statement == null) {
      statement = connection.prepareStatement(sql);
      prepared.put(sql, statement);
    }
    for (int i = 0; i < values.length; i++) {
      statement.setObject(i + 1, values[i]);
    }
    return statement;
  }

  static <E extends Enum<E>> E constant(Class<E> kind, String word) throws SQLException {
    try {
      return Enum.valueOf(kind, word.toUpperCase(Locale.ROOT));
    } catch (IllegalArgumentException e) {
      throw new SQLException("'" + word + "' is no " + kind.getSimpleName(), e);
    }
  }

  /** Whether the file is sound, and may work later. */
  static boolean isPassing(SQLException failure) {
    return switch (kind(failure)) {
      case SQLITE_BUSY, SQLITE_LOCKED, SQLITE_FULL, SQLITE_IOERR -> true;
      default -> false;
    };
  }

  static InputException worded(Path file, SQLException failure) {
    String cause =
        switch (kind(failure)) {
          case SQLITE_BUSY, SQLITE_LOCKED -> "is locked by another program";
          case SQLITE_FULL -> "its disk is full";
          case SQLITE_IOERR -> "its disk is full or failing";
          case SQLITE_READONLY, SQLITE_CANTOPEN, SQLITE_PERM -> "it or its folder is not writable";
          case SQLITE_CORRUPT, SQLITE_NOTADB -> "is damaged";
          default -> "is damaged: " + failure.getMessage();
        };
    var worded = new InputException(file + ": " + cause);
    worded.initCause(failure);
    return worded;
  }

  private static SQLiteErrorCode kind(SQLException failure) {
    return SQLiteErrorCode.getErrorCode(failure.getErrorCode() & 0xff);
  }

  @Override
  public void close() throws SQLException {
    connection.close();
  }
}
