package io.hopwarden.monitor;

import java.util.List;
import java.util.Map;

/**
 * What earlier runs left.
 *
 * @param alerts in the order in which they were raised, with their evidence frames: the recent
 *     ones, and all that are open or dismissed
 * @param decisions the latest on each alert, by its id
 */
public record Past(List<Alert> alerts, Map<String, Ruling> decisions) {
  public static final Past NONE = new Past(List.of(), Map.of());

  /**
   * A decision, and the latest capture time that had been seen when it was taken. A dismissal
   * covers the evidence up to that time.
   */
  public record Ruling(Decision.Kind kind, long untilNanos) {}
}
