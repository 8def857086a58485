package io.hopwarden.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EvidencePlaceTest {
  @Test
  void evidenceInTheInputFolderIsNotTakenForASniffer(@TempDir Path folder) throws IOException {
    Path captures = Files.createDirectory(folder.resolve("captures"));
    Files.copy(Path.of("../examples/three-attackers/sniffer-2.pcap"), captures.resolve("a.pcap"));

    Outcome first = Outcome.of("detect", captures, "--evidence", captures.resolve("e.pcapng"));
    Outcome second = Outcome.of("detect", captures);

    assertThat(first.out()).contains("MALICIOUS");
    assertThat(second.out()).isEqualTo(first.out());
    assertThat(second.err()).contains("e.pcapng: evidence that hopwarden wrote");
    assertThat(Outcome.of("inspect", captures.resolve("e.pcapng")).status()).isZero();
  }
}
