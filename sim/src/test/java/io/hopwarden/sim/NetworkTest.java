package io.hopwarden.sim;

import static io.hopwarden.protocol.Time.SECOND;
import static io.hopwarden.sim.Run.DIAMOND;
import static io.hopwarden.sim.Run.line;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import io.hopwarden.capture.InputException;
import io.hopwarden.measure.Figures;
import io.hopwarden.protocol.Control;
import io.hopwarden.protocol.Time;
import io.hopwarden.scenario.Scenario;
import io.hopwarden.scenario.Scenarios;
import io.hopwarden.sim.Run.Sent;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class NetworkTest {
  /** DIFS, the mean backoff, the frame, SIFS and the ACK, in microseconds, from IEEE 802.11. */
  @ParameterizedTest
  @CsvSource({"b, 11, 1883", "g, 54, 498"})
  void aSaturatedLinkCarriesWhatTheStandardsTimingsAllow(String standard, int mbps, int micros)
      throws IOException {
    Run run =
        Run.of(
            "field.positions=[[0,0],[50,0]]",
            "duration_s=10",
            "radio.standard=" + standard,
            "radio.data_rate_mbps=" + mbps,
            "mac.queue_packets=20",
            "traffic={pairs=[[0,1]], rate_pps=2500, payload_bytes=1472, start_s=0}");

    assertThat(run.delivery(6, 8) * 2500).isCloseTo(1e6 / micros, withinPercentage(2));
    assertThat(run.truth(0).innocentLosses()).containsKey("queue_full");
  }

  /** Bianchi (2000): ten saturated stations with a window of 32 see 29% of their tries collide. */
  @Test
  void contendersCollideAsOftenAsTheoryPredicts() throws IOException {
    var simulation =
        new Simulation(
            Run.scenario(
                "field={nodes=11, width_m=0, height_m=0}",
                "duration_s=15",
                "traffic={sink=0, rate_pps=300, start_s=0}"));
    long[] tries = new long[2];
    simulation.feed(
        Run.sink(
            heard -> {
              if (heard.transmitDbm == 16
                  && heard.destinationPort == 9
                  && heard.timeNanos > 6 * SECOND) {
                tries[heard.retry ? 1 : 0]++;
              }
            }));
    simulation.run();

    assertThat((double) tries[1] / (tries[0] + tries[1])).isCloseTo(0.29, within(0.03));
  }

  @Test
  void aSearchWidensRingByRingAndTheRouteThenCarriesEverything() throws IOException {
    Run run = Run.of(line(7), "traffic.pairs=[[0,6]]");

    assertThat(run.sent(sent -> sent.isRequest() && sent.hops() == 0))
        .extracting(Sent::ttl)
        .containsExactly(1, 3, 5);
    assertThat(run.data().ratio()).isEqualTo(1);
    assertThat(run.data().meanHops()).isEqualTo(6);
  }

  @Test
  void aNodeThatKnowsTheWayAnswersAndTellsTheDestination() throws IOException {
    Run run = Run.of(line(3), "traffic.pairs=[[0,2]]");

    assertThat(run.sent(Sent::isReply)).extracting(Sent::sender).containsExactly(1, 1);
    assertThat(run.sent(Sent::isReply)).extracting(Sent::receiver).containsOnly(0, 2);
    assertThat(run.outcome().figures().overall().control()).containsEntry(Control.OTHER, 1L);
  }

  @Test
  void onlyTheDestinationAnswersIfAsked() throws IOException {
    Run run =
        Run.of(line(3), "traffic.pairs=[[0,2]]", "aodv.destination_only=true", "aodv.hello=false");

    assertThat(run.sent(Sent::isReply)).extracting(Sent::sender).containsExactly(2, 1);
    assertThat(run.sent(Sent::isHello)).isEmpty();
  }

  @Test
  void aBreakIsReportedBackToTheSourceWhichBacksOff() throws IOException {
    Run run = Run.of(line(5), "traffic.pairs=[[0,4]]", "oddity=[{kind='dying', node=3, at_s=15}]");

    assertThat(run.sent(sent -> sent.isError() && sent.seconds() < 15.5))
        .extracting(Sent::sender)
        .containsExactly(2, 1);
    List<Sent> wide = run.sent(sent -> sent.isRequest() && sent.ttl() == 35);
    assertThat(wide.get(1).seconds() - wide.get(0).seconds()).isCloseTo(2.8, within(0.02));
    assertThat(wide.get(2).seconds() - wide.get(1).seconds()).isCloseTo(5.6, within(0.02));
    assertThat(run.truth(2).innocentLosses()).isEqualTo(Map.of("retry_limit", 1L));
    assertThat(run.truth(3).behaviour()).isEqualTo("battery");
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2})
  void trafficGoesAroundARelayThatDies(int relay) throws IOException {
    Run run =
        Run.of(
            DIAMOND,
            "traffic.pairs=[[0,3]]",
            "oddity=[{kind='dying', node=" + relay + ", at_s=15}]");

    assertThat(run.data().sent() - run.data().delivered()).isLessThanOrEqualTo(1);
    assertThat(run.sent(sent -> sent.sender() == relay && sent.seconds() > 15)).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void aOneWayLinkIsBlacklistedSoThatTheLongerWayIsFound(boolean arp) throws IOException {
    Run run =
        Run.of(
            line(5),
            "traffic.pairs=[[0,4]]",
            "mac.arp=" + arp,
            "oddity=[{kind='loud', node=0, power=4}]");

    assertThat(run.sent(sent -> sent.isReply() && sent.sender() == 1)).isNotEmpty();
    assertThat(run.delivery(25, 38)).isEqualTo(1);
  }

  @Test
  void aNodeKeepsToTheRateLimitOfRequests() throws IOException {
    String pairs = "[[0,2],[0,3],[0,4],[0,5],[0,6],[0,7],[0,8],[0,9]]";
    Run run = Run.of(line(10), "traffic.pairs=" + pairs, "aodv.rreq_ratelimit=1");

    List<Sent> own = run.sent(sent -> sent.isRequest() && sent.hops() == 0);
    assertThat(own).hasSizeGreaterThan(8);
    for (int i = 1; i < own.size(); i++) {
      assertThat(own.get(i).seconds() - own.get(i - 1).seconds()).isGreaterThan(0.98);
    }
  }

  @Test
  void theBusiestBatteryEmptiesFirstAndNoneGivesMoreThanItHolds() throws IOException {
    Run run = Run.of(line(3), "traffic={pairs=[[0,2]], rate_pps=200}", "battery.joules=20");

    double lifetime = Time.seconds(run.outcome().figures().lifetimeNanos().orElseThrow());
    assertThat(lifetime).isBetween(20 / 1.14, 20 / 0.819 - 0.1);
    assertThat(run.sent(sent -> sent.sender() == 1 && sent.seconds() > lifetime)).isEmpty();
    assertThat(run.outcome().figures().overall().energyJoules()).isCloseTo(60, within(0.01));
  }

  @Test
  void nearSensorsReadAlikeAndFarOnesDoNot() throws IOException {
    Run run = Run.of(line(12), "traffic={sink=0, rate_pps=1}", "readings={offset=20, noise=0.01}");

    Map<Integer, Float> first = new TreeMap<>();
    run.sent(Sent::isData)
        .forEach(sent -> first.putIfAbsent(sent.source(), sent.payload().getFloat(20)));
    for (int node = 2; node < 12; node++) {
      assertThat(first.get(node)).isBetween(18f, 22f).isCloseTo(first.get(node - 1), within(0.9f));
    }
    var spread = first.values().stream().mapToDouble(value -> value).summaryStatistics();
    assertThat(spread.getMax() - spread.getMin()).isGreaterThan(0.5);
  }

  @Test
  void fixedNodesKeepTheirLinkWhileMovingOnesLoseIt() throws IOException {
    String field = "field={positions=[[0,0],[100,0]], width_m=5000, height_m=5000}";
    String moving = "mobility={min_speed_mps=20, max_speed_mps=20, fixed=[0]}";

    assertThat(Run.of(field, moving, "traffic.pairs=[[0,1]]").delivery(25, 38)).isZero();
    assertThat(
            Run.of(field, moving.replace("[0]", "[0,1]"), "traffic.pairs=[[0,1]]").delivery(25, 38))
        .isOne();
  }

  @Test
  void anImpossibleFieldOrFlowIsRefusedWithItsCause() {
    assertThatThrownBy(() -> Run.of("field.spacing_m=300"))
        .isInstanceOf(InputException.class)
        .hasMessageContaining("is cut off");
    assertThatThrownBy(() -> Run.of(line(3), "traffic.min_hops=3"))
        .isInstanceOf(InputException.class)
        .hasMessageContaining("lower traffic.min_hops");
  }

  /** The means of ns-3.37 over seeds 1 to 3. */
  @ParameterizedTest
  @CsvSource({
    "static30, 0.983, 6.69, 3426, 0.75, 1.25",
    "static100, 0.983, 8.76, 11629, 0.75, 1.25",
    "mobile50, 0.833, 2.09, 38990, 0.5, 2"
  })
  void theReferenceRunsAgreeWithNs3(
      String name, double delivery, double hops, int control, double least, double most)
      throws IOException {
    double[] means = new double[3];
    for (int seed = 1; seed <= 3; seed++) {
      Scenario scenario = Scenarios.load(name, List.of()).withSeed(seed);
      Figures figures = new Simulation(scenario).run().figures().overall();
      means[0] += figures.data().ratio() / 3;
      means[1] += figures.data().meanHops() / 3;
      means[2] += figures.controlPackets() / 3.0;
    }
    assertThat(means[0]).isCloseTo(delivery, within(0.05));
    assertThat(means[1]).isCloseTo(hops, withinPercentage(15));
    assertThat(means[2] / control).isBetween(least, most);
  }

  @ParameterizedTest
  @ValueSource(ints = {70, 100, 250, 333})
  void nodesAtExactlyTheRangeHearEachOther(int metres) throws IOException {
    Run run = Run.of("field.nodes=2", "field.spacing_m=" + metres, "radio.range_m=" + metres);

    assertThat(run.data().ratio()).isGreaterThan(0.99);
  }

  /** ns-3.37 sends 4,663 on average over seeds 1 to 3. */
  @Test
  void aMovingNetworkReportsAsManyBreaksAsInNs3() throws IOException {
    double errors = 0;
    for (int seed = 1; seed <= 3; seed++) {
      Scenario scenario = Scenarios.load("mobile50", List.of()).withSeed(seed);
      errors += new Simulation(scenario).run().figures().overall().control().get(Control.ERROR);
    }
    assertThat(errors / 3).isCloseTo(4663, withinPercentage(20));
  }
}
