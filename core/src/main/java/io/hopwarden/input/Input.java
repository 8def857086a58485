package io.hopwarden.input;

import java.nio.file.Path;

/**
 * One file or stream of a run.
 *
 * @param name what frames and messages call it
 * @param stream whether it can be read only once, like a pipe
 * @param inFolder whether it was found in a folder, where files that are no captures may lie
 */
record Input(String name, Path path, boolean stream, boolean inFolder) {
  static final Path STANDARD_INPUT = Path.of("-");
}
