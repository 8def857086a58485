package io.hopwarden.compare;

import io.hopwarden.capture.InputException;
import io.hopwarden.scenario.Scenario;
import io.hopwarden.scenario.Scenarios;
import io.hopwarden.truth.Truth;
import java.nio.file.Path;
import java.util.List;

/** One run whose attackers are known. */
public sealed interface Case {
  /** What reports call it. */
  String name();

  /** The settings in which it differs from the other cases of a sweep, in order. */
  default List<Setting> swept() {
    return List.of();
  }

  /** Cases with different draws are independent of each other. */
  default String draw() {
    return name();
  }

  /** A scenario's key and its value, as typed. */
  record Setting(String key, String value) {
    @Override
    public String toString() {
      return key + "=" + value;
    }
  }

  /** Captures in a file or folder. A truth that lists no honest node leaves them to be counted. */
  record Captured(String name, Path path, Truth truth) implements Case {}

  /** A tar file that holds captures and their truth. */
  record Archived(String name, Path path) implements Case {}

  /**
   * A run to simulate.
   *
   * @param source what messages call the scenario
   * @param overrides each {@code KEY=VALUE}, the swept ones included
   */
  record Simulated(
      String source, String toml, List<String> overrides, List<Setting> swept, long seed)
      implements Case {
    @Override
    public String name() {
      return source
          + (overrides.isEmpty() ? "" : " " + String.join(" ", overrides))
          + " seed="
          + seed;
    }

    /** Runs with one seed may share their layout and traffic, whatever else differs. */
    @Override
    public String draw() {
      return "seed " + seed;
    }

    Scenario scenario() throws InputException {
      return Scenarios.parse(toml, source, overrides).withSeed(seed);
    }
  }
}
