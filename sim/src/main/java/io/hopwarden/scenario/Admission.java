package io.hopwarden.scenario;

import java.util.List;

/**
 * Whether nodes accept only neighbours that prove that they hold the network's key.
 *
 * @param attackersHaveKey true for compromised members, false for intruders
 * @param keyless other nodes that lack it
 */
public record Admission(boolean enabled, boolean attackersHaveKey, List<Integer> keyless) {
  static Admission read(Section admission, Bounds bounds) {
    return new Admission(
        admission.flag("enabled", !admission.isEmpty()),
        admission.flag("attackers_have_key", true),
        bounds.nodes(admission, "keyless"));
  }
}
