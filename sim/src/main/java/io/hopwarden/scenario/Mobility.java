package io.hopwarden.scenario;

import java.util.List;

/**
 * Random waypoint movement, in metres a second.
 *
 * @param maxSpeed 0 for a static network
 * @param fixed the nodes that stay where they are
 */
public record Mobility(double maxSpeed, double minSpeed, double pauseSeconds, List<Integer> fixed) {
  static Mobility read(Section mobility, Bounds bounds) {
    double max = mobility.number("max_speed_mps", 0, 0, 300);
    double min = mobility.number("min_speed_mps", max > 0 ? Math.min(1, max) : 1, 0, 300);
    if (max > 0 && min > max) {
      mobility.refuse("min_speed_mps", min, "at most max_speed_mps");
    }
    if (min > 0 && mobility.has("min_speed_mps") && !mobility.has("max_speed_mps")) {
      mobility.refuse("min_speed_mps", "moves no node without max_speed_mps; give that too");
    }
    return new Mobility(
        max,
        Math.min(min, max),
        mobility.number("pause_s", 2, 0, 1e6),
        bounds.nodes(mobility, "fixed"));
  }
}
