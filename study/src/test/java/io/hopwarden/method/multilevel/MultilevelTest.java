package io.hopwarden.method.multilevel;

import static io.hopwarden.method.multilevel.MultilevelSettings.DEFAULT;
import static org.assertj.core.api.Assertions.assertThat;

import io.hopwarden.compare.Panel;
import io.hopwarden.compare.Score;
import io.hopwarden.detect.Attack;
import io.hopwarden.detect.NodeReport;
import io.hopwarden.detect.Readings;
import io.hopwarden.detect.Settings;
import io.hopwarden.detect.Verdict;
import io.hopwarden.features.Windowing;
import io.hopwarden.method.multilevel.MultilevelSettings.Scope;
import io.hopwarden.protocol.Address;
import io.hopwarden.scenario.Scenario;
import io.hopwarden.scenario.Scenarios;
import io.hopwarden.sim.Simulation;
import io.hopwarden.truth.Truth;
import java.io.IOException;
import java.util.List;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MultilevelTest {
  private static final int NODES = 25;

  private static final String FIELD =
      """
      duration_s = 60
      field = {nodes = 25, spacing_m = 190, scatter_m = 10}
      radio = {standard = "g"}
      traffic = {sink = 0, rate_pps = 2}
      readings = {mean = 20, noise = 0.2}
      """;

  private static final MultilevelSettings BARE =
      DEFAULT.with(2, Scope.NETWORK).off(Stage.FILTER, Stage.FEEDBACK);

  private record Run(Truth truth, List<Panel.Opinion> opinions) {
    Score score(int variant) {
      return opinions.get(variant).score(truth);
    }

    List<String> list(int variant, String name) {
      return opinions.get(variant).lists().getOrDefault(name, List.of());
    }
  }

  private static Run run(String attackers, MultilevelSettings... variants) throws IOException {
    Scenario scenario = Scenarios.parse(FIELD, "field", List.of("attacker=[" + attackers + "]"));
    Readings readings = Readings.parse(scenario.readingLayout().orElseThrow());
    var windowing = new Windowing(5, Settings.DEFAULT.withReadings(readings));
    var panel = new Panel(Stream.of(variants).map(v -> Multilevel.method(windowing, v)).toList());
    var simulation = new Simulation(scenario);
    simulation.feed(panel);
    return new Run(simulation.run().truth(), panel.opinions());
  }

  @ParameterizedTest
  @ValueSource(strings = {"injection", "sinkhole", "greyhole", "hello-flood", "data-flood"})
  void findsEachAttackUnderEitherThreshold(String kind) throws IOException {
    Run run =
        run(
            "{kind='" + kind + "'}",
            DEFAULT.with(DEFAULT.alpha(), Scope.NETWORK),
            DEFAULT.with(DEFAULT.alpha(), Scope.NEIGHBOURHOOD));

    String attacker = run.truth.attackers().get(0).mac();
    for (int variant : List.of(0, 1)) {
      assertThat(run.score(variant).attackers()).singleElement().matches(Score.Attacker::found);
      assertThat(run.list(variant, "malicious")).containsExactly(attacker);
      assertThat(run.list(variant, "trusted")).isNotEmpty().doesNotContain(attacker);
      assertThat(run.list(variant, "false_alarms")).doesNotContain(attacker);
    }
  }

  @Test
  void theFilterClearsWhomTheThresholdAloneAccusesInACleanNetwork() throws IOException {
    MultilevelSettings eager = BARE.with(1, Scope.NETWORK);
    Run run = run("", eager, eager.off(Stage.FEEDBACK), DEFAULT.off(Stage.TRUST));

    assertThat(run.score(0).accused()).isNotEmpty();
    assertThat(run.score(1).accused()).isEmpty();
    assertThat(run.list(1, "false_alarms")).containsAll(run.score(0).accused());
    assertThat(run.list(1, "trusted")).hasSize(NODES);
    assertThat(run.opinions.get(2).lists()).containsOnlyKeys("malicious", "false_alarms");
  }

  @Test
  void manyAttackersHideFromTheAdaptiveThresholdButNotFromTheBase() throws IOException {
    Run run =
        run(
            "{kind='hello-flood',node='random',count=10,rate_pps=10}",
            BARE,
            DEFAULT.off(Stage.ADAPTATION, Stage.NEIGHBOURS));

    assertThat(run.score(0).attackers()).hasSize(10).noneMatch(Score.Attacker::found);
    assertThat(run.score(1).attackers()).allMatch(Score.Attacker::found);
  }

  @Test
  void falseReadingsShowOnlyInTheLevels() throws IOException {
    MultilevelSettings levels = DEFAULT.with(new MultilevelSettings.Weights(1, 0, 0));
    Run run =
        run(
            "{kind='injection'}",
            levels.off(Stage.TRAFFIC, Stage.NEIGHBOURS),
            levels.off(Stage.TRAFFIC, Stage.PATTERNS),
            levels.off(Stage.NEIGHBOURS, Stage.PATTERNS),
            levels.off(Stage.TRAFFIC, Stage.NEIGHBOURS, Stage.PATTERNS));

    assertThat(IntStream.range(0, 4).mapToObj(i -> run.score(i).attackers().get(0).named()))
        .containsExactly(true, true, true, false);
  }

  @Test
  void aNodeThatIsNotRegisteredIsMalicious() throws IOException {
    Run run =
        run(
            "",
            allButTheLast(node -> Address.mac(node)),
            allButTheLast(node -> Address.ipv4(0x0a010000 + node)));

    for (Panel.Opinion opinion : run.opinions) {
      assertThat(opinion.nodes().stream().filter(node -> node.verdict() == Verdict.MALICIOUS))
          .singleElement()
          .returns(run.truth.nodes().get(NODES - 1).mac(), NodeReport::id)
          .returns(List.of(Attack.SPOOFING), NodeReport::attacks);
    }
  }

  private static MultilevelSettings allButTheLast(IntFunction<Address> address) {
    Set<Address> known = IntStream.range(1, NODES).mapToObj(address).collect(Collectors.toSet());
    return new MultilevelSettings(
        DEFAULT.weights(), DEFAULT.alpha(), DEFAULT.scope(), Set.of(), known);
  }
}
