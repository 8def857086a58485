package io.hopwarden.sim;

import static io.hopwarden.protocol.Time.SECOND;
import static io.hopwarden.sim.Run.DIAMOND;
import static io.hopwarden.sim.Run.line;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.hopwarden.scenario.Attacker;
import io.hopwarden.scenario.Scenario;
import io.hopwarden.sim.Run.Sent;
import io.hopwarden.sim.packet.Hosts;
import io.hopwarden.truth.Truth;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class AttackTest {
  private static final String ONE_FLOW = "traffic.pairs=[[0,4]]";

  /** Node 2 of a line of five turns bad at 15 s. */
  private static Run onLine(String keys, String... more) throws IOException {
    List<String> settings = new ArrayList<>(List.of(line(5), ONE_FLOW));
    settings.add("attacker=[{node=2, start_s=15, " + keys + "}]");
    settings.addAll(List.of(more));
    return Run.of(settings.toArray(String[]::new));
  }

  /** Node 5 lies beside the source, off the path, and is bad from the start. */
  private static Run besideLine(String keys) throws IOException {
    return Run.of(
        line(5).replace("]]", "],[0,200],[0,400]]"),
        ONE_FLOW,
        "attacker=[{node=5, start_s=0, " + keys + "}]");
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 1000})
  void aBlackholeOffThePathDrawsTheFlowAndDropsIt(int bump) throws IOException {
    Run run = besideLine("kind='blackhole', bump=" + bump);

    Sent forged = run.sent(sent -> sent.isReply() && sent.sender() == 5).get(0);
    assertThat(forged.payload().getInt(8)).isEqualTo(bump);
    assertThat(run.data().delivered()).isZero();
    assertThat(run.truth(5).acts()).isEqualTo(run.data().sent() + 1);
    assertThat(run.truth(5).actsCaptured()).isEqualTo(run.truth(5).acts());
    assertThat(run.truth(5).firstActSeconds()).isCloseTo(forged.seconds(), within(0.05));
    assertThat(run.truth(5).scored()).isTrue();
  }

  @Test
  void aQuietBlackholeSaysNothingButItsLiesAndSaysThemLoudly() throws IOException {
    var simulation =
        new Simulation(
            Run.scenario(
                line(5),
                "traffic.pairs=[[0,4],[1,4]]",
                "attacker=[{node=1, start_s=0, quiet=true, power=5}]"));
    Set<Integer> powers = new HashSet<>();
    simulation.nodes().get(1).overhear(Run.sink(heard -> powers.add(heard.transmitDbm)));
    Run run = Run.of(simulation);

    assertThat(run.sent(sent -> sent.sender() == 1)).isNotEmpty().allMatch(Sent::isReply);
    assertThat(powers).contains(23).doesNotContain(16);
  }

  @Test
  void cooperatingBlackholesShareTheWork() throws IOException {
    Run run = besideLine("kind='blackhole', partner=6");

    assertThat(run.sent(sent -> sent.isData() && sent.sender() == 5 && sent.receiver() == 6))
        .hasSize((int) run.data().sent());
    assertThat(run.sent(sent -> sent.sender() == 6)).allMatch(Sent::isHello);
    assertThat(run.truth(6).attack()).isEqualTo("blackhole");
    assertThat(run.truth(6).acts()).isEqualTo(run.data().sent());
  }

  @Test
  void aGreyholeDropsItsShareFromItsStart() throws IOException {
    Run run = onLine("kind='greyhole', share=0.3", "traffic.rate_pps=40");

    assertThat(run.delivery(12, 14)).isOne();
    assertThat(run.delivery(15, 38)).isCloseTo(0.7, within(0.05));
  }

  @Test
  void aGreyholeCanChooseSourcesAndSpells() throws IOException {
    Run run =
        onLine("kind='greyhole', sources=[0], on_s=5, off_s=3", "traffic.pairs=[[0,4],[1,4]]");

    List<Sent> passed =
        run.sent(sent -> sent.isData() && sent.sender() == 2 && sent.seconds() > 15.01);
    assertThat(passed)
        .filteredOn(sent -> sent.source() == 0)
        .hasSizeBetween(30, 34)
        .allMatch(sent -> (sent.seconds() - 15.01) % 8 > 4.98);
    assertThat(passed).filteredOn(sent -> sent.source() == 1).hasSizeBetween(88, 96);
  }

  @Test
  void floodsComeAtTheirRates() throws IOException {
    Run requests = onLine("kind='rreq-flood', rate_pps=20");
    assertThat(requests.sent(sent -> sent.isRequest() && sent.sender() == 2))
        .hasSizeBetween(490, 510);
    assertThat(requests.sent(sent -> sent.isRequest() && sent.sender() == 4))
        .hasSizeGreaterThan(450);

    Run hellos = onLine("kind='hello-flood', rate_pps=20");
    assertThat(hellos.sent(sent -> sent.isHello() && sent.sender() == 2)).hasSizeBetween(525, 550);

    Run data = onLine("kind='data-flood', rate_pps=20, victim=0");
    assertThat(data.sent(sent -> sent.isData() && sent.receiver() == 0)).hasSizeBetween(485, 510);
    assertThat(data.data().sent()).isEqualTo(hellos.data().sent());
  }

  @Test
  void alteredPacketsArriveButAreNotDelivered() throws IOException {
    Run run = onLine("kind='modification'");

    List<Sent> arriving = run.sent(sent -> sent.isData() && sent.receiver() == 4);
    var made =
        run.sent(sent -> sent.isData() && sent.sender() == 0).stream().map(Sent::payload).toList();
    assertThat(arriving).hasSameSizeAs(made);
    assertThat(arriving)
        .filteredOn(sent -> !made.contains(sent.payload()))
        .hasSize((int) run.truth(2).acts());
    assertThat(run.delivery(15, 38)).isZero();
  }

  @Test
  void aMisrouterHandsDataToTheWrongNeighbour() throws IOException {
    Run run = onLine("kind='misrouting'");

    assertThat(run.sent(sent -> sent.isData() && sent.sender() == 2 && sent.seconds() > 15.01))
        .isNotEmpty()
        .allMatch(sent -> sent.receiver() == 1);
  }

  @ParameterizedTest
  @CsvSource({"0, 1", "1, 0"})
  void aWormholeShortensThePathOutOfSight(int share, double delivery) throws IOException {
    Run run =
        Run.of(
            line(8),
            "traffic.pairs=[[0,7]]",
            "attacker=[{kind='wormhole', node=1, partner=6, start_s=0, share=" + share + "}]");

    assertThat(run.data().ratio()).isEqualTo(delivery);
    assertThat(run.sent(Sent::isData)).isNotEmpty().allMatch(sent -> sent.sender() % 6 == 0);
    assertThat(run.truth(1).scored()).isTrue();
    assertThat(run.truth(6).scored()).isEqualTo(share == 0);
  }

  @Test
  void aSpooferGreetsUnderEachOfItsAliases() throws IOException {
    Run run = onLine("kind='spoofing', invented=2, victims=[0]");

    assertThat(run.truth(2).aliases()).hasSize(3).contains("10.1.0.1");
    assertThat(run.sent(sent -> sent.isHello() && sent.sender() == 2 && sent.source() != 2))
        .extracting(sent -> Hosts.ip(sent.source()).toString())
        .hasSameElementsAs(run.truth(2).aliases());
  }

  @Test
  void aSinkholeDrawsTrafficAndStillPassesItsShareOn() throws IOException {
    String field = line(5).replace("]]", "],[100,200]]");
    Run run =
        Run.of(field, ONE_FLOW, "attacker=[{kind='sinkhole', node=5, start_s=0, share=0.25}]");

    assertThat(run.sent(sent -> sent.isData() && sent.receiver() == 5))
        .hasSize((int) run.data().sent());
    assertThat(run.data().ratio()).isCloseTo(0.75, within(0.1));
  }

  @Test
  void anInjectorBiasesItsOwnReadingsOnly() throws IOException {
    Run run = onLine("kind='injection', bias=10", "traffic.sink=4", "readings.mean=20");

    assertThat(run.sent(Sent::isData))
        .allMatch(
            sent ->
                (sent.payload().getFloat(12) > 25)
                    == (sent.source() == 2 && sent.payload().getLong(4) > 15 * SECOND));
    assertThat(run.truth(2).acts()).isBetween(88L, 96L);
  }

  @Test
  void anAttackerThatNoSnifferHearsIsNotScored() throws IOException {
    Truth.Node attacker = onLine("kind='greyhole'", "capture.positions=[[900,0]]").truth(2);

    assertThat(attacker.acts()).isGreaterThan(20);
    assertThat(attacker.actsCaptured()).isZero();
    assertThat(attacker.scored()).isFalse();
  }

  @ParameterizedTest
  @EnumSource(Attacker.Kind.class)
  void anAttackerPlacedByRuleActsWhateverTheSeed(Attacker.Kind kind) throws IOException {
    for (int seed = 1; seed <= 4; seed++) {
      Scenario scenario =
          Run.scenario(
              "seed=" + seed,
              "duration_s=60",
              "field={layout='random', spacing_m=170}",
              "traffic={min_hops=3, session_s=20}",
              "readings.enabled=true",
              "attacker=[{kind='" + kind.word() + "'}]");
      assertThat(new Simulation(scenario).run().truth().attackers())
          .isNotEmpty()
          .allMatch(Truth.Node::scored);
    }
  }

  @Test
  void aRelayByRuleHasAWayAroundIt() throws IOException {
    String field = DIAMOND.replace("]]", "],[540,150],[740,150]]");
    for (int seed = 1; seed <= 8; seed++) {
      Scenario scenario =
          Run.scenario(
              "seed=" + seed, field, "traffic.pairs=[[0,5]]", "attacker=[{kind='greyhole'}]");
      assertThat(new Simulation(scenario).attackers()).singleElement().isIn(1, 2);
    }
  }

  @Test
  void untilAnAttackStartsTheNetworkIsTheOneWithoutIt() throws IOException {
    Scenario scenario =
        Run.scenario("mobility.max_speed_mps=5", "attacker=[{kind='greyhole', start_s=20}]");
    var honest = new Simulation(scenario);
    honest.switchOffAttackers();
    Run without = Run.of(honest);
    Run with = Run.of(new Simulation(scenario));

    assertThat(with.sent(sent -> sent.seconds() < 20))
        .isEqualTo(without.sent(sent -> sent.seconds() < 20));
    assertThat(with.data().sent()).isEqualTo(without.data().sent());
    assertThat(with.data().delivered()).isLessThan(without.data().delivered());
    assertThat(without.outcome().truth().attackers()).isEmpty();
  }
}
