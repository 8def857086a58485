package io.hopwarden.detect;

import static io.hopwarden.detect.Verdict.UNOBSERVED;
import static io.hopwarden.scene.Link.WIFI;
import static io.hopwarden.scene.Mesh.Routing.OLSR;
import static io.hopwarden.scene.Mesh.START;
import static org.assertj.core.api.Assertions.assertThat;

import io.hopwarden.scene.Datagram;
import io.hopwarden.scene.Mesh;
import io.hopwarden.scene.Verdicts;
import java.util.Arrays;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

/**
 * Node 3 does on purpose what routers do, and is accused only if the scene lacks the sign of it.
 */
class RouterPolicyTest {
  private static final int OUTSIDE = 9999;

  private static Mesh flowing() {
    return new Mesh(5, WIFI, OLSR).flow(1, 2, 3, 4, 5);
  }

  private static void assertInnocentOnlyWith(Function<Boolean, Mesh> scene) {
    assertThat(scene.apply(true).verdicts().accused()).isEmpty();
    assertThat(scene.apply(false).verdicts().accused()).containsOnlyKeys(3);
  }

  @Test
  void aFirewallMaySilentlyCloseAPort() {
    assertInnocentOnlyWith(
        otherPort -> {
          var mesh = flowing().drops(3, packet -> packet.id < 0);
          mesh.every(
              0.3,
              START + 1,
              () -> {
                Datagram packet = mesh.packet(1, 5);
                packet.id = -packet.id;
                packet.body[2] = otherPort ? 0 : packet.body[2];
                mesh.carry(packet, 1, 2, 3, 4, 5);
              });
          return mesh;
        });
  }

  @Test
  void aPortStaysClosedWhenTheSourceHasNothingElseToSend() {
    assertInnocentOnlyWith(
        otherPort -> {
          var mesh = flowing();
          mesh.changes(
              1,
              packet -> packet.body[2] = otherPort && mesh.now() > START + 5 ? 0 : packet.body[2]);
          return mesh.drops(3, packet -> mesh.now() > START + 5);
        });
  }

  @Test
  void aLinkMaySilentlyLosePacketsThatAreTooLarge() {
    assertInnocentOnlyWith(
        large -> {
          var mesh = flowing().drops(3, packet -> packet.body.length > 1000);
          mesh.every(
              0.3,
              START + 1,
              () -> mesh.carry(mesh.packet(1, 5, large ? 1400 : 1100), 1, 2, 3, 4, 5));
          return mesh;
        });
  }

  @Test
  void natMayRedirectAPacket() {
    assertInnocentOnlyWith(
        redirects -> {
          var mesh = new Mesh(5, WIFI, OLSR);
          mesh.every(0.2, START, () -> mesh.carry(mesh.packet(1, 5), 1, 2, 3, 4));
          return redirects ? mesh.changes(3, packet -> packet.destination = 4) : mesh.drops(3, 1);
        });
  }

  @Test
  void aRelayMayPutPacketsIntoATunnel() {
    assertInnocentOnlyWith(
        roomForIt ->
            flowing()
                .changes(
                    3,
                    packet -> {
                      packet.source = 3;
                      packet.id += 10_000;
                      packet.body = Arrays.copyOf(packet.body, roomForIt ? 160 : 40);
                    }));
  }

  @Test
  void trafficForAnotherRoutersExitMustBeRelayed() {
    Function<Boolean, Verdicts> swallowing =
        announced -> {
          var mesh = new Mesh(5, WIFI, OLSR).drops(3, 1);
          if (announced) {
            mesh.every(2, 0, () -> mesh.olsr.defaultRoute(5));
          }
          mesh.every(0.2, START, () -> mesh.carry(mesh.packet(1, OUTSIDE), 1, 2, 3, 4, 5));
          return mesh.verdicts();
        };

    assertThat(swallowing.apply(true).accused()).containsOnlyKeys(3);
    assertThat(swallowing.apply(false).of(3).verdict()).isEqualTo(UNOBSERVED);
  }
}
