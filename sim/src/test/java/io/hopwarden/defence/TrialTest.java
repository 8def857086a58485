package io.hopwarden.defence;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import io.hopwarden.detect.Analysis;
import io.hopwarden.detect.Detector;
import io.hopwarden.detect.Ledger;
import io.hopwarden.detect.NodeReport;
import io.hopwarden.detect.Settings;
import io.hopwarden.detect.Verdict;
import io.hopwarden.protocol.Control;
import io.hopwarden.protocol.Transmission;
import io.hopwarden.scenario.Scenario;
import io.hopwarden.scenario.Scenarios;
import io.hopwarden.sim.Simulation;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TrialTest {
  private static final int ATTACKER = 14;
  private static final Detector.Method EVIDENCE =
      listener -> new Analysis(Settings.DEFAULT, listener);

  private static Trial defended(String... overrides) throws IOException {
    return run(Optional.of(EVIDENCE), overrides);
  }

  private static Trial run(Optional<Detector.Method> method, String... overrides)
      throws IOException {
    Scenario scenario = Scenarios.load("blackhole", List.of(overrides));
    return Trial.run(scenario, new Simulation(scenario), method, share -> {})
        .withRecovery(share -> {});
  }

  private static Trial undefended(String... overrides) throws IOException {
    return run(Optional.empty(), overrides);
  }

  private static double delivery(Trial trial) {
    return trial.measurement().overall().data().ratio();
  }

  @ParameterizedTest
  @ValueSource(strings = {"central", "local"})
  void isolatingTheBlackholeBringsDeliveryBack(String mode) throws IOException {
    Trial trial = defended("defence.mode=" + mode);

    assertThat(trial.isolations()).extracting(Isolation::node).containsExactly(ATTACKER);
    assertThat(trial.isolations().get(0).accuser().isPresent()).isEqualTo(mode.equals("local"));
    assertThat(trial.recovery().orElseThrow().share()).isGreaterThan(0.95);
    assertThat(delivery(undefended())).isLessThan(delivery(trial) - 0.2);
    assertThat(trial.measurement().overall().control().get(Control.DEFENCE)).isGreaterThan(29);
  }

  @Test
  void neighboursConvictABlackholeThoughTheyNeverHearTheDestinations() throws IOException {
    Trial trial =
        defended(
            "defence.mode=local", "traffic.pairs=[[12, 17], [2, 29], [25, 5]]", "duration_s=70");

    assertThat(trial.isolations()).extracting(Isolation::node).containsExactly(ATTACKER);
  }

  @Test
  void withoutAnAlarmTheDefenceChangesNothing() throws IOException {
    Trial trial = defended("attacker.enabled=false", "duration_s=40");

    assertThat(trial.isolations()).isEmpty();
    assertThat(trial.measurement())
        .isEqualTo(undefended("attacker=[]", "duration_s=40").measurement());
  }

  @ParameterizedTest
  @ValueSource(strings = {"central", "local"})
  void aNodeThatResumesIsBlockedAgainForLonger(String mode) throws IOException {
    List<Isolation> isolations =
        defended("defence.isolation_s=10", "defence.mode=" + mode).isolations();

    assertThat(isolations)
        .hasSizeGreaterThan(1)
        .allMatch(isolation -> isolation.node() == ATTACKER);
    for (int i = 0; i < isolations.size(); i++) {
      assertThat(isolations.get(i).endSeconds() - isolations.get(i).startSeconds())
          .isCloseTo(10 << i, within(0.01));
    }
  }

  @Test
  void aNodeThatHasStoppedIsNotBlockedAgain() throws IOException {
    String greyhole = "attacker={kind='greyhole', share=0.7, on_s=40, off_s=%d}";
    Trial stopped = defended(greyhole.formatted(1000), "defence.isolation_s=40");
    Trial persistent = defended(greyhole.formatted(0), "defence.isolation_s=40", "duration_s=200");

    assertThat(stopped.isolations()).hasSize(1);
    assertThat(persistent.isolations()).hasSizeGreaterThan(1);
  }

  @Test
  void neighboursThatDiscardAnIsolatedNodesFloodAreNotAccused() throws IOException {
    Scenario scenario =
        Scenarios.load(
            "blackhole", List.of("attacker.kind=data-flood", "attacker.victim=0", "duration_s=40"));
    var simulation = new Simulation(scenario);
    var bystander = new Analysis(Settings.DEFAULT);
    simulation.feed(bystander);

    Trial trial = Trial.run(scenario, simulation, Optional.of(EVIDENCE), share -> {});

    assertThat(bystander.nodes())
        .filteredOn(node -> node.verdict() == Verdict.MALICIOUS)
        .extracting(NodeReport::id)
        .containsExactly(trial.truth().nodes().get(ATTACKER).mac());
    assertThat(trial.isolations()).extracting(Isolation::node).containsExactly(ATTACKER);
  }

  @Test
  void anIsolatedAttackersOwnFlowIsNoFailureToRecover() throws IOException {
    Trial trial =
        defended("attacker.kind=hello-flood", "traffic.pairs=[[14, 0], [2, 5]]", "duration_s=45");

    assertThat(delivery(trial)).isLessThan(0.85);
    assertThat(trial.recovery().orElseThrow().share()).isGreaterThan(0.95);
    assertThat(trial.recovery().orElseThrow().recoverySeconds()).isLessThan(5);
  }

  @ParameterizedTest
  @ValueSource(strings = {"central", "local"})
  void anAttackerTakesPartInTheDefenceUntilItStarts(String mode) throws IOException {
    Trial alone = defended("defence.mode=" + mode, "duration_s=50");
    Trial withSleeper =
        defended(
            "defence.mode=" + mode,
            "duration_s=50",
            "attacker.2.kind=greyhole",
            "attacker.2.node=13",
            "attacker.2.start_s=49");

    assertThat(withSleeper.isolations()).isNotEmpty().isEqualTo(alone.isolations());
    assertThat(withSleeper.measurement().overTime().subList(0, 45))
        .isEqualTo(alone.measurement().overTime().subList(0, 45));
  }

  @Test
  void admissionKeepsOutAnIntruderButNotACompromisedMember() throws IOException {
    Trial intruder = undefended("admission.attackers_have_key=false", "duration_s=60");
    Trial member = undefended("admission.enabled=true", "duration_s=60");

    Admissions admissions = intruder.admissions().orElseThrow();
    assertThat(admissions.admitted()).isEqualTo(29);
    assertThat(admissions.keylessAdmitted()).isEmpty();
    assertThat(admissions.refusals()).isGreaterThan(10);
    assertThat(delivery(intruder)).isGreaterThan(0.9).isGreaterThan(delivery(member) + 0.1);
  }

  /** Accuses nobody, and trusts the listed nodes. */
  private record Distrust(List<String> trusted) implements Detector {
    @Override
    public Map<String, List<String>> lists() {
      return Map.of("trusted", trusted);
    }

    @Override
    public List<NodeReport> nodes() {
      return List.of();
    }

    @Override
    public Ledger ledger() {
      return EVIDENCE.start(node -> {}).ledger();
    }

    @Override
    public List<String> notes() {
      return List.of();
    }

    @Override
    public void accept(Transmission heard) {}

    @Override
    public void advanceTo(long timeNanos) {}

    @Override
    public void interrupt() {}
  }

  private static long actsOfADistrustedGreyhole(String... overrides) throws IOException {
    var all = new ArrayList<>(List.of("attacker={kind='greyhole', start_s=45}"));
    all.addAll(List.of(overrides));
    Scenario scenario = Scenarios.load("blackhole", all);
    var simulation = new Simulation(scenario);
    int relay = simulation.attackers().get(0);
    List<String> others =
        simulation.nodes().stream()
            .filter(node -> node.index() != relay)
            .map(node -> node.mac().toString())
            .toList();
    Trial trial =
        Trial.run(scenario, simulation, Optional.of(listener -> new Distrust(others)), share -> {});
    return trial.truth().nodes().get(relay).acts();
  }

  @ParameterizedTest
  @ValueSource(strings = {"central", "local"})
  void aNodeThatIsNotTrustedRelaysLess(String mode) throws IOException {
    assertThat(actsOfADistrustedGreyhole("defence.mode=" + mode))
        .isLessThan(actsOfADistrustedGreyhole("defence.prefer_trusted=false") * 4 / 5);
  }

  @Test
  void aCentralDefenceNeedsAVantage() {
    assertThatThrownBy(() -> defended("capture.vantage=none"))
        .hasMessageStartingWith("--set capture.vantage=none: a central defence");
  }
}
