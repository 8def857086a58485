package io.hopwarden.detect;

import static io.hopwarden.detect.Attack.BLACKHOLE;
import static io.hopwarden.detect.Attack.FLOODING;
import static io.hopwarden.detect.Attack.GREYHOLE;
import static java.util.Map.entry;
import static org.assertj.core.api.Assertions.assertThat;

import io.hopwarden.scene.Verdicts;
import io.hopwarden.scene.WifiMesh;
import java.util.Random;
import org.junit.jupiter.api.Test;

class WifiMeshTest {
  private final WifiMesh mesh = new WifiMesh(5);

  private Verdicts verdicts() {
    return mesh.capture(90).verdicts();
  }

  @Test
  void packetsAreFollowedBelowIp() {
    Verdicts verdicts = verdicts();

    assertThat(verdicts.nodes()).hasSize(5).allMatch(node -> node.verdict() == Verdict.NORMAL);
    assertThat(verdicts.of(3).sentOn()).isEqualTo(verdicts.of(3).handed()).isGreaterThan(800);
    assertThat(verdicts.of(5).handed()).isZero();
  }

  @Test
  void greyholeIsNamed() {
    mesh.drops(3, 0.5);

    assertThat(verdicts().accused()).containsExactly(entry(3, GREYHOLE));
  }

  @Test
  void halfDeafSnifferAccusesNobody() {
    var random = new Random(1);

    assertThat(mesh.capture(90).missing(sent -> random.nextBoolean()).verdicts().accused())
        .isEmpty();
  }

  @Test
  void blackholeThatForgesRepliesIsNamed() {
    mesh.drops(3, 1);
    mesh.every(5, 1.01, () -> mesh.reply(3, 1000, 1));

    assertThat(verdicts().accused()).containsExactly(entry(3, BLACKHOLE));
  }

  @Test
  void relayThatReportsABrokenPathIsNotBlamed() {
    mesh.at(30.05, () -> mesh.drops(3, 1));
    mesh.every(0.5, 30.1, () -> mesh.pathError(3));

    assertThat(verdicts().accused()).isEmpty();
  }

  @Test
  void requestFloodIsNamed() {
    mesh.every(0.02, 30, () -> mesh.request(2, 4));

    assertThat(verdicts().accused()).containsExactly(entry(2, FLOODING));
  }
}
