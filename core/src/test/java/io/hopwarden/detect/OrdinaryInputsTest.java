package io.hopwarden.detect;

import static io.hopwarden.scene.Link.WIFI;
import static io.hopwarden.scene.Mesh.Routing.OLSR;
import static io.hopwarden.scene.Mesh.START;
import static org.assertj.core.api.Assertions.assertThat;

import io.hopwarden.scene.Capture;
import io.hopwarden.scene.Datagram;
import io.hopwarden.scene.Mesh;
import io.hopwarden.scene.Verdicts;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.IntUnaryOperator;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Everyday captures that are easily misjudged. */
class OrdinaryInputsTest {
  @TempDir Path folder;

  @Test
  void routerMayClampTheSegmentSizeButNotChangeTheData() {
    assertThat(changesSynsAt(length -> Datagram.MSS).accused()).isEmpty();
    assertThat(changesSynsAt(length -> length - 1).accused()).containsOnlyKeys(3);
  }

  private static Verdicts changesSynsAt(IntUnaryOperator place) {
    var mesh = new Mesh(5, WIFI, OLSR);
    mesh.every(0.2, START, () -> mesh.carry(mesh.packet(1, 5).asSyn(), 1, 2, 3, 4, 5));
    return mesh.changes(3, packet -> packet.body[place.applyAsInt(packet.body.length)]--)
        .verdicts();
  }

  @Test
  void networkThatRelaysNothingIsNotCalledNormal() {
    assertThat(Mesh.line(3).flow(1, 2).flow(3, 2).verdicts().nodes())
        .hasSize(3)
        .allMatch(node -> node.blindness().orElseThrow() == Blindness.NOTHING_TO_RELAY);
  }

  @Test
  void oneFrameWithAWrongAddressAndASoundChecksumMakesNoNode() {
    Mesh mesh = Mesh.line(5).flow(1, 2, 3, 4, 5);
    mesh.at(START + 5, () -> mesh.carry(mesh.packet(1, 5), 1, 66));

    assertThat(mesh.verdicts().nodes()).hasSize(5).allMatch(node -> node.evidence().isEmpty());
  }

  @Test
  void rotatedAndPackedFilesBesideAReadmeGiveTheVerdictsOfOne() throws IOException {
    Capture whole = new Mesh(5, WIFI, OLSR).flow(1, 2, 3, 4, 5).drops(3, 0.5).capture();
    int size = whole.frames().size();
    for (int part = 0; part < 4; part++) {
      Path file = folder.resolve("part" + part);
      new Capture(WIFI, whole.frames().subList(part * size / 4, (part + 1) * size / 4)).write(file);
      byte[] plain = Files.readAllBytes(file);
      try (var packed = new GZIPOutputStream(Files.newOutputStream(file))) {
        packed.write(plain);
      }
    }
    Files.writeString(folder.resolve("README"), "Four files from the roof.\n");

    Verdicts parts = Verdicts.detect(folder);

    assertThat(parts.accused()).containsOnlyKeys(3);
    assertThat(parts.alarmSeconds(3)).isEqualTo(whole.verdicts().alarmSeconds(3));
  }
}
