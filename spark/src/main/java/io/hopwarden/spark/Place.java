package io.hopwarden.spark;

import io.hopwarden.capture.InputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * A path on its way to a worker, whose current folder is another.
 *
 * @param exists whether the sender sees it. If so, a worker that does not is at fault, not the file
 */
record Place(String absolute, boolean exists) implements StandIn {
  /** The dots mark where the typed path begins, so that it can be found again in any message. */
  private static final Path HERE = Path.of("./.").toAbsolutePath();

  static Place of(Path path) throws InputException {
    boolean exists = Files.exists(path);
    if (path.toString().equals("-")
        || path.startsWith("/dev/stdin")
        || path.startsWith("/dev/fd")
        || (exists && !Files.isRegularFile(path) && !Files.isDirectory(path))) {
      throw new InputException(
          path + ": Spark's workers cannot read standard input or a pipe; save it to a file");
    }
    return new Place(HERE.resolve(path).toString(), exists);
  }

  static String asTyped(String text) {
    return text.replace(HERE + "/", "");
  }

  @Override
  public Path original() throws IOException {
    Path path = Path.of(absolute);
    if (exists && !Files.exists(path)) {
      throw new InputException(
          path.normalize()
              + ": a Spark worker cannot see this; every worker needs it under the same path, on"
              + " a shared file system");
    }
    return path;
  }
}
