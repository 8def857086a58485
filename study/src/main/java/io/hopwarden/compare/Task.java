package io.hopwarden.compare;

import io.hopwarden.method.MethodSettings;
import java.util.List;

/**
 * One case and the methods to try on it: the unit of work, as plain data. An {@link Examiner} runs
 * it.
 *
 * @param defend whether a simulated case is run again with each of hopwarden's methods defending it
 */
public record Task(Case subject, List<Entrant> entrants, MethodSettings settings, boolean defend) {
  /**
   * What came of a task.
   *
   * @param scores one for each entrant, in order
   * @param services how the network fared under each defence, if any was tried
   * @param notes what a user should know about the captures, one line each
   */
  public record Result(List<Score> scores, List<Service> services, List<String> notes) {}
}
