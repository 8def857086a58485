package io.hopwarden.cli;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MultilevelOptionsTest {
  @TempDir static Path folder = Path.of("");

  @BeforeAll
  static void simulate() {
    Outcome.of(
        "simulate",
        "static30",
        "--set",
        "field.nodes=4",
        "--set",
        "traffic.pairs=[[0,3]]",
        "--set",
        "duration_s=30",
        "--output",
        folder.resolve("run"));
  }

  private static Outcome detect(Object... options) {
    Stream<Object> command =
        Stream.of("detect", folder.resolve("run/captures"), "--method", "multilevel");
    return Outcome.of(Stream.concat(command, Stream.of(options)).toArray());
  }

  @Test
  void knownNodesAreReadAsPeopleSaveThem() throws IOException {
    String list =
        "name;address\r\nroof;\"00-00-00-00-00-01\"\r\n10.1.0.2 shed # was 10.1.0.4\r\n10.1.0.3";
    for (Charset charset : List.of(UTF_8, UTF_16)) {
      Path known = Files.writeString(folder.resolve("known.csv"), list, charset);

      assertThat(detect("--known", known, "--format", "csv").out().lines())
          .filteredOn(line -> line.contains("malicious"))
          .singleElement()
          .asString()
          .contains("00:00:00:00:00:04");
    }
  }

  @Test
  void aStageCanBeSwitchedOff() {
    assertThat(detect("--format", "json").out()).contains("\"trusted\"");
    assertThat(detect("--format", "json", "--without", "trust,feedback").out())
        .contains("\"false_alarms\"")
        .doesNotContain("\"trusted\"");
  }

  @Test
  void refusesBadSettings() throws IOException {
    Path typo = Files.writeString(folder.resolve("typo.txt"), "10.1.0.1\n10.1.0.300\n");

    detect("--known", typo).isRefusedWith("line 2: '10.1.0.300' is no MAC or IP address");
    detect("--weights", "1,2").isRefusedWith("three numbers");
    detect("--weights", "0,0,0").isRefusedWith("not all 0");
    detect("--alpha", "NaN").isRefusedWith("from 0 to 100");
  }
}
