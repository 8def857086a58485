package io.hopwarden.trial;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import io.hopwarden.Hopwarden;
import io.hopwarden.defence.Trial;
import io.hopwarden.measure.Figures;
import io.hopwarden.measure.Measurement;
import io.hopwarden.measure.Meter;
import io.hopwarden.measure.Power;
import io.hopwarden.measure.Statistics;
import io.hopwarden.protocol.Time;
import io.hopwarden.scenario.Scenario;
import io.hopwarden.scenario.Scenarios;
import io.hopwarden.sim.Simulation;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** {@code stats} on each node's capture, against the simulator's own count. */
class FiguresAgreeTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "[[oddity]]\nkind = 'dying'\nnode = 7\nat_s = 15",
        "[admission]\nkeyless = [3]",
        "[mobility]\nmax_speed_mps = 20",
        "[radio]\nstandard = 'g'\nnakagami_m = 3",
        "[traffic]\nrate_pps = 30\npayload_bytes = 1000",
        "[[attacker]]\nkind = 'modification'\nshare = 0.5\n[[attacker]]\nkind = 'misrouting'",
        "[[attacker]]\nkind = 'wormhole'\n[[attacker]]\nkind = 'blackhole'"
      })
  void forThePacketsThatReachedTheAir(String conditions, @TempDir Path folder) throws IOException {
    String toml = "duration_s = 40\n[field]\nnodes = 20\nspacing_m = 170\n" + conditions;
    Scenario scenario = Scenarios.parse(toml, "test", List.of());
    var simulation = new Simulation(scenario);
    simulation.writeCaptures(folder);
    Measurement simulated =
        Trial.run(scenario, simulation, Optional.empty(), share -> {}).measurement();

    Statistics captured = Hopwarden.measure(List.of(folder), Meter.WHOLE_RUN, Power.WIFI);

    assertThat(captured.unknown()).isEmpty();
    Figures ours = captured.heard().overall();
    Figures theirs = simulated.overall();
    assertThat(ours.data().sent()).isEqualTo(theirs.data().aired());
    assertThat(ours.data().delivered()).isPositive().isEqualTo(theirs.data().delivered());
    assertThat(ours.data().payloadBytes()).isEqualTo(theirs.data().payloadBytes());
    assertThat(ours.data().hops()).isEqualTo(theirs.data().hops());
    assertThat(ours.data().meanDelaySeconds())
        .isCloseTo(theirs.data().meanAirDelaySeconds(), withinPercentage(1));
    assertThat(ours.control()).isEqualTo(theirs.control());
    assertThat(ours.trafficJoules()).isCloseTo(theirs.trafficJoules(), withinPercentage(1));
    assertThat(watts(ours)).isCloseTo(watts(theirs), withinPercentage(1));
    assertThat(captured.heard().lifetimeNanos().orElse(0))
        .isCloseTo(simulated.lifetimeNanos().orElse(0), within(2 * Time.SECOND));
  }

  /** A capture lasts from its first frame to its last, which is less than the run. */
  private static double watts(Figures figures) {
    return figures.energyJoules() / Time.seconds(figures.endNanos() - figures.startNanos());
  }
}
