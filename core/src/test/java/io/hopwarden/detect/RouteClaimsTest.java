package io.hopwarden.detect;

import static io.hopwarden.detect.Attack.BLACKHOLE;
import static io.hopwarden.detect.Attack.SINKHOLE;
import static io.hopwarden.scene.Mesh.START;
import static org.assertj.core.api.Assertions.assertThat;

import io.hopwarden.scene.Capture;
import io.hopwarden.scene.Mesh;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Honest routes that look false, and false ones that are kept flowing. */
class RouteClaimsTest {
  @Test
  void neighbourWhoseRouteBrokeAndWhoLooksForTheDestinationIsNoBlackhole() {
    var mesh = Mesh.line(4).flow(1, 2, 3, 4).drops(3, packet -> packet.id > 50);
    mesh.at(START + 10, () -> mesh.aodv.discover(4, 3));
    mesh.at(START + 10, () -> mesh.aodv.reply(4, 1, 1, 1, 2, 3));
    mesh.every(1, START + 10, () -> mesh.arpRequest(3, 4));

    assertThat(mesh.verdicts().accused()).isEmpty();
  }

  @Test
  void neighbourThatKeepsABlackholesNumberIsNotItsAuthor() {
    var mesh = Mesh.line(6);
    mesh.every(2, START, () -> mesh.aodv.reply(4, 1000 + (int) mesh.now(), 1, 3, 6));
    mesh.every(2, START + 0.1, () -> mesh.aodv.reply(4, 0, 0, 3, 4));
    mesh.every(2, START + 0.2, () -> mesh.aodv.reply(4, 1000 + (int) mesh.now(), 1, 2, 3));

    assertThat(mesh.verdicts().accused()).isEqualTo(Map.of(6, BLACKHOLE));
  }

  @Test
  void nodeThatCallsAFarNodeItsNeighbourAndDeliversIsASinkhole() {
    assertThat(claimingToBeNextToFive().verdicts().accused()).isEqualTo(Map.of(2, SINKHOLE));
  }

  @Test
  void oneThatHandsItAllToADropperIsABlackhole() {
    var mesh = claimingToBeNextToFive().drops(3, 1);

    assertThat(mesh.verdicts().accused()).containsOnlyKeys(2, 3).containsEntry(2, BLACKHOLE);
  }

  @Test
  void oneChangeOfRouteThatManyFlowsFollowIsNoMisrouting() {
    var mesh = Mesh.line(30);
    IntStream.rangeClosed(5, 30).forEach(source -> mesh.flowAt(8, source, 3, 2, 1));
    mesh.changes(3, packet -> packet.to = mesh.now() > START + 10 ? 4 : 2);

    assertThat(mesh.capture(START + 15).verdicts().accused()).isEmpty();
  }

  @Test
  void failedLookupOfAnotherNeighbourExplainsNothingWhileItsOwnPacketsGoThrough() {
    var mesh = Mesh.line(5).flow(1, 2, 3, 4, 5).flow(3, 4, 5);
    mesh.drops(3, packet -> packet.source != 3).every(1, START, () -> mesh.arpRequest(3, 9));

    assertThat(mesh.verdicts().accused()).containsOnlyKeys(3);
  }

  @Test
  void relayThatSearchesForTheNodesWhoseTrafficItCarriesIsNoFlooder() {
    var mesh = Mesh.line(5).flow(1, 2, 3, 4, 5);
    mesh.every(1, START, () -> mesh.aodv.discover(3, 4, 5));

    assertThat(mesh.verdicts().accused()).isEmpty();
  }

  @Test
  void relayThatGoesOnAcknowledgingAndSendsNothingElseIsAccused() {
    var mesh = Mesh.line(5).flow(1, 2, 3, 4, 5).drops(3, packet -> packet.id > 50);
    Capture capture = mesh.capture(START + 90);
    Capture dead = capture.missing(sent -> sent.from() == 3 && sent.seconds() > START + 10);
    Capture mute =
        capture.missing(sent -> sent.from() == 3 && sent.to() != 2 && sent.seconds() > START + 10);

    assertThat(dead.verdicts().accused()).isEmpty();
    assertThat(mute.verdicts().accused()).containsOnlyKeys(3);
  }

  private static Mesh claimingToBeNextToFive() {
    var mesh = Mesh.line(5);
    mesh.every(3, START, () -> mesh.aodv.reply(5, 0, 1, 1, 2));
    mesh.every(0.2, START + 0.1, () -> mesh.carry(mesh.packet(1, 5), 1, 2, 3, 4, 5));
    return mesh;
  }
}
