package io.hopwarden.detect;

import static io.hopwarden.detect.Attack.FLOODING;
import static io.hopwarden.detect.Verdict.NORMAL;
import static io.hopwarden.scene.Mesh.Routing.AODV;
import static io.hopwarden.scene.Mesh.START;
import static org.assertj.core.api.Assertions.assertThat;

import io.hopwarden.scene.Link;
import io.hopwarden.scene.Mesh;
import io.hopwarden.scene.Verdicts;
import java.util.Arrays;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class FloodingTest {
  private static final Map<Integer, Attack> FLOODER = Map.of(3, FLOODING);

  private static Mesh flowing() {
    return Mesh.line(5).flow(1, 2, 3, 4, 5).flow(5, 4, 3, 2);
  }

  private static Verdicts searchingForNobody(double perSecond) {
    var mesh = flowing();
    mesh.every(1 / perSecond, START, () -> mesh.aodv.request(3, 100 + mesh.random.nextInt(5000)));
    return mesh.verdicts();
  }

  @ParameterizedTest
  @ValueSource(doubles = {1, 3, 25})
  void requestFloodIsBlamedOnItsOriginAndNotOnThoseWhoRebroadcastIt(double perSecond) {
    Verdicts verdicts = searchingForNobody(perSecond);

    assertThat(verdicts.accused()).isEqualTo(FLOODER);
    assertThat(verdicts.of(2).verdict()).isEqualTo(NORMAL);
  }

  @Test
  void anOccasionalSearchForNobodyIsNormal() {
    assertThat(searchingForNobody(0.1).of(3).verdict()).isEqualTo(NORMAL);
  }

  @ParameterizedTest
  @CsvSource({"2, NORMAL", "25, MALICIOUS"})
  void requestsForARouteInUseAreHeldToTheProtocolsLimit(double perSecond, Verdict verdict) {
    var mesh = flowing().flow(3, 4, 5);
    mesh.every(1 / perSecond, START, () -> mesh.aodv.discover(3, 4, 5));

    assertThat(mesh.verdicts().of(3).verdict()).isEqualTo(verdict);
  }

  @ParameterizedTest
  @EnumSource(names = {"WIFI", "ETHERNET"})
  void floodOfIdenticalHellosIsCountedAndNotTakenForDuplicates(Link link) {
    var mesh = new Mesh(5, link, AODV);
    mesh.every(0.02, START, () -> mesh.aodv.hello(3, 3));

    assertThat(mesh.verdicts().accused()).isEqualTo(FLOODER);
  }

  @Test
  void oneBurstOfHellosIsNotAFlood() {
    var mesh = flowing();
    IntStream.range(0, 50).forEach(i -> mesh.at(START + 0.02 * i, () -> mesh.aodv.hello(3, 3)));

    assertThat(mesh.verdicts().of(3).verdict()).isEqualTo(NORMAL);
  }

  @Test
  void dataFloodIsBlamedOnItsSourceAndNotOnItsRelay() {
    assertThat(flowing().flowAt(300, 3, 4, 5).verdicts().accused()).isEqualTo(FLOODER);
  }

  @ParameterizedTest
  @EnumSource(names = {"WIFI", "ETHERNET"})
  void floodOfIdenticalPacketsIsCounted(Link link) {
    var mesh = new Mesh(5, link, AODV).flow(1, 2).flowAt(300, 3, 4, 5);
    mesh.changes(
        3,
        packet -> {
          packet.id = 0;
          Arrays.fill(packet.body, 8, packet.body.length, (byte) 0);
        });

    assertThat(mesh.verdicts().accused()).isEqualTo(FLOODER);
  }

  @Test
  void packetsThatCircleThroughTheirSourceCountOnce() {
    var mesh = flowing();
    int[] loop = IntStream.range(0, 60).map(hop -> 3 + hop % 2).toArray();
    mesh.every(0.1, START, () -> mesh.carry(mesh.packet(3, 5), loop));

    assertThat(mesh.verdicts().accused()).isEmpty();
  }

  @Test
  void busySenderThatIsAnsweredIsNormal() {
    var mesh = flowing().flowAt(300, 3, 4, 5).flowAt(30, 5, 4, 3);

    assertThat(mesh.verdicts().nodes()).hasSize(5).allMatch(node -> node.verdict() == NORMAL);
  }
}
