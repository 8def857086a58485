package io.hopwarden.features;

import io.hopwarden.protocol.TransmissionSink;
import io.hopwarden.scenario.Scenarios;
import io.hopwarden.sim.Simulation;
import io.hopwarden.truth.Truth;
import java.io.IOException;
import java.util.List;

/** Five nodes in a line. The first sends 10 packets a second to the last, from about 5 s on. */
public final class Line {
  private static final String TOML =
      """
      duration_s = 60
      [field]
      nodes = 5
      columns = 5
      [traffic]
      pairs = [[0, 4]]
      rate_pps = 10
      start_s = 2
      """;

  private Line() {}

  public static Truth run(TransmissionSink sink, String... settings) throws IOException {
    var simulation = new Simulation(Scenarios.parse(TOML, "line", List.of(settings)));
    simulation.feed(sink);
    return simulation.run().truth();
  }

  /** The middle node attacks from 20 s on. */
  public static String attacker(String kind, String more) {
    return "attacker=[{kind=\"" + kind + "\",node=2,start_s=20" + more + "}]";
  }
}
