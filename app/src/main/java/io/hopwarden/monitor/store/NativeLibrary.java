package io.hopwarden.monitor.store;

import io.hopwarden.capture.InputException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.ArrayList;
import org.sqlite.SQLiteErrorCode;
import org.sqlite.SQLiteJDBCLoader;
import org.sqlite.util.LibraryLoaderUtil;

/**
 * Loads SQLite's machine code. Left to itself, the driver unpacks a megabyte into /tmp that stays
 * there after every kill, and fails where /tmp is full or noexec, as on hardened routers.
 */
final class NativeLibrary {
  private static final String FOLDER = "org.sqlite.lib.path";
  private static final String NAME = "org.sqlite.lib.name";
  private static final long ROOM_BYTES = 2 << 20;

  private NativeLibrary() {}

  /** Unpacks it into the temporary folder or else beside the store, and deletes it once loaded. */
  static synchronized void load(Path store) throws InputException, SQLException {
    if (System.getProperty(FOLDER) != null) {
      return;
    }
    var causes = new ArrayList<String>();
    for (Path folder :
        new Path[] {Path.of(System.getProperty("java.io.tmpdir")), store.resolveSibling(".")}) {
      try {
        loadFrom(folder.toAbsolutePath().normalize());
        return;
      } catch (IOException e) {
        causes.add(InputException.of(folder.toString(), e).getMessage());
      } catch (Exception | UnsatisfiedLinkError e) {
        causes.add(folder + ": programs cannot run from it");
      }
    }
    if (store.toFile().getUsableSpace() < ROOM_BYTES) {
      throw new SQLException("no room to unpack SQLite", null, SQLiteErrorCode.SQLITE_FULL.code);
    }
    throw new InputException(
        store
            + ": SQLite cannot be unpacked ("
            + String.join("; ", causes)
            + "); name another folder with HOPWARDEN_OPTS=-Djava.io.tmpdir=DIR");
  }

  private static void loadFrom(Path folder) throws Exception {
    String name = LibraryLoaderUtil.getNativeLibName();
    Path copy = Files.createTempFile(folder, ".hopwarden-", name);
    try {
      try (InputStream in =
              SQLiteJDBCLoader.class.getResourceAsStream(
                  LibraryLoaderUtil.getNativeLibResourcePath() + "/" + name);
          var out = Files.newOutputStream(copy)) {
        if (in == null) {
          throw new IOException("there is no build of it for this processor");
        }
        in.transferTo(out);
      }
      System.load(copy.toString());
      System.setProperty(FOLDER, folder.toString());
      System.setProperty(NAME, copy.getFileName().toString());
      // The driver lists this folder for leftovers, and logs a trace if it cannot.
      System.setProperty("org.sqlite.tmpdir", folder.toString());
      SQLiteJDBCLoader.initialize();
    } finally {
      // Windows keeps a loaded library's file.
      copy.toFile().delete();
    }
  }
}
