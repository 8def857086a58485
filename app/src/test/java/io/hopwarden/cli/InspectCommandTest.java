package io.hopwarden.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class InspectCommandTest {
  private static final Path CAPTURES = Path.of("src/test/resources/blackhole");

  @Test
  void tableShowsFilesProtocolsAndNodes() {
    Outcome outcome = Outcome.of("inspect", CAPTURES);

    assertThat(outcome.status()).isZero();
    assertThat(outcome.out())
        .containsPattern("node-2.pcap.gz +pcap, 802.11.* its own\n")
        .containsPattern("node-5.pcap.gz .* same as node-2.pcap.gz, by shared frames\n")
        .containsPattern("AODV reply +\\d+\n")
        .containsPattern("node +address +sent +missed +sniffers +dBm +handed +sent on +lost");
  }

  @Test
  void jsonCountsAsDetectDoes() {
    String detect = Outcome.of("detect", CAPTURES, "--format", "json").out();

    String inspect = Outcome.of("inspect", CAPTURES, "--format", "json").out();

    assertThat(inspect)
        .startsWith(detect.substring(0, detect.indexOf("\"files\"")))
        .contains(
            "\"clock_of\":\"node-2.pcap.gz\",\"aligned_by\":\"shared frames\",\"offset_s\":0");
  }

  @Test
  void missingFileGetsOneLine() {
    Outcome.of("inspect", "absent.pcap").isRefusedWith("absent.pcap: no such file");
  }
}
