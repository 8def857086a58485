package io.hopwarden.features;

import io.hopwarden.truth.Truth;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * The input of one run.
 *
 * @param name its value in the column {@code run}
 * @param paths its vantage points
 * @param truthSource what a message calls the truth
 */
public record Capture(String name, List<Path> paths, Optional<Truth> truth, String truthSource) {
  static Capture unlabelled(List<Path> paths) {
    return new Capture(paths.get(0).toString(), paths, Optional.empty(), "");
  }

  Capture labelled(Truth labels, Path source) {
    return new Capture(name, paths, Optional.of(labels), source.toString());
  }
}
