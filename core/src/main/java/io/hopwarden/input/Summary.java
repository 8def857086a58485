package io.hopwarden.input;

import io.hopwarden.protocol.Skip;
import java.util.List;
import java.util.Map;

/**
 * What was read in one run.
 *
 * @param startNanos the time of the first frame, on the first input's clock; 0 if there was none
 * @param endNanos the time of the last
 * @param skipped how many frames or packets were not decoded, by reason
 * @param notes what a user should know about the input, one line each
 */
public record Summary(
    List<Reading> readings,
    long startNanos,
    long endNanos,
    Map<Skip, Long> skipped,
    List<String> notes) {
  /** The names that the frames bear. */
  public List<String> files() {
    return readings.stream().map(Reading::file).toList();
  }

  /** Whether it was text, and its frames therefore lines. */
  public boolean text() {
    return readings.stream().anyMatch(file -> file.frames() > 0 && file.links().isEmpty());
  }

  /** How many frames or lines the files held, duplicates included. */
  public long frames() {
    return readings.stream().mapToLong(Reading::frames).sum();
  }
}
