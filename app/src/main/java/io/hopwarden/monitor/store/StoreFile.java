package io.hopwarden.monitor.store;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import io.hopwarden.capture.InputException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileAttribute;
import java.nio.file.attribute.PosixFilePermissions;
import java.sql.SQLException;
import java.util.Objects;
import java.util.Set;

/** Tells a store from any other file, and opens it. */
final class StoreFile {
  /** "hopw". */
  private static final int APPLICATION_ID = 0x686f7077;

  private static final int VERSION = 1;

  // SQLite's file format, section 1.3.
  private static final ByteBuffer MAGIC = US_ASCII.encode("SQLite format 3\0");
  private static final int HEADER_LENGTH = 100;
  private static final int USER_VERSION_AT = 60;
  private static final int APPLICATION_ID_AT = 68;

  private static final int LOG_LIMIT_BYTES = 4 << 20;

  private StoreFile() {}

  /**
   * Refuses another program's file by its header, since SQLite may write to what it opens. Closing
   * a file drops the process's locks on it, so no connection may be open.
   */
  static void check(Path file) throws InputException {
    if (Files.exists(file) && !Files.isRegularFile(file)) {
      throw new InputException(file + ": is not a regular file");
    }
    ByteBuffer header;
    try (InputStream in = Files.newInputStream(file)) {
      header = ByteBuffer.wrap(in.readNBytes(HEADER_LENGTH));
    } catch (IOException e) {
      throw InputException.of(file.toString(), e);
    }
    if (header.limit() == HEADER_LENGTH && header.slice(0, MAGIC.limit()).equals(MAGIC)) {
      check(file, header.getInt(APPLICATION_ID_AT), header.getInt(USER_VERSION_AT));
    } else if (header.hasRemaining()) {
      throw foreign(file);
    }
  }

  private static void check(Path file, long application, long version) throws InputException {
    if (application != APPLICATION_ID || version < 1) {
      throw foreign(file);
    } else if (version > VERSION) {
      throw new InputException(
          "%s: is a store of version %d, and this hopwarden reads version %d; upgrade hopwarden"
              .formatted(file, version, VERSION));
    }
  }

  private static InputException foreign(Path file) {
    return new InputException(file + ": is not a store made by 'watch --store'; it is left alone");
  }

  /**
   * Makes the store if need be, and keeps other watches from it until the channel is closed or the
   * process dies. The lock is on a file of its own, as SQLite manages those on the store.
   */
  static FileChannel claim(Path file) throws IOException {
    if (Files.exists(file)) {
      check(file);
    }
    touch(file).close();
    FileChannel lock = touch(Path.of(file.toRealPath() + "-lock"));
    if (lock.tryLock() == null) {
      lock.close();
      throw new InputException(file + ": another watch is using it; give each a store of its own");
    }
    return lock;
  }

  /** Makes an empty file that only its owner can read, unless there is one already. */
  static FileChannel touch(Path file) throws InputException {
    FileAttribute<?>[] mode =
        file.getFileSystem().supportedFileAttributeViews().contains("posix")
            ? new FileAttribute<?>[] {
              PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rw-------"))
            }
            : new FileAttribute<?>[0];
    try {
      return FileChannel.open(file, Set.of(CREATE, WRITE), mode);
    } catch (IOException e) {
      throw InputException.of(file.toString(), e);
    }
  }

  /** A file that is empty, as after a kill at the very start, reads as a store with no rows. */
  static Database read(Path file, int lockWaitMillis) throws IOException, SQLException {
    NativeLibrary.load(file);
    return connect(
        file,
        Files.size(file) == 0 ? ":memory:" : file.toUri().toString(),
        lockWaitMillis,
        "PRAGMA synchronous = FULL");
  }

  /** With a write-ahead log, readers and the writer do not wait for each other. */
  static Database write(Path file, int lockWaitMillis) throws IOException, SQLException {
    NativeLibrary.load(file);
    return connect(
        file,
        file.toUri().toString(),
        lockWaitMillis,
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA journal_size_limit = "
            + LOG_LIMIT_BYTES);
  }

  private static Database connect(Path file, String address, int lockWaitMillis, String settings)
      throws IOException, SQLException {
    var database = new Database(address, lockWaitMillis);
    try {
      if (database.number("PRAGMA page_count") == 0) {
        create(database);
      }
      // The header in the file may be older than the one in the log.
      check(file, database.number("PRAGMA application_id"), database.number("PRAGMA user_version"));
      database.script(settings);
      return database;
    } catch (IOException | SQLException e) {
      database.close();
      throw e;
    }
  }

  private static void create(Database database) throws IOException, SQLException {
    String schema;
    try (InputStream in = StoreFile.class.getResourceAsStream("schema.sql")) {
      schema = new String(Objects.requireNonNull(in).readAllBytes(), UTF_8);
    }
    // One transaction, so that the file is either empty or marked as ours.
    database.script(
        "BEGIN; PRAGMA application_id = %d; PRAGMA user_version = %d; %s COMMIT"
            .formatted(APPLICATION_ID, VERSION, schema));
  }
}
