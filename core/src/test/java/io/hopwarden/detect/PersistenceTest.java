package io.hopwarden.detect;

import static io.hopwarden.detect.Attack.GREYHOLE;
import static io.hopwarden.scene.Link.WIFI;
import static io.hopwarden.scene.Mesh.Routing.OLSR;
import static io.hopwarden.scene.Mesh.START;
import static org.assertj.core.api.Assertions.assertThat;

import io.hopwarden.scene.Mesh;
import io.hopwarden.scene.Verdicts;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** Lies and losses of node 3 that go on, each beside an honest twin. */
class PersistenceTest {
  private static final double TURNS = START + 10;

  @Test
  void lossThatOutlastsADoubtIsEvidenceFromThenOn() {
    assertThat(losingFromTheFirstPacketUntil(55).accused()).containsOnlyKeys(3);
    assertThat(losingFromTheFirstPacketUntil(20).accused()).isEmpty();
  }

  @Test
  void falseRouteStaysFalseWhenItIsOfferedAgain() {
    Mesh liar = offeringTooHighANumber();
    Mesh misled = offeringTooHighANumber();
    misled.at(TURNS - 0.1, () -> misled.aodv.reply(5, 1, 1, 3, 4));
    for (Mesh mesh : new Mesh[] {liar, misled}) {
      mesh.at(TURNS + 0.01, () -> mesh.aodv.reply(5, 1, 2, 1, 2, 3));
    }

    assertThat(soonAfter(liar).accused()).containsOnlyKeys(3);
    assertThat(soonAfter(misled).accused()).isEmpty();
  }

  @Test
  void routeErrorExplainsANumberOnlyIfItCameFirst() {
    assertThat(soonAfter(withRouteErrorAt(TURNS + 0.1)).accused()).containsOnlyKeys(3);
    assertThat(soonAfter(withRouteErrorAt(TURNS - 0.1)).accused()).isEmpty();
  }

  @Test
  void shortSpellsAddUpAndOneOutageDoesNot() {
    assertThat(losingForASpellEvery(8).accused()).isEqualTo(Map.of(3, GREYHOLE));
    assertThat(losingForASpellEvery(100).accused()).isEmpty();
  }

  @Test
  void queueThatLetsOnlyAFewLatePacketsThroughIsStillCongested() {
    assertThat(passingOneInFiftyAfter(0.4).accused()).isEmpty();
    assertThat(passingOneInFiftyAfter(0.002).accused()).containsOnlyKeys(3);
  }

  @Test
  void relayThatCannotReachTheSourceCannotTellItOfABrokenRoute() {
    assertThat(failingWhileLookingUp(1).accused()).isEmpty();
    assertThat(failingWhileLookingUp(6).accused()).containsOnlyKeys(3);
  }

  private static Verdicts failingWhileLookingUp(int target) {
    var mesh = Mesh.line(6).flow(1, 2, 3, 4, 5);
    mesh.every(1, TURNS, () -> mesh.arpRequest(3, target));
    return mesh.drops(3, packet -> mesh.now() > TURNS).verdicts();
  }

  private static Verdicts passingOneInFiftyAfter(double seconds) {
    var mesh = Mesh.line(5).flow(1, 2, 3, 4, 5).changes(3, packet -> packet.delay = seconds);
    return mesh.drops(3, packet -> packet.id % 50 != 1).verdicts();
  }

  /** OLSR's links are not known everywhere until they have stood for 15 s. */
  private static Verdicts losingFromTheFirstPacketUntil(double seconds) {
    var mesh = new Mesh(5, WIFI, OLSR);
    mesh.every(0.2, 3, () -> mesh.carry(mesh.packet(1, 5), 1, 2, 3, 4, 5));
    return mesh.drops(3, packet -> mesh.now() < seconds).capture(55).verdicts();
  }

  private static Mesh offeringTooHighANumber() {
    var mesh = Mesh.line(5).flow(1, 2, 3, 4, 5);
    mesh.at(TURNS, () -> mesh.aodv.reply(5, 1, 2, 1, 2, 3));
    return mesh.drops(3, packet -> mesh.now() > TURNS);
  }

  private static Mesh withRouteErrorAt(double seconds) {
    Mesh mesh = offeringTooHighANumber();
    mesh.at(seconds, () -> mesh.aodv.numberFrom(5, 1));
    mesh.at(seconds, () -> mesh.aodv.routeError(1, 5));
    mesh.at(seconds, () -> mesh.aodv.numberFrom(5, 0));
    return mesh;
  }

  /** Before the length of the outage could convict. */
  private static Verdicts soonAfter(Mesh mesh) {
    return mesh.capture(TURNS + 4).verdicts();
  }

  private static Verdicts losingForASpellEvery(double period) {
    var mesh = Mesh.line(5).flow(1, 2, 3, 4, 5);
    mesh.drops(3, packet -> mesh.now() % period < 1.2);
    return mesh.capture(START + 110).verdicts();
  }
}
