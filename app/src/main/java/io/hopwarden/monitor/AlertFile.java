package io.hopwarden.monitor;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE;

import io.hopwarden.capture.InputException;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;

/** A file of EVE lines. It is opened for each line, so rotating it takes no signal. */
public final class AlertFile implements AlertLog.Outlet {
  private final Path path;

  private AlertFile(Path path) {
    this.path = path;
  }

  /** Checks the place before any work is done, and creates the file if there is none. */
  public static AlertFile at(Path path) throws InputException {
    if (Files.exists(path) && !Files.isRegularFile(path)) {
      throw new InputException(path + ": is not a regular file; for a pipe, use standard output");
    }
    var file = new AlertFile(path);
    try {
      // Where the option's value was forgotten, the first capture would be taken for it.
      if (file.holdsOtherData()) {
        throw new InputException(path + ": holds something other than EVE lines");
      }
      Files.writeString(path, "", CREATE, APPEND);
    } catch (IOException e) {
      throw InputException.of(path.toString(), e);
    }
    return file;
  }

  private boolean holdsOtherData() throws IOException {
    if (!Files.exists(path)) {
      return false;
    }
    try (var in = Files.newInputStream(path)) {
      String start = new String(in.readNBytes(Eve.START.length()), UTF_8);
      return !Eve.START.startsWith(start);
    }
  }

  @Override
  public boolean write(String line) throws InputException {
    try {
      Files.writeString(path, endsMidLine() ? "\n" + line : line, CREATE, APPEND);
      return true;
    } catch (IOException e) {
      throw InputException.of(path.toString(), e);
    }
  }

  /** A full disk or a crash can cut a line short, and the next must not be lost with it. */
  private boolean endsMidLine() throws IOException {
    if (path.toFile().length() == 0) {
      return false;
    }
    try (var file = new RandomAccessFile(path.toFile(), "r")) {
      file.seek(Math.max(0, file.length() - 1));
      int last = file.read();
      return last >= 0 && last != '\n';
    }
  }
}
