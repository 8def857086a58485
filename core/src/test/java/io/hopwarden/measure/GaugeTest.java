package io.hopwarden.measure;

import static io.hopwarden.protocol.Time.SECOND;
import static io.hopwarden.scene.Mesh.START;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.hopwarden.Hopwarden;
import io.hopwarden.capture.Captures.Stamped;
import io.hopwarden.protocol.Control;
import io.hopwarden.scene.Capture;
import io.hopwarden.scene.Link;
import io.hopwarden.scene.Mesh;
import io.hopwarden.scene.Mesh.Routing;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class GaugeTest {
  @TempDir Path folder;

  @ParameterizedTest
  @MethodSource("io.hopwarden.detect.DroppingTest#networks")
  void droppedAndAlteredPacketsAreNotDelivered(Link link, Routing routing) throws IOException {
    var mesh = hundredPackets(new Mesh(5, link, routing));
    mesh.drops(2, packet -> packet.id % 10 == 0);
    mesh.changes(4, packet -> packet.body[50] = (byte) (packet.id % 10 == 5 ? 1 : 0));

    Statistics run = measure(mesh.capture());

    assertThat(run.unknown()).containsOnlyKeys(Aspect.ENERGY, Aspect.LIFETIME);
    Delivery data = run.heard().overall().data();
    assertThat(data.sent()).isEqualTo(100);
    assertThat(data.delivered()).isEqualTo(80);
    assertThat(data.payloadBytes()).isEqualTo(8000);
    assertThat(data.meanHops()).isEqualTo(4);
    assertThat(data.meanDelaySeconds()).isCloseTo(0.006, within(1e-4));
  }

  @ParameterizedTest
  @CsvSource({"AODV, 400", "OLSR, 200"})
  void greetingThatTwoSniffersHeardCountsOnce(Routing routing, long hellos) throws IOException {
    Capture capture = hundredPackets(new Mesh(5, Link.WIFI, routing)).capture();

    Figures figures = measure(capture, capture.missing(sent -> sent.from() == 1)).heard().overall();

    assertThat(figures.control()).containsEntry(Control.HELLO, hellos);
    assertThat(figures.data().sent()).isEqualTo(100);
  }

  @Test
  void discoveryCountsEachHop() throws IOException {
    Figures figures = measure(Mesh.line(5).flow(1, 2, 3, 4, 5).capture()).heard().overall();

    assertThat(figures.control())
        .containsEntry(Control.REQUEST, 4L)
        .containsEntry(Control.REPLY, 4L);
  }

  @Test
  void lastHopThatIsNotAcknowledgedIsLost() throws IOException {
    var mesh = hundredPackets(Mesh.line(5)).changes(4, packet -> packet.fades = packet.id > 75);

    assertThat(measure(mesh.capture()).heard().overall().data().ratio()).isEqualTo(0.75);
  }

  @Test
  void packetsThatLookAlikeCountEach() throws IOException {
    var mesh = hundredPackets(new Mesh(5, Link.ETHERNET, Routing.OLSR_IPV6));
    mesh.changes(1, packet -> Arrays.fill(packet.body, 8, 12, (byte) 0));
    mesh.drops(3, packet -> packet.id % 4 == 0);

    Delivery data = measure(mesh.capture()).heard().overall().data();

    assertThat(data.sent()).isEqualTo(100);
    assertThat(data.delivered()).isEqualTo(75);
    assertThat(data.meanDelaySeconds()).isCloseTo(0.006, within(1e-4));
  }

  @Test
  void hopThatIsStampedBeforeTheOneThatLedToItIsTheSamePacket() throws IOException {
    Capture capture = hundredPackets(Mesh.line(5)).capture();
    Capture early = capture.missing(sent -> sent.from() != 1 && sent.to() != 1);
    Capture rest = capture.missing(sent -> sent.from() == 1 || sent.to() == 1);

    Statistics run =
        measure(
            early.edited(
                sent -> new Stamped(sent.frame().nanos() + 3_000_000, sent.frame().bytes())),
            rest);

    assertThat(run.heard().overall().data().sent()).isEqualTo(100);
    assertThat(run.heard().overall().data().meanHops()).isEqualTo(4);
  }

  @Test
  void snifferThatMissesTheFarEndShowsOnlyTheNearFlow() throws IOException {
    var mesh = Mesh.line(6).flow(1, 2, 3, 4, 5, 6).flow(1, 2, 3);

    Statistics run = measure(mesh.capture().missing(sent -> sent.from() > 4));

    assertThat(run.unknown().get(Aspect.DELIVERY)).contains("1 of 5 nodes");
    assertThat(run.unknown()).containsKey(Aspect.CONTROL);
    assertThat(run.unknownFlows())
        .map(flow -> flow.destination().toString())
        .containsExactly("10.0.0.6");
  }

  @Test
  void everyRoutersOwnCaptureTogetherShowDeliveryAndOneAloneDoesNot() throws IOException {
    Capture all = hundredPackets(new Mesh(5, Link.ETHERNET, Routing.BABEL)).capture();

    Statistics run =
        measure(IntStream.rangeClosed(1, 5).mapToObj(all::takenOn).toArray(Capture[]::new));

    assertThat(run.heard().overall().data().delivered()).isEqualTo(100);
    assertThat(run.unknown()).doesNotContainKey(Aspect.DELIVERY);
    assertThat(measure(all.takenOn(2)).unknown()).containsKey(Aspect.DELIVERY);
  }

  @ParameterizedTest
  @CsvSource({"ENCRYPTED_WIFI", "RAW_IP"})
  void captureThatHidesPacketsOrReceiversShowsNoDelivery(Link link) throws IOException {
    Statistics run = measure(hundredPackets(new Mesh(5, link, Routing.AODV)).capture());

    assertThat(run.unknown()).containsKey(Aspect.DELIVERY);
  }

  private static Mesh hundredPackets(Mesh mesh) {
    for (int i = 0; i < 100; i++) {
      mesh.at(START + 0.2 * i, () -> mesh.carry(mesh.packet(1, 5), 1, 2, 3, 4, 5));
    }
    return mesh;
  }

  private Statistics measure(Capture... captures) throws IOException {
    List<Path> files = new ArrayList<>();
    for (Capture capture : captures) {
      files.add(capture.write(folder.resolve(files.size() + ".pcap")));
    }
    return Hopwarden.measure(files, 10 * SECOND, Power.WIFI);
  }
}
