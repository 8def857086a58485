package io.hopwarden.detect;

import static io.hopwarden.detect.Attack.FLOODING;
import static io.hopwarden.detect.Attack.GREYHOLE;
import static io.hopwarden.detect.Attack.MODIFICATION;
import static io.hopwarden.detect.Verdict.NORMAL;
import static io.hopwarden.detect.Verdict.UNOBSERVED;
import static io.hopwarden.scene.Link.ETHERNET;
import static io.hopwarden.scene.Link.WIFI;
import static io.hopwarden.scene.Mesh.Routing.AODV;
import static io.hopwarden.scene.Mesh.Routing.OLSR;
import static io.hopwarden.scene.Mesh.START;
import static org.assertj.core.api.Assertions.assertThat;

import io.hopwarden.Hopwarden;
import io.hopwarden.capture.Captures.Stamped;
import io.hopwarden.scene.Air;
import io.hopwarden.scene.BurstyLoss;
import io.hopwarden.scene.Capture;
import io.hopwarden.scene.Datagram;
import io.hopwarden.scene.Link;
import io.hopwarden.scene.Mesh;
import io.hopwarden.scene.Mesh.Routing;
import io.hopwarden.scene.Verdicts;
import java.io.IOException;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Consumer;
import java.util.function.DoubleFunction;
import java.util.function.DoubleUnaryOperator;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Flaws of real captures: none brings an accusation, and an attacker is found despite them. */
class AwkwardCapturesTest {
  private static final Map<Integer, Attack> DROPPER = Map.of(3, GREYHOLE);

  @TempDir Path folder;

  private interface Trial {
    Verdicts run(Mesh mesh) throws IOException;
  }

  private static Mesh flowing(Link link, Routing routing) {
    return new Mesh(5, link, routing).flow(1, 2, 3, 4, 5).flow(5, 4, 3, 2, 1);
  }

  private static void assertOnlyADropperIsAccused(Link link, Trial trial) throws IOException {
    assertThat(trial.run(flowing(link, OLSR)).accused()).isEmpty();
    assertThat(trial.run(flowing(link, OLSR).drops(3, 0.5)).accused()).isEqualTo(DROPPER);
  }

  private Verdicts detect(Capture... captures) throws IOException {
    var files = new Path[captures.length];
    for (int i = 0; i < files.length; i++) {
      files[i] = captures[i].write(folder.resolve(i + ".pcap"));
    }
    return Verdicts.detect(files);
  }

  /** Misses half of all frames, in runs of this mean length; 2 is at random. */
  private static Capture halfDeaf(Capture capture, double run) {
    var loss = new BurstyLoss(0.5, run, new Random(2));
    return capture.missing(sent -> loss.next());
  }

  static Stream<Arguments> deafness() {
    return DroppingTest.networks()
        .flatMap(
            network ->
                Stream.of(2, 20, 500)
                    .map(run -> Arguments.of(network.get()[0], network.get()[1], run)));
  }

  @ParameterizedTest
  @MethodSource("deafness")
  void snifferThatMissesHalfAccusesNobody(Link link, Routing routing, int run) {
    assertThat(halfDeaf(flowing(link, routing).capture(600), run).verdicts().accused()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(ints = {2, 20, 500})
  void snifferThatMissesHalfStillFindsAttackers(int run) {
    Capture capture = flowing(WIFI, OLSR).drops(3, 0.5).alters(2, 0.5).capture(600);

    assertThat(halfDeaf(capture, run).verdicts().accused())
        .isEqualTo(Map.of(3, GREYHOLE, 2, MODIFICATION));
  }

  @OnBothLinks
  void oneFileTwiceAndACopyOfIt(Link link) throws IOException {
    Capture capture = flowing(link, OLSR).drops(3, 0.5).capture();
    Path file = capture.write(folder.resolve("once.pcap"));
    Path copy = capture.write(folder.resolve("copy.pcap"));

    Verdicts repeated = Verdicts.detect(file, file, copy);

    assertThat(repeated.accused()).isEqualTo(DROPPER);
    assertThat(repeated.nodes())
        .usingRecursiveComparison()
        .ignoringFields("evidence")
        .isEqualTo(Verdicts.detect(file).nodes());
  }

  private static Capture[] onEachRouter(Mesh mesh) {
    return IntStream.rangeClosed(1, 5).mapToObj(mesh.capture()::takenOn).toArray(Capture[]::new);
  }

  @OnBothLinks
  void eachRoutersOwnCapture(Link link) throws IOException {
    assertOnlyADropperIsAccused(link, mesh -> detect(onEachRouter(mesh)));
  }

  @OnBothLinks
  void eachRoutersOwnCaptureMergedIntoOneFile(Link link) throws IOException {
    assertOnlyADropperIsAccused(
        link,
        mesh ->
            detect(
                new Capture(
                    link,
                    Stream.of(onEachRouter(mesh))
                        .flatMap(capture -> capture.frames().stream())
                        .sorted(Comparator.comparingLong(sent -> sent.frame().nanos()))
                        .toList())));
  }

  @ParameterizedTest
  @EnumSource
  void oneRoutersOwnCaptureLeavesItsNeighboursUnobserved(Routing routing) throws IOException {
    Verdicts verdicts = detect(flowing(ETHERNET, routing).capture().takenOn(3));

    assertThat(verdicts.accused()).isEmpty();
    assertThat(verdicts.of(2).blindness()).contains(Blindness.NOT_OVERHEARD);
    assertThat(verdicts.of(4).verdict()).isEqualTo(UNOBSERVED);
    assertThat(verdicts.of(3).verdict()).isEqualTo(NORMAL);
  }

  @ParameterizedTest
  @CsvSource({"ENCRYPTED_WIFI, ENCRYPTED", "RAW_IP, NO_LINK_ADDRESSES"})
  void linkThatHidesWhoRelaysWhatLeavesAllUnobserved(Link link, Blindness why) throws IOException {
    assertThat(detect(flowing(link, OLSR).drops(3, 0.5).capture()).nodes())
        .hasSize(5)
        .allMatch(node -> node.verdict() == UNOBSERVED && node.blindness().orElseThrow() == why);
  }

  @Test
  void captureInWhichNoSenderCanBeNamedSaysSo() throws IOException {
    String linkLocal = "fe80%028x".formatted(1) + "fe80%028x".formatted(2);
    byte[] udp = HexFormat.of().parseHex("6000000000081101" + linkLocal + "1a281a2800080000");
    var sent = new Air.Sent(1, 2, new Stamped(0, udp));
    Path file = new Capture(Link.RAW_IP, List.of(sent)).write(folder.resolve("link-local.pcap"));

    assertThat(Hopwarden.detect(List.of(file), Settings.DEFAULT).notes())
        .anyMatch(note -> note.startsWith("no link addresses"));
  }

  @OnBothLinks
  void secondSnifferWhoseClockIsHoursOffAndDrifts(Link link) throws IOException {
    assertOnlyADropperIsAccused(
        link,
        mesh -> {
          Capture all = mesh.capture();
          Capture east = all.missing(sent -> sent.from() < 3);
          return detect(
              all.missing(sent -> sent.from() > 3),
              restamped(east, seconds -> 7200 + seconds * 1e-4));
        });
  }

  @OnBothLinks
  void timeThatRunsBackwardsByALittle(Link link) throws IOException {
    assertOnlyADropperIsAccused(
        link,
        mesh -> detect(restamped(mesh.capture(), seconds -> -0.005 * mesh.random.nextDouble())));
  }

  @OnBothLinks
  void clockThatRestartsEveryTwentySeconds(Link link) throws IOException {
    assertOnlyADropperIsAccused(
        link, mesh -> detect(restamped(mesh.capture(), seconds -> seconds % 20 - seconds)));
  }

  private static Capture restamped(Capture capture, DoubleUnaryOperator error) {
    return capture.edited(
        sent ->
            sent.frame()
                .at(sent.frame().nanos() + (long) (1e9 * error.applyAsDouble(sent.seconds()))));
  }

  private static Capture snapped(Capture capture) {
    return capture.edited(sent -> sent.frame().snapped(96));
  }

  @OnBothLinks
  void shortSnapLength(Link link) throws IOException {
    assertOnlyADropperIsAccused(link, mesh -> detect(snapped(mesh.capture())));
    Capture flood = flowing(link, OLSR).flowAt(300, 3, 4).capture(START + 10);
    assertThat(detect(snapped(flood)).accused()).isEqualTo(Map.of(3, FLOODING));
  }

  @OnBothLinks
  void packetThatOneOfTwoSniffersCutsIsNotModified(Link link) throws IOException {
    assertOnlyADropperIsAccused(
        link,
        mesh -> {
          Capture all = mesh.capture();
          return detect(
              all.missing(sent -> sent.from() > 3), snapped(all.missing(sent -> sent.from() < 3)));
        });
  }

  @OnBothLinks
  void ipIdThatIsAlwaysZero(Link link) throws IOException {
    assertOnlyADropperIsAccused(
        link,
        mesh ->
            mesh.changes(1, packet -> packet.id = 0)
                .changes(5, packet -> packet.id = 0)
                .verdicts());
  }

  @OnBothLinks
  void countersThatWrap(Link link) throws IOException {
    assertOnlyADropperIsAccused(
        link,
        mesh -> {
          IntStream.rangeClosed(1, 5).forEach(radio -> mesh.numberFrom(radio, 4000));
          return mesh.changes(1, packet -> packet.id -= 100).capture(200).verdicts();
        });
  }

  @OnBothLinks
  void fragments(Link link) throws IOException {
    assertOnlyADropperIsAccused(
        link,
        mesh -> {
          Consumer<Datagram> halve =
              packet -> {
                // Two packets in a row from one source make one datagram.
                boolean first = packet.id / 2 % 2 == 0;
                packet.body = Arrays.copyOf(packet.body, 104);
                packet.fragment = first ? 0x2000 : 104 / 8;
                packet.id = packet.id / 4;
              };
          return mesh.changes(1, halve).changes(5, halve).verdicts();
        });
  }

  @Test
  void nodeThatRebootsAndNumbersEverythingAnew() {
    DoubleFunction<Verdicts> dropping =
        share -> {
          var mesh = flowing(WIFI, AODV).drops(3, share);
          mesh.aodv.numberFrom(5, 5000);
          mesh.every(5, START, () -> mesh.aodv.discover(1, 2, 3, 4, 5));
          mesh.at(START + 22, () -> mesh.aodv.numberFrom(5, 0));
          mesh.at(START + 22, () -> mesh.numberFrom(5, 0));
          // Node 4 still has the route from before, and answers from it.
          IntStream.range(0, 3)
              .forEach(
                  i -> mesh.at(START + 22.5 + i, () -> mesh.aodv.reply(5, 5000, 1, 1, 2, 3, 4)));
          return mesh.verdicts();
        };

    assertThat(dropping.apply(0).accused()).isEmpty();
    assertThat(dropping.apply(0.5).accused()).isEqualTo(DROPPER);
  }

  @Test
  void routeSequenceNumberThatWraps() {
    IntFunction<Verdicts> inflating =
        inflation -> {
          var mesh = flowing(WIFI, AODV);
          mesh.aodv.numberFrom(5, -10);
          mesh.every(2, START, () -> mesh.aodv.discover(5, 4, 3, 2, 1));
          mesh.every(2, START + 1, () -> mesh.aodv.reply(5, inflation, 1, 1, 2, 3, 4));
          return mesh.verdicts();
        };

    assertThat(inflating.apply(0).accused()).isEmpty();
    assertThat(inflating.apply(1000).accused()).isEqualTo(Map.of(4, Attack.SINKHOLE));
  }

  @Retention(RetentionPolicy.RUNTIME)
  @ParameterizedTest
  @EnumSource(names = {"WIFI", "ETHERNET"})
  private @interface OnBothLinks {}
}
