package io.hopwarden.cli;

import io.hopwarden.input.Feed;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Parameters;

/** Where {@code watch} gets its frames. */
final class FeedOptions {
  @Parameters(
      paramLabel = "PATH",
      description = "Named pipes, - for standard input, or files and folders to replay.")
  List<Path> paths = new ArrayList<>();

  Feed feed() {
    return new Feed(paths);
  }

  /** The interfaces of this machine that are watched. */
  List<String> interfaces() {
    return List.of();
  }
}
