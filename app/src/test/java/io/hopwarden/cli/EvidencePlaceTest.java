package io.hopwarden.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EvidencePlaceTest {
  @Test
  void evidenceThatTheNextRunWouldReadGetsANote(@TempDir Path folder) throws IOException {
    Path captures = Files.createDirectory(folder.resolve("captures"));
    Files.copy(Path.of("../examples/three-attackers/sniffer-1.pcap"), captures.resolve("a.pcap"));

    Outcome beside = Outcome.of("detect", captures, "--evidence", folder.resolve("e.pcapng"));
    Outcome inside = Outcome.of("detect", captures, "--evidence", captures.resolve("e.pcapng"));

    assertThat(beside.err()).isEmpty();
    assertThat(inside.status()).isZero();
    assertThat(inside.err()).contains("e.pcapng: move it out of the input folder");
  }
}
