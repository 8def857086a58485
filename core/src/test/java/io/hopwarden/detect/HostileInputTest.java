package io.hopwarden.detect;

import static io.hopwarden.detect.Verdict.MALICIOUS;
import static io.hopwarden.detect.Verdict.UNOBSERVED;
import static io.hopwarden.scene.Mesh.Routing.AODV;
import static io.hopwarden.scene.Mesh.Routing.BABEL;
import static io.hopwarden.scene.Mesh.Routing.OLSR;
import static io.hopwarden.scene.Mesh.START;
import static org.assertj.core.api.Assertions.assertThat;

import io.hopwarden.Jvm;
import io.hopwarden.capture.Captures.Stamped;
import io.hopwarden.protocol.Address;
import io.hopwarden.protocol.RoutingFacts;
import io.hopwarden.protocol.RoutingProtocol;
import io.hopwarden.protocol.Transmission;
import io.hopwarden.protocol.aodv.Aodv;
import io.hopwarden.protocol.babel.Babel;
import io.hopwarden.protocol.olsr.Olsr;
import io.hopwarden.scene.Capture;
import io.hopwarden.scene.Link;
import io.hopwarden.scene.Mesh;
import io.hopwarden.scene.Mesh.Routing;
import io.hopwarden.scene.WifiMesh;
import java.lang.reflect.Proxy;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Seeded properties: no bytes make a routing parser or the analysis throw, hang or grow. */
@Timeout(value = 300, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class HostileInputTest {
  /** Multiplies the number of trials, for a longer search. */
  private static final int EFFORT = Integer.getInteger("effort", 1);

  /** Extremes, and the message types and address encodings of the three protocols. */
  private static final int[] EDGES = {0, 1, 2, 3, 4, 5, 6, 7, 8, 0x40, 0x7f, 0x80, 201, 202, 0xff};

  private final Random random = new Random(1);

  private static Mesh busy(Link link, Routing routing) {
    var mesh = new Mesh(5, link, routing).flow(1, 2, 3, 4, 5).flow(5, 4, 3, 2, 1);
    mesh.every(3, 0, () -> mesh.arpRequest(2, 3));
    mesh.every(3, 1, () -> mesh.carry(mesh.packet(1, 5).rejectionBy(3), 3, 2, 1));
    if (routing == AODV) {
      mesh.every(1, 0, () -> mesh.aodv.discover(1, 2, 3, 4));
      mesh.every(2, 0, () -> mesh.aodv.routeError(4, 5));
    }
    return mesh.drops(3, 0.5).alters(2, 0.5);
  }

  static Stream<Arguments> parsers() {
    return Stream.of(
        Arguments.of(new Aodv(), AODV),
        Arguments.of(new Olsr(), OLSR),
        Arguments.of(new Olsr(), Routing.OLSR_IPV6),
        Arguments.of(new Babel(), BABEL));
  }

  @ParameterizedTest
  @MethodSource("parsers")
  void parserStatesNoMoreFactsThanItHasBytes(RoutingProtocol parser, Routing routing) {
    int[] stated = {0};
    var facts =
        (RoutingFacts)
            Proxy.newProxyInstance(
                getClass().getClassLoader(),
                new Class<?>[] {RoutingFacts.class},
                (proxy, method, arguments) -> stated[0]++);
    var datagram = new Transmission();
    boolean ipv6 = routing == Routing.OLSR_IPV6;
    datagram.source = ipv6 ? Address.ipv6(0xfd00L << 48, 1) : Address.ipv4(0x0a000001);
    List<byte[]> sound =
        busy(Link.RAW_IP, routing).capture(START).frames().stream()
            .map(sent -> sent.frame().bytes())
            .filter(packet -> packet.length > 28)
            .map(packet -> Arrays.copyOfRange(packet, ipv6 ? 48 : 28, packet.length))
            .toList();

    int understood = 0;
    for (int trial = 0; trial < 100_000 * EFFORT; trial++) {
      byte[] message = mutate(sound.get(random.nextInt(sound.size())));
      stated[0] = 0;
      parser.read(datagram, ByteBuffer.wrap(message), facts);
      assertThat(stated[0]).isLessThanOrEqualTo(message.length);
      understood += stated[0] > 1 ? 1 : 0;
    }
    assertThat(understood).isGreaterThan(20_000);
  }

  @ParameterizedTest
  @MethodSource("io.hopwarden.detect.DroppingTest#networks")
  void damagedTrafficStillGivesCoherentReports(Link link, Routing routing) {
    assertCoherentWhenDamaged(busy(link, routing).capture());
  }

  @ParameterizedTest
  @MethodSource("io.hopwarden.detect.RplTest#misdeeds")
  void damagedRplStillGivesCoherentReports(RplTest.Misdeed misdeed) {
    assertCoherentWhenDamaged(misdeed.capture(misdeed.attack() != Attack.SINKHOLE));
  }

  @Test
  void damagedWifiMeshStillGivesCoherentReports() {
    var mesh = new WifiMesh(4);
    mesh.every(0.5, 0, () -> mesh.pathError(3));
    mesh.every(0.1, 0, () -> mesh.reply(3, 7, 1));
    assertCoherentWhenDamaged(mesh.capture(30));
  }

  private void assertCoherentWhenDamaged(Capture sound) {
    for (int trial = 0; trial < 20 * EFFORT; trial++) {
      double damage = random.nextDouble();
      long[] offset = {0};
      Capture damaged =
          sound.edited(
              sent -> {
                offset[0] +=
                    random.nextInt(1000) == 0 ? random.nextLong() >> (8 + random.nextInt(32)) : 0;
                byte[] bytes = sent.frame().bytes();
                return new Stamped(
                    sent.frame().nanos() + offset[0],
                    random.nextDouble() < damage ? mutate(bytes) : bytes);
              });

      assertThat(damaged.verdicts().nodes())
          .isNotEmpty()
          .allMatch(node -> node.firstAlarmNanos().isPresent() == (node.verdict() == MALICIOUS))
          .allMatch(node -> node.blindness().isPresent() == (node.verdict() == UNOBSERVED))
          .allMatch(node -> node.sentOn() <= node.handed());
    }
  }

  @ParameterizedTest
  @EnumSource
  void aMillionAddressesFitASmallHeapAndTheAccusedIsRemembered(Crowd crowd) throws Exception {
    assertThat(
            Jvm.run("-Xmx256m", "-XX:+ExitOnOutOfMemoryError", Crowd.class.getName(), crowd.name()))
        .containsExactly("GREYHOLE");
  }

  /** Changes a few bytes, and sometimes cuts or extends the message. */
  private byte[] mutate(byte[] sound) {
    int length = random.nextInt(3) == 0 ? random.nextInt(2 * sound.length) : sound.length;
    byte[] bytes = Arrays.copyOf(sound, length);
    for (int changes = random.nextInt(8); changes > 0 && length > 0; changes--) {
      int value = random.nextBoolean() ? random.nextInt() : EDGES[random.nextInt(EDGES.length)];
      bytes[random.nextInt(length)] = (byte) value;
    }
    return bytes;
  }
}
