package io.hopwarden.report;

import io.hopwarden.Report;
import java.util.Optional;

/**
 * One result among those that a command reports.
 *
 * @param path what was judged, where each path is a run of its own; else this is the only run
 */
public record Run(Optional<String> path, Report report) {
  /** What to put before a line so that it says which run it is about. */
  public String prefix() {
    return path.map(name -> name + ": ").orElse("");
  }

  /** Puts a run's prefix before a note, unless the note already begins by naming the same file. */
  public static String about(String prefix, String note) {
    return note.startsWith(prefix) ? note : prefix + note;
  }
}
