package io.hopwarden;

import io.hopwarden.detect.Settings;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** The library's entry point. */
public final class Hopwarden {
  private Hopwarden() {}

  /** Judges the nodes in one run's captures: files, folders, or {@code -} for standard input. */
  public static Report detect(List<Path> inputs, Settings settings) throws IOException {
    throw new UnsupportedOperationException("the analysis is not connected yet");
  }
}
