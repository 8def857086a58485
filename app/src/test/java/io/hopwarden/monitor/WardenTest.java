package io.hopwarden.monitor;

import static io.hopwarden.detect.Verdict.MALICIOUS;
import static io.hopwarden.detect.Verdict.NORMAL;
import static io.hopwarden.detect.Verdict.SUSPECT;
import static io.hopwarden.monitor.Decision.Kind.CONFIRMED;
import static io.hopwarden.monitor.Decision.Kind.DISMISSED;
import static io.hopwarden.protocol.Time.SECOND;
import static org.assertj.core.api.Assertions.assertThat;

import io.hopwarden.detect.NodeReport;
import io.hopwarden.detect.Verdict;
import io.hopwarden.method.MethodSettings;
import io.hopwarden.method.Methods;
import io.hopwarden.protocol.Time;
import io.hopwarden.scenario.Scenarios;
import io.hopwarden.sim.Simulation;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WardenTest {
  private static final String RELAY = "00:00:00:00:00:02";
  private static final int RECOVERY_SECONDS = 30;

  /** Node 1 is the only way from 0 to 2, and drops all from the 20th second on. */
  private static final String SCENARIO =
      """
      duration_s = 100
      [field]
      nodes = 9
      spacing_m = 200
      scatter_m = 0
      [traffic]
      pairs = [[0, 2], [3, 5], [6, 8]]
      [[attacker]]
      kind = "greyhole"
      node = 1
      start_s = 20
      share = 1
      """;

  /** A simulated network under watch. */
  private static final class Run implements Part {
    final List<Alert> alerts = new ArrayList<>();
    final List<Alert> upheld = new ArrayList<>();
    final List<Alert> dismissed = new ArrayList<>();
    final Simulation simulation;
    final Warden warden;

    Run(String method, Past past, String... overrides) throws IOException {
      simulation = new Simulation(Scenarios.parse(SCENARIO, "relay", List.of(overrides)));
      warden =
          new Warden(
              Methods.named(method, MethodSettings.DEFAULT),
              RECOVERY_SECONDS * SECOND,
              past,
              List.of(this),
              alerts::add);
      simulation.feed(warden);
    }

    Run(String... overrides) throws IOException {
      this(Methods.DEFAULT, Past.NONE, overrides);
    }

    Run at(int second, Consumer<Run> action) {
      simulation.at(second * SECOND, () -> action.accept(this));
      return this;
    }

    Run play() throws IOException {
      simulation.run();
      return this;
    }

    Alert latest() {
      return onRelay().reduce((earlier, later) -> later).orElseThrow();
    }

    void decide(Decision.Kind kind) {
      warden.decide(new Decision(latest().id(), kind));
    }

    Stream<Alert> onRelay() {
      return alerts.stream().filter(alert -> alert.node().id().equals(RELAY));
    }

    List<Double> seconds(Verdict verdict) {
      return onRelay()
          .filter(alert -> alert.node().verdict() == verdict)
          .map(alert -> Time.seconds(alert.timeNanos()))
          .toList();
    }

    NodeReport relay() {
      return warden.nodes().stream().filter(n -> n.id().equals(RELAY)).findFirst().orElseThrow();
    }

    double trust() {
      return warden.trust().getOrDefault(RELAY, 1.0);
    }

    @Override
    public void upheld(Alert alert) {
      upheld.add(alert);
    }

    @Override
    public void dismissed(Alert alert) {
      dismissed.add(alert);
    }
  }

  private static String[] spells(int on, int off, int seconds) {
    return new String[] {"attacker.on_s=" + on, "attacker.off_s=" + off, "duration_s=" + seconds};
  }

  @Test
  void aSteadyAttackerGetsOneAlertForEachVerdict() throws IOException {
    Run run = new Run("duration_s=200").play();

    assertThat(run.alerts).extracting(a -> a.node().verdict()).containsExactly(SUSPECT, MALICIOUS);
    assertThat(run.alerts).extracting(Alert::before).containsExactly(NORMAL, SUSPECT);
    assertThat(run.trust()).isZero();
  }

  @ParameterizedTest
  @ValueSource(strings = {"evidence", "watchdog", "pder", "multilevel", "ga-svm", "mlp"})
  void aNodeRecoversOnceItIsSeenToBehaveAndIsAccusedAgainIfItResumes(String method)
      throws IOException {
    var trust = new ArrayList<Double>();
    Run run =
        new Run(method, Past.NONE, spells(60, 120, 255))
            .at(75, now -> trust.add(now.trust()))
            .at(195, now -> trust.add(now.trust()))
            .play();

    assertThat(run.seconds(NORMAL)).hasSize(1);
    assertThat(run.seconds(NORMAL).get(0)).isBetween(80.0 + RECOVERY_SECONDS, 140.0);
    assertThat(run.seconds(MALICIOUS)).hasSize(2);
    assertThat(run.seconds(MALICIOUS).get(1) - 200).isBetween(0.0, run.seconds(MALICIOUS).get(0));
    assertThat(trust.get(0)).isLessThan(0.1);
    assertThat(trust.get(1)).isGreaterThan(0.9);
  }

  @Test
  void anAttackerThatPausesToRecoverMustPauseTwiceAsLongEachTime() throws IOException {
    Run run = new Run(spells(20, 80, 600)).play();

    assertThat(run.seconds(NORMAL)).as("after 30 and 60 s, but never 120").hasSize(2);
    assertThat(run.seconds(MALICIOUS)).hasSize(3);
    assertThat(run.relay().verdict()).isEqualTo(MALICIOUS);
  }

  @Test
  void timeSpentIsolatedEarnsNoRecovery() throws IOException {
    Run run =
        new Run(spells(20, 1000, 300))
            .at(40, now -> now.warden.isolate(now.latest().node(), true))
            .at(200, now -> now.warden.isolate(now.latest().node(), false))
            .at(210, now -> assertThat(now.relay().verdict()).isEqualTo(MALICIOUS))
            .at(210, now -> assertThat(now.trust()).isLessThan(0.5))
            .play();

    assertThat(run.seconds(NORMAL)).hasSize(1).allMatch(second -> second > 200 + RECOVERY_SECONDS);
    assertThat(run.relay().verdict()).isEqualTo(NORMAL);
  }

  @Test
  void aReleasedNodeThatResumesIsAccusedAgain() throws IOException {
    Run run =
        new Run()
            .at(40, now -> now.warden.isolate(now.latest().node(), true))
            .at(60, now -> now.warden.isolate(now.latest().node(), false))
            .play();

    assertThat(run.alerts).extracting(Alert::before).containsExactly(NORMAL, SUSPECT, MALICIOUS);
    assertThat(run.seconds(MALICIOUS).get(1)).isBetween(60.0, 90.0);
  }

  @Test
  void aDismissedAlertReturnsOnlyOnNewEvidence() throws IOException {
    Run run =
        new Run(spells(20, 40, 100))
            .at(35, now -> now.decide(CONFIRMED))
            .at(45, now -> now.decide(DISMISSED))
            .at(75, now -> assertThat(now.warden.open()).isEmpty())
            .at(75, now -> assertThat(now.relay().verdict()).isEqualTo(NORMAL))
            .play();

    assertThat(run.dismissed).containsExactly(run.alerts.get(1));
    assertThat(run.seconds(NORMAL)).isEmpty();
    assertThat(run.seconds(MALICIOUS)).hasSize(2);
    assertThat(run.latest().node().evidence())
        .allMatch(finding -> finding.sinceNanos() >= 80 * SECOND);
  }

  @Test
  void dismissingASuspicionLeavesTheLaterAccusation() throws IOException {
    Run run = new Run().play();
    run.warden.decide(new Decision(run.alerts.get(0).id(), DISMISSED));

    assertThat(run.warden.open()).containsExactly(run.latest());
  }

  @Test
  void aReplayRepeatsNoDismissedAlertButWhatFollowsTheDismissalRaisesOne() throws IOException {
    Run first = new Run("duration_s=50").play();
    var ruling = new Past.Ruling(DISMISSED, 50 * SECOND);
    var past = new Past(first.alerts, Map.of(first.latest().id(), ruling));

    Run again = new Run(Methods.DEFAULT, past, "duration_s=50").play();
    Run longer = new Run(Methods.DEFAULT, past).play();
    Run other = new Run(Methods.DEFAULT, past, "seed=2").play();

    assertThat(again.alerts).isEmpty();
    assertThat(again.relay().verdict()).isEqualTo(NORMAL);
    assertThat(longer.seconds(MALICIOUS)).hasSize(1).allMatch(s -> s > 50 && s < 80);
    assertThat(other.seconds(MALICIOUS)).hasSize(1).allMatch(s -> s < 50);
  }

  @Test
  void anOpenAlertOutlastsARestartUntilTheNodeBehaves() throws IOException {
    Run first = new Run("duration_s=40").play();
    var past = new Past(first.alerts, Map.of());

    Run guilty = new Run(Methods.DEFAULT, past).play();
    Run reformed =
        new Run(Methods.DEFAULT, past, "attacker.start_s=99")
            .at(25, now -> assertThat(now.relay().verdict()).isEqualTo(MALICIOUS))
            .play();

    assertThat(guilty.alerts).isEmpty();
    assertThat(guilty.upheld).containsExactly(first.latest());
    assertThat(reformed.seconds(NORMAL)).hasSize(1);
  }
}
