package io.hopwarden.detect;

import static io.hopwarden.detect.Attack.BLACKHOLE;
import static io.hopwarden.detect.Attack.GREYHOLE;
import static io.hopwarden.detect.Verdict.NORMAL;
import static io.hopwarden.detect.Verdict.SUSPECT;
import static io.hopwarden.scene.Link.ETHERNET;
import static io.hopwarden.scene.Link.WIFI;
import static io.hopwarden.scene.Mesh.START;
import static org.assertj.core.api.Assertions.assertThat;

import io.hopwarden.scene.Link;
import io.hopwarden.scene.Mesh;
import io.hopwarden.scene.Mesh.Routing;
import io.hopwarden.scene.Verdicts;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class DroppingTest {
  /** Node 6 answers node 1's searches for three nodes, and is handed what 1 then sends. */
  private static Mesh lured(int inflation, int... path) {
    var mesh = Mesh.line(7);
    for (int destination : new int[] {3, 4, 5}) {
      mesh.every(
          10,
          START + destination,
          () -> {
            mesh.aodv.request(1, destination);
            mesh.aodv.reply(destination, inflation, 1, 1, 2, 6);
          });
      int[] way = IntStream.concat(IntStream.of(path), IntStream.of(destination)).toArray();
      mesh.every(
          0.25, START + destination + 0.1, () -> mesh.carry(mesh.packet(1, destination), way));
    }
    return mesh;
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 1, 200, 1_000_000})
  void blackholeIsAccusedAndTheRelayThatRepeatsItsRouteIsNot(int inflation) {
    Verdicts verdicts = lured(inflation, 1, 2, 6).drops(6, 1).verdicts();

    assertThat(verdicts.accused()).isEqualTo(Map.of(6, BLACKHOLE));
    assertThat(verdicts.of(2).verdict()).isEqualTo(NORMAL);
  }

  @Test
  void nodeThatAnswersForRoutesThatItServesIsNormal() {
    assertThat(lured(0, 1, 2, 6).verdicts().of(6).verdict()).isEqualTo(NORMAL);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 200})
  void lureAndItsAccompliceAreBothAccused(int inflation) {
    Verdicts verdicts = lured(inflation, 1, 2, 6, 7).drops(7, 1).verdicts();

    assertThat(verdicts.accused()).containsOnlyKeys(6, 7).containsEntry(6, BLACKHOLE);
  }

  static Stream<Arguments> networks() {
    return Stream.of(WIFI, ETHERNET)
        .flatMap(link -> Stream.of(Routing.values()).map(routing -> Arguments.of(link, routing)));
  }

  @ParameterizedTest
  @MethodSource("networks")
  void relaysThatSendEverythingOnAreNormal(Link link, Routing routing) {
    Verdicts verdicts = new Mesh(5, link, routing).flow(1, 2, 3, 4, 5).verdicts();

    assertThat(verdicts.nodes()).hasSize(5).allMatch(node -> node.verdict() == NORMAL);
    assertThat(verdicts.of(3).sentOn()).isEqualTo(verdicts.of(3).handed()).isBetween(290L, 300L);
  }

  @ParameterizedTest
  @MethodSource("networks")
  void greyholeThatDropsHalfIsAccused(Link link, Routing routing) {
    var mesh = new Mesh(5, link, routing).flow(1, 2, 3, 4, 5).drops(3, 0.5);

    assertThat(mesh.verdicts().accused()).isEqualTo(Map.of(3, GREYHOLE));
  }

  @ParameterizedTest
  @MethodSource("networks")
  void relayThatDropsEverythingIsAccused(Link link, Routing routing) {
    // With one flow, all unicasts would be node 2's, as in a capture taken on that router.
    var mesh = new Mesh(5, link, routing).flow(1, 2, 3, 4, 5).flow(5, 4, 3, 2, 1).drops(3, 1);

    assertThat(mesh.verdicts().accused()).containsOnlyKeys(3);
  }

  @ParameterizedTest
  @MethodSource("networks")
  void greyholeThatDropsAFifthIsAccused(Link link, Routing routing) {
    var mesh = new Mesh(5, link, routing).flow(1, 2, 3, 4, 5).drops(3, 0.2);

    assertThat(mesh.capture(START + 120).verdicts().accused()).isEqualTo(Map.of(3, GREYHOLE));
  }

  @Test
  void greyholeThatWorksInSpellsIsAccused() {
    var mesh = Mesh.line(5).flow(1, 2, 3, 4, 5);
    mesh.drops(3, packet -> mesh.now() % 14 < 4);

    assertThat(mesh.verdicts().accused()).isEqualTo(Map.of(3, GREYHOLE));
  }

  @Test
  void greyholeThatPicksOnOneQuietSourceIsAccused() {
    var mesh = Mesh.line(5).flowAt(1, 1, 2, 3, 4, 5).flowAt(20, 2, 3, 4, 5);
    mesh.drops(3, packet -> packet.source == 1);

    assertThat(mesh.verdicts().accused()).isEqualTo(Map.of(3, GREYHOLE));
  }

  @Test
  void anHourOfGoodConductBuysNoTime() {
    var mesh = Mesh.line(5).flow(1, 2, 3, 4, 5);
    mesh.drops(3, packet -> mesh.now() > 3600 && mesh.random.nextBoolean());

    Verdicts verdicts = mesh.capture(3660).verdicts();

    assertThat(verdicts.accused()).isEqualTo(Map.of(3, GREYHOLE));
    assertThat(verdicts.alarmSeconds(3)).isBetween(3600.0, 3620.0);
  }

  @ParameterizedTest
  @ValueSource(doubles = {0.2, 1, 4})
  void greyholeThatStagesRouteErrorsBetweenPacketsThatItRelaysIsAccused(double period) {
    var mesh = Mesh.line(5).flow(1, 2, 3, 4, 5).drops(3, 0.5);
    mesh.every(period, START + 1, () -> mesh.aodv.routeError(3, 5));

    assertThat(mesh.verdicts().accused()).isEqualTo(Map.of(3, GREYHOLE));
  }

  @Test
  void blackholeThatKeepsClaimingTheRoutesThatItSaysItLacksIsAccused() {
    var mesh = lured(1, 1, 2, 6).drops(6, 1);
    mesh.every(1, START, () -> IntStream.of(3, 4, 5).forEach(to -> mesh.aodv.routeError(6, to)));

    assertThat(mesh.verdicts().accused()).isEqualTo(Map.of(6, BLACKHOLE));
  }

  @Test
  void relayThatNeverHasARouteForWhatItIsHandedIsOnlySuspect() {
    var mesh = Mesh.line(5).flow(1, 2, 3, 4, 5).flow(1, 2, 3, 4).drops(3, 1);
    mesh.every(1, START, () -> IntStream.of(4, 5).forEach(to -> mesh.aodv.routeError(3, to)));

    assertThat(mesh.verdicts().of(3).verdict()).isEqualTo(SUSPECT);
  }
}
