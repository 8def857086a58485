package io.hopwarden.detect;

import static io.hopwarden.detect.Verdict.UNOBSERVED;
import static io.hopwarden.scene.Link.ETHERNET;
import static io.hopwarden.scene.Mesh.Routing.BABEL;
import static io.hopwarden.scene.Mesh.START;
import static org.assertj.core.api.Assertions.assertThat;

import io.hopwarden.scene.Air.Sent;
import io.hopwarden.scene.Capture;
import io.hopwarden.scene.Datagram;
import io.hopwarden.scene.Mesh;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Babel routers 1, 2 and 3 as router 1 hears them: router 3 is out of its earshot. */
class NextDoorTest {
  private static final double TURN = START + 20;

  /** The scene's routers greet every 2 s. */
  private static final double HELLO = 2;

  private final Mesh mesh = new Mesh(3, ETHERNET, BABEL).flowAt(10, 1, 2, 3).flowAt(10, 3, 2, 1);

  private Capture heard(double until) {
    return mesh.capture(until).missing(sent -> sent.from() == 3);
  }

  /** The relay's packets to router 3 that are sent from then on. */
  private static boolean onward(Sent sent, double from) {
    return sent.from() == 2 && sent.to() == 3 && sent.seconds() > from;
  }

  @Test
  void aRelayThatStopsForwardingIsAccusedSoonAfterItHasDeniedAnOutage() {
    mesh.drops(2, packet -> mesh.now() > TURN);

    assertThat(heard(TURN + 6 * HELLO + 1).verdicts().accused()).containsOnlyKeys(2);
  }

  @Test
  void aLookupWhoseAnswerIsOutOfEarshotIsNoLastingDoubt() {
    mesh.at(START, () -> mesh.arpRequest(2, 3));
    mesh.drops(2, packet -> mesh.now() > TURN);
    Capture late = heard(TURN + 30).missing(sent -> sent.seconds() < START - HELLO);

    assertThat(late.verdicts().accused()).containsOnlyKeys(2);
  }

  @Test
  void norAreQueriesThatOnlyRefreshAnAddress() {
    mesh.every(TURN - START + 1, START, () -> mesh.arpRequest(2, 3));
    mesh.drops(2, packet -> mesh.now() > TURN);

    assertThat(heard(TURN + 30).verdicts().accused()).containsOnlyKeys(2);
  }

  @Test
  void aLookupThatKeepsFailingIsOne() {
    mesh.every(1, TURN, () -> mesh.arpRequest(2, 3));
    mesh.drops(2, packet -> mesh.now() > TURN);

    assertThat(heard(TURN + 60).verdicts().accused()).isEmpty();
  }

  @Test
  void outagesTooShortForTheRelayToNoticeAreNotAddedUp() {
    // Traffic pauses between them, so no packet gets through to show that each had ended.
    mesh.drops(1, packet -> mesh.now() > TURN && (mesh.now() - TURN) % 30 > 2 * HELLO);
    mesh.drops(2, packet -> mesh.now() > TURN);

    assertThat(heard(TURN + 60).verdicts().accused()).isEmpty();
  }

  @Test
  void aLinkThatTheRelayReportsAsFailingIsAnOutage() {
    mesh.drops(2, packet -> mesh.now() > TURN);
    mesh.at(TURN + 2 * HELLO, () -> mesh.babel.rate(2, 1, 512));

    assertThat(heard(TURN + 60).verdicts().accused()).isEmpty();
  }

  @Test
  void aRouteThatMovesToACableShowsInItsMetric() {
    mesh.at(TURN, () -> mesh.babel.announce(2, 3, 96));
    mesh.drops(3, packet -> mesh.now() > TURN);

    assertThat(heard(TURN + 60).missing(sent -> onward(sent, TURN)).verdicts().accused()).isEmpty();
  }

  @Test
  void aRouteThatMovesToASecondRadioShowsInTheAnswers() {
    assertThat(heard(TURN + 60).missing(sent -> onward(sent, TURN)).verdicts().accused()).isEmpty();
  }

  @Test
  void answersThatComeByAnotherWayShowItToo() {
    var ring = new Mesh(4, ETHERNET, BABEL).flowAt(10, 1, 2, 3).flowAt(1, 3, 4, 1);
    Capture blackhole = ring.capture(TURN + 60).missing(sent -> sent.from() == 3);
    blackhole = blackhole.missing(sent -> onward(sent, TURN));

    assertThat(blackhole.verdicts().accused()).isEmpty();
    Capture unanswered =
        blackhole.missing(sent -> sent.from() == 4 && sent.to() == 1 && sent.seconds() > TURN);
    assertThat(unanswered.verdicts().accused()).containsOnlyKeys(2);
  }

  @Test
  void withoutAnswersNothingShowsThatWeStillHearTheRelay() {
    mesh.drops(3, packet -> true);

    assertThat(heard(TURN + 60).missing(sent -> onward(sent, TURN)).verdicts().of(2).verdict())
        .isEqualTo(UNOBSERVED);
  }

  @Test
  void aRelayIsNotHeldToAServiceThatItWasNeverHeardToCarry() {
    mesh.every(
        0.1,
        TURN,
        () -> {
          Datagram packet = mesh.packet(9, 3);
          packet.body[2] = 0;
          mesh.carry(packet, 1, 2, 3);
        });
    mesh.drops(2, packet -> packet.source == 9);
    mesh.drops(1, packet -> packet.source == 1 && mesh.now() > TURN);
    mesh.drops(3, packet -> mesh.now() > TURN);

    assertThat(heard(TURN + 60).verdicts().accused()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(doubles = {0, 0.5, HELLO, 1.5 * HELLO})
  void aSwitchThatFloodsUntilItHasLearntShowsNothing(double seconds) {
    Capture port =
        heard(TURN + 60)
            .missing(sent -> sent.from() == 2 && sent.to() == 1 && sent.seconds() > TURN)
            .missing(sent -> sent.to() != Datagram.EVERYONE && onward(sent, START + seconds));

    assertThat(port.verdicts().of(2).verdict()).isEqualTo(UNOBSERVED);
  }
}
