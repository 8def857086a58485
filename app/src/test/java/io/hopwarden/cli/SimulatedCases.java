package io.hopwarden.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.hopwarden.scenario.Scenarios;
import io.hopwarden.sim.Simulation;
import io.hopwarden.truth.Truth;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Small labelled cases, and the running of {@code compare} on them. */
final class SimulatedCases {
  /** Nine nodes, one of which is a blackhole from the 15th second on. */
  static final String SCENARIO =
      """
      duration_s = 40
      [field]
      nodes = 9
      [traffic]
      flows = 3
      min_hops = 2
      [[attacker]]
      kind = "blackhole"
      start_s = 15
      """;

  private SimulatedCases() {}

  static Truth write(Path folder, String... overrides) throws IOException {
    var simulation = new Simulation(Scenarios.parse(SCENARIO, "small", List.of(overrides)));
    simulation.writeCaptures(Files.createDirectories(folder.resolve("captures")));
    Truth truth = simulation.run().truth();
    Files.writeString(folder.resolve(Truth.FILE_NAME), truth.toJson());
    return truth;
  }

  /** Prints JSON, and keeps its checkpoints in the given folder. */
  static Outcome compare(Path checkpoints, Object... arguments) {
    var all =
        new ArrayList<Object>(List.of("compare", "--format=json", "--checkpoints", checkpoints));
    all.addAll(List.of(arguments));
    return Outcome.of(all.toArray());
  }

  static JsonNode table(Outcome outcome, String name) {
    assertThat(outcome.out()).as(outcome.err()).isNotEmpty();
    return new JsonMapper().readTree(outcome.out()).required("tables").required(name);
  }

  /** A method's row of the summary, as "found/attackers accused/honest". */
  static String counts(Outcome outcome, int method) {
    JsonNode row = table(outcome, "summary").get(method);
    return row.get("found")
        + "/"
        + row.get("found_of")
        + " "
        + row.get("accused")
        + "/"
        + row.get("accused_of");
  }

  static String withoutCost(Outcome outcome) {
    assertThat(outcome.out()).as(outcome.err()).isNotEmpty();
    return outcome.out().replaceAll("\"(cost_ms|time_per_case_ms)\":[0-9.]+", "");
  }
}
