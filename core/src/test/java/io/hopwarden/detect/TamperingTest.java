package io.hopwarden.detect;

import static io.hopwarden.detect.Attack.MISROUTING;
import static io.hopwarden.detect.Attack.MODIFICATION;
import static io.hopwarden.detect.Attack.SPOOFING;
import static io.hopwarden.detect.Attack.WORMHOLE;
import static io.hopwarden.detect.Verdict.NORMAL;
import static io.hopwarden.scene.Mesh.START;
import static org.assertj.core.api.Assertions.assertThat;

import io.hopwarden.scene.Capture;
import io.hopwarden.scene.Link;
import io.hopwarden.scene.Mesh;
import io.hopwarden.scene.Mesh.Routing;
import io.hopwarden.scene.Verdicts;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Modification, misrouting, wormholes and spoofing. */
class TamperingTest {
  @ParameterizedTest
  @MethodSource("io.hopwarden.detect.DroppingTest#networks")
  void modifierIsAccusedAndTheRelayOfItsPacketsIsNot(Link link, Routing routing) {
    Verdicts verdicts = new Mesh(5, link, routing).flow(1, 2, 3, 4, 5).alters(3, 0.3).verdicts();

    assertThat(verdicts.accused()).isEqualTo(Map.of(3, MODIFICATION));
    assertThat(verdicts.of(4).verdict()).isEqualTo(NORMAL);
  }

  @Test
  void relayAfterAModifierThatIsNotHeardIsNotBlamed() {
    Capture capture = Mesh.line(5).flow(1, 2, 3, 4, 5).alters(3, 1).capture();

    assertThat(capture.verdicts().accused()).containsOnlyKeys(3);
    assertThat(capture.missing(sent -> sent.from() == 3).verdicts().accused()).isEmpty();
  }

  @Test
  void relayThatScattersOneFlowIsAccused() {
    var mesh = Mesh.line(6).flow(1, 2, 3, 4, 5);
    mesh.changes(3, packet -> packet.to = mesh.random.nextBoolean() ? 4 : 6);

    assertThat(mesh.verdicts().accused()).isEqualTo(Map.of(3, MISROUTING));
  }

  @Test
  void relayThatSharesLoadByFlowIsNormal() {
    var mesh = Mesh.line(6).flow(1, 2, 3, 4, 5).flow(2, 3, 4, 5);
    mesh.changes(3, packet -> packet.to = packet.source == 1 ? 4 : 6);

    assertThat(mesh.verdicts().of(3).verdict()).isEqualTo(NORMAL);
  }

  @Test
  void bothEndsOfAWormholeAreAccused() {
    var mesh = Mesh.line(8).flow(1, 2, 3, 6, 7, 8).changes(3, packet -> packet.tunnelled = true);

    assertThat(mesh.verdicts().accused()).isEqualTo(Map.of(3, WORMHOLE, 6, WORMHOLE));
  }

  @Test
  void aHopThatTheSnifferMissedIsNoWormhole() {
    Capture capture = Mesh.line(8).flow(1, 2, 3, 6, 7, 8).capture();

    assertThat(capture.missing(sent -> sent.from() == 3 && sent.to() == 6).verdicts().accused())
        .isEmpty();
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 5, 77})
  void spooferIsAccusedAndNotGivenTheAddressThatItClaims(int victim) {
    var mesh = Mesh.line(5).flow(1, 2, 3, 4, 5);
    mesh.every(1, START, () -> mesh.aodv.hello(3, victim));

    Verdicts verdicts = mesh.verdicts();

    assertThat(verdicts.accused()).isEqualTo(Map.of(3, SPOOFING));
    assertThat(verdicts.of(3).addresses()).containsExactly("02:00:00:00:00:03", "10.0.0.3");
  }

  @Test
  void victimKeepsItsAddressThoughTheSpooferClaimedItFirst() {
    var mesh = Mesh.line(5).flow(1, 2, 3, 4, 5);
    mesh.every(1, 0, () -> mesh.aodv.hello(3, 5));

    Verdicts verdicts = mesh.verdicts();

    assertThat(verdicts.accused()).isEqualTo(Map.of(3, SPOOFING));
    assertThat(verdicts.of(3).addresses()).doesNotContain("10.0.0.5");
    assertThat(verdicts.of(5).addresses()).contains("10.0.0.5");
  }

  @ParameterizedTest
  @CsvSource({"60, NORMAL", "2, MALICIOUS"})
  void renumberingIsSpoofingOnlyIfItKeepsGoingBackAndForth(double period, Verdict verdict) {
    var mesh = Mesh.line(5).flow(1, 2, 3, 4, 5);
    mesh.every(2 * period, START, () -> mesh.renumber(3, 33));
    mesh.every(2 * period, START + period, () -> mesh.renumber(3, 3));

    assertThat(mesh.capture(1000).verdicts().of(3).verdict()).isEqualTo(verdict);
  }
}
