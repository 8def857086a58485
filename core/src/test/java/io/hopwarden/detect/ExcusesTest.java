package io.hopwarden.detect;

import static io.hopwarden.scene.Link.WIFI;
import static io.hopwarden.scene.Mesh.Routing.OLSR;
import static io.hopwarden.scene.Mesh.START;
import static org.assertj.core.api.Assertions.assertThat;

import io.hopwarden.scene.Capture;
import io.hopwarden.scene.Mesh;
import io.hopwarden.scene.Verdicts;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** In each scene node 3 seems to lose packets, and is accused unless the network explains it. */
class ExcusesTest {
  private static final int OUTSIDE = 9999;

  private static Mesh flowing() {
    return Mesh.line(5).flow(1, 2, 3, 4, 5);
  }

  /** Node 3 stops relaying after ten seconds of traffic. */
  private static Mesh failing() {
    var mesh = flowing();
    return mesh.drops(3, packet -> mesh.now() > START + 10);
  }

  private static Mesh olsr() {
    return new Mesh(5, WIFI, OLSR);
  }

  private static void assertExcused(Verdicts with, Verdicts without) {
    assertThat(with.accused()).isEmpty();
    assertThat(without.accused()).containsOnlyKeys(3);
  }

  private static void assertExcuses(Supplier<Mesh> scene, Consumer<Mesh> excuse) {
    Mesh excused = scene.get();
    excuse.accept(excused);
    assertExcused(excused.verdicts(), scene.get().verdicts());
  }

  @Test
  void packetsThatWereNotAcknowledged() {
    var fading = flowing();
    fading.changes(2, packet -> packet.fades = fading.random.nextBoolean());

    assertExcused(fading.verdicts(), flowing().drops(3, 0.5).verdicts());
  }

  @Test
  void gapsInTheRelaysSequenceNumbers() {
    var random = new Random(1);
    Capture deaf =
        flowing()
            .capture()
            .missing(sent -> sent.from() == 3 && sent.to() == 4 && random.nextBoolean());

    assertExcused(deaf.verdicts(), flowing().drops(3, 0.5).verdicts());
  }

  @Test
  void aSnifferOutOfTheRelaysRange() {
    Capture all = failing().capture();
    Verdicts deaf = all.missing(sent -> sent.from() == 3).verdicts();

    assertExcused(deaf, all.verdicts());
    assertThat(deaf.of(3).blindness()).contains(Blindness.NEVER_HEARD);
  }

  @Test
  void aRouteError() {
    assertExcuses(
        ExcusesTest::failing, mesh -> mesh.every(1, START + 10, () -> mesh.aodv.routeError(3, 5)));
  }

  @Test
  void butNotOneForAnotherDestination() {
    var mesh = failing();
    mesh.every(1, START + 10, () -> mesh.aodv.routeError(3, 77));

    assertThat(mesh.verdicts().accused()).containsOnlyKeys(3);
  }

  @Test
  void unansweredArpForTheNextHop() {
    assertExcuses(
        ExcusesTest::failing,
        mesh ->
            IntStream.range(10, 14).forEach(t -> mesh.at(START + t, () -> mesh.arpRequest(3, 4))));
  }

  /** Queries that collide are missed by every sniffer, and the first repeat can come early. */
  @Test
  void aLookupOfWhichOnlyTheFirstQueryWasHeard() {
    var mesh = Mesh.line(5).flow(1, 2, 3, 4, 5).drops(3, 1.0);
    var queries = List.of(START - 9.7, START - 9.65, START - 6.7);
    queries.forEach(time -> mesh.at(time, () -> mesh.arpRequest(3, 4)));
    Capture all = mesh.capture();

    assertExcused(
        all.missing(
                sent ->
                    sent.from() == 3
                        && queries.stream()
                            .skip(1)
                            .anyMatch(time -> Math.abs(sent.seconds() - time) < 0.01))
            .verdicts(),
        Mesh.line(5).flow(1, 2, 3, 4, 5).drops(3, 1.0).verdicts());
  }

  @Test
  void butNotForAnAddressThatThePacketsDoNotNeed() {
    var mesh = failing();
    mesh.every(1, START + 10, () -> mesh.arpRequest(3, 77));

    assertThat(mesh.verdicts().accused()).containsOnlyKeys(3);
  }

  @Test
  void aLongQueue() {
    assertExcuses(
        () -> flowing().drops(3, 0.5), mesh -> mesh.changes(3, packet -> packet.delay = 0.4));
  }

  @Test
  void aTimeToLiveThatRunsOut() {
    assertExcuses(ExcusesTest::failing, mesh -> mesh.changes(1, packet -> packet.ttl = 2));
  }

  @Test
  void aFirewallThatSaysWhatItRejects() {
    Supplier<Mesh> filtering =
        () ->
            olsr().flow(1, 2, 3, 4, 5).flow(1, 2, 3, 4).drops(3, packet -> packet.destination == 5);

    assertExcuses(
        filtering,
        mesh -> mesh.every(1, START, () -> mesh.carry(mesh.packet(1, 5).rejectionBy(3), 3, 2, 1)));
  }

  @Test
  void aGatewayMayKeepWhatLeavesTheMeshButNotWhatStaysInIt() {
    IntFunction<Verdicts> swallowing =
        destination -> {
          var mesh = olsr().flow(5, 4, 3, 2, 1);
          mesh.every(2, 0, () -> mesh.olsr.defaultRoute(3));
          mesh.every(0.2, START, () -> mesh.carry(mesh.packet(1, destination), 1, 2, 3));
          return mesh.verdicts();
        };

    assertExcused(swallowing.apply(OUTSIDE), swallowing.apply(4));
  }

  @Test
  void aGatewayMayTranslateTheSourceButNotChangeThePayload() {
    Supplier<Mesh> translating = () -> flowing().changes(3, packet -> packet.source = 3);

    assertExcused(translating.get().verdicts(), translating.get().alters(3, 1).verdicts());
  }

  @Test
  void aSecondRadioThatSendsThePacketsOn() {
    var twoRadios = flowing().changes(3, packet -> packet.from = 13);

    assertExcused(twoRadios.verdicts(), flowing().drops(3, 1).verdicts());
  }

  @Test
  void aSecondRadioThatIsDeclaredAndNotCaptured() {
    assertExcuses(
        () -> olsr().flow(1, 2, 3, 4, 5).drops(3, 1),
        mesh -> mesh.every(2, 0, () -> mesh.olsr.otherInterface(3, 13)));
  }

  @Test
  void aRelayThatGoesDown() {
    var mesh = failing();
    mesh.changes(2, packet -> packet.fades = mesh.now() > START + 10);
    Capture down = mesh.capture().missing(sent -> sent.from() == 3 && sent.seconds() > START + 10);

    assertExcused(down.verdicts(), failing().verdicts());
  }
}
