package io.hopwarden.detect;

import static io.hopwarden.detect.Verdict.NORMAL;
import static io.hopwarden.scene.Link.ETHERNET;
import static io.hopwarden.scene.Mesh.Routing.BABEL;
import static io.hopwarden.scene.Mesh.START;
import static org.assertj.core.api.Assertions.assertThat;

import io.hopwarden.scene.Air.Sent;
import io.hopwarden.scene.Capture;
import io.hopwarden.scene.Datagram;
import io.hopwarden.scene.Mesh;
import io.hopwarden.scene.Mesh.Routing;
import io.hopwarden.scene.Verdicts;
import java.io.IOException;
import java.nio.file.Path;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Routers 1, 2 and 3, from the own captures of 1 and 3, each of which talks to the relay alone. */
class BothSidesTest {
  private static final double TURN = START + 20;

  @TempDir Path folder;

  private static Mesh bothWays(Routing routing) {
    return new Mesh(3, ETHERNET, routing).flow(1, 2, 3).flow(3, 2, 1);
  }

  private Verdicts detect(Mesh mesh, Predicate<Sent> missedByThree) throws IOException {
    Capture air = mesh.capture();
    return Verdicts.detect(
        air.takenOn(1).write(folder.resolve("1.pcap")),
        air.takenOn(3).missing(missedByThree).write(folder.resolve("3.pcap")));
  }

  private static Predicate<Sent> unicastsAfter(double seconds) {
    return sent -> sent.to() != Datagram.EVERYONE && sent.seconds() > seconds;
  }

  @ParameterizedTest
  @CsvSource({"BABEL, 0", "BABEL, 40", "OLSR, 0", "OLSR, 40"})
  void relayThatDropsEverythingIsAccused(Routing routing, double from) throws IOException {
    assertThat(detect(bothWays(routing), sent -> false).of(2).verdict()).isEqualTo(NORMAL);

    Mesh mesh = bothWays(routing);
    mesh.drops(2, packet -> mesh.now() > from);

    assertThat(detect(mesh, sent -> false).accused()).containsOnlyKeys(2);
  }

  @Test
  void captureWithoutUnicastsMayBeABystandersAndAccusesNobody() throws IOException {
    Mesh mesh = new Mesh(3, ETHERNET, BABEL).flow(1, 2, 3);

    assertThat(detect(mesh, unicastsAfter(0)).of(2).blindness()).contains(Blindness.NOT_OVERHEARD);
  }

  @ParameterizedTest
  @ValueSource(doubles = {START + 1, START + 3, TURN})
  void switchThatLearnsOrRouteThatMovesToACableAccusesNobody(double when) throws IOException {
    Mesh oneWay = new Mesh(3, ETHERNET, BABEL).flowAt(100, 1, 2, 3);

    assertThat(detect(oneWay, unicastsAfter(when)).accused()).isEmpty();
    assertThat(detect(bothWays(BABEL), unicastsAfter(when)).accused()).isEmpty();
  }

  @Test
  void captureThatEndsEarlyAccusesNobody() throws IOException {
    assertThat(detect(bothWays(BABEL), sent -> sent.seconds() > TURN).accused()).isEmpty();
  }

  @Test
  void captureOfOutgoingFramesAloneAccusesNobody() throws IOException {
    assertThat(detect(bothWays(BABEL), sent -> sent.from() != 3).accused()).isEmpty();
  }
}
