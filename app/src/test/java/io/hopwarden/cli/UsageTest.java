package io.hopwarden.cli;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class UsageTest {
  @Test
  void helpListsCommandsAndOptions() {
    assertThat(Outcome.of("--help").out()).contains("detect");
    assertThat(Outcome.of("detect", "--help").out()).contains("--fail-on", "Exit status");
    assertThat(Outcome.of("detect", "--help").status()).isZero();
  }

  @ParameterizedTest
  @CsvSource({
    "detcet, detcet",
    "sniffer.pcap, is not a command",
    "detect, PATH",
    "detect a --formt json, --formt",
    "detect a --format xml, xml",
    "detect a --method guess, guess",
    "detect a --fail-on normal, normal",
    "detect a --false-accusations 0, false accusations",
    "detect a --max-data-rate NaN, data rate",
    "detect a --names absent.txt, absent.txt: no such file",
    "detect --evidence a.pcap b.pcap, must end in .pcapng",
    "detect a --evidence absent/e.pcapng, folder does not exist"
  })
  void badUsageGetsOneLine(String line, String cause) {
    Outcome.of((Object[]) line.split(" ", -1)).isRefusedWith(cause);
  }

  @Test
  void noCommandPointsToTheHelp() {
    Outcome.of().isRefusedWith("hopwarden --help");
  }

  @Test
  void anEmptyPathIsNotTheCurrentFolder() {
    Outcome.of("detect", "").isRefusedWith("the path is empty");
  }

  @Test
  void aLineBreakInAnArgumentStaysOnTheLine() {
    Outcome.of("detect", "a", "--format", "x\ny").isRefusedWith("x\\u000ay");
  }
}
