package io.hopwarden.detect;

import static io.hopwarden.detect.Attack.FLOODING;
import static io.hopwarden.detect.Verdict.UNOBSERVED;
import static io.hopwarden.protocol.Time.MILLISECOND;
import static io.hopwarden.scene.Link.ETHERNET;
import static io.hopwarden.scene.Mesh.Routing.BABEL;
import static io.hopwarden.scene.Mesh.START;
import static org.assertj.core.api.Assertions.assertThat;

import io.hopwarden.capture.Captures.Stamped;
import io.hopwarden.scene.Capture;
import io.hopwarden.scene.Link;
import io.hopwarden.scene.Mesh;
import io.hopwarden.scene.Verdicts;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Captures that show too little, or show it out of order. */
class PartialHearingTest {
  private static Mesh flowing(Link link) {
    return new Mesh(5, link, BABEL).flow(1, 2, 3, 4, 5).flow(5, 4, 3, 2, 1);
  }

  @ParameterizedTest
  @CsvSource({"ETHERNET, 4", "ETHERNET, 30", "WIFI, 4", "WIFI, 30"})
  void capturesMergedThoughTheirClocksDiffer(Link link, int millis) {
    Function<Mesh, Verdicts> merged =
        mesh -> {
          Capture all = mesh.capture();
          Capture late =
              all.missing(sent -> sent.from() > 3)
                  .edited(
                      sent ->
                          new Stamped(
                              sent.frame().nanos() + millis * MILLISECOND, sent.frame().bytes()));
          Capture early = all.missing(sent -> sent.from() < 3);
          return new Capture(
                  link,
                  Stream.concat(late.frames().stream(), early.frames().stream())
                      .sorted(Comparator.comparingLong(sent -> sent.frame().nanos()))
                      .toList())
              .verdicts();
        };

    assertThat(merged.apply(flowing(link)).accused()).isEmpty();
    assertThat(merged.apply(flowing(link).drops(4, 0.5)).accused()).containsOnlyKeys(4);
  }

  @Test
  void neighboursUnansweredQueriesInOneRoutersOwnCaptureAreNotSuspect() {
    var mesh = flowing(ETHERNET).flow(2, 3, 4);
    mesh.every(1, START, () -> mesh.arpRequest(3, 4));

    assertThat(mesh.capture().takenOn(2).verdicts().of(3).verdict()).isEqualTo(UNOBSERVED);
  }

  @Test
  void aFewMissedFramesDoNotPassForAHiddenLink() {
    var mesh = flowing(ETHERNET);
    mesh.drops(3, packet -> mesh.now() > START + 20);
    Capture capture =
        mesh.capture()
            .missing(
                sent -> sent.from() == 3 && sent.to() > 0 && (int) sent.seconds() == START + 15);

    assertThat(capture.verdicts().accused()).containsOnlyKeys(3);
  }

  @Test
  void aRelayWhoseFeedersAreNotHeardIsNotCalledNormal() {
    var mesh = Mesh.line(6).flow(1, 2, 3, 4, 5, 6);

    assertThat(mesh.capture().missing(sent -> sent.from() < 3).verdicts().of(3).blindness())
        .contains(Blindness.FEEDERS_UNHEARD);
  }

  @Test
  void helloFloodOfWhichTwelveBytesEachWereCaptured() {
    var mesh = Mesh.line(5);
    mesh.every(0.02, START, () -> mesh.aodv.hello(3, 3));
    int headers = 24 + 8 + 20 + 8;
    Capture cut =
        mesh.capture()
            .edited(
                sent ->
                    new Stamped(
                        sent.frame().nanos(), Arrays.copyOf(sent.frame().bytes(), headers + 12)));

    assertThat(cut.verdicts().accused()).isEqualTo(Map.of(3, FLOODING));
  }
}
