package io.hopwarden.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StatsCommandTest {
  private static final Path SAMPLE = Path.of("../examples/three-attackers");
  private static final Path ONE_SNIFFER = SAMPLE.resolve("sniffer-1.pcap");

  @Test
  void figureThatTheCapturesCannotShowIsNullWithAReason() {
    Outcome outcome = Outcome.of("stats", "--format", "json", ONE_SNIFFER);

    assertThat(outcome.status()).isZero();
    assertThat(outcome.out())
        .contains(
            "\"delivery_ratio\":null", "\"energy_j\":null", "\"delivery\":\"the captures miss");
    assertThat(outcome.err()).contains("no figures for delivery", "never reached the air");
  }

  @Test
  void eachPathIsARowAndABadOneCostsNoOther() {
    Outcome outcome =
        Outcome.of("stats", "--each", "--format", "csv", SAMPLE, "absent", ONE_SNIFFER);

    assertThat(outcome.status()).isEqualTo(2);
    assertThat(outcome.err()).contains("absent");
    assertThat(outcome.out().lines().map(line -> line.split(",", -1)[0]))
        .containsExactly("run", SAMPLE.toString(), ONE_SNIFFER.toString());
  }

  @ParameterizedTest
  @CsvSource({"--flows, 'run,source,destination,sent,'", "--every=10, 'run,from_s,to_s,sent,'"})
  void partsAddUpToTheRun(String option, String header) {
    String whole = Outcome.of("stats", "--format", "csv", SAMPLE).out();
    String parts = Outcome.of("stats", "--format", "csv", option, SAMPLE).out();

    assertThat(parts).startsWith(header);
    assertThat(parts.lines().count()).isGreaterThan(3);
    assertThat(sent(parts)).isPositive().isEqualTo(sent(whole));
  }

  @Test
  void captureWithoutFramesHasNoFigures(@TempDir Path folder) throws IOException {
    Path empty =
        Files.write(
            folder.resolve("empty.pcap"), Arrays.copyOf(Files.readAllBytes(ONE_SNIFFER), 24));

    Outcome outcome = Outcome.of("stats", "--flows", "--every", "1", empty);

    assertThat(outcome.status()).isZero();
    assertThat(outcome.err()).contains("no IP packet");
    assertThat(outcome.out()).contains("delivery", "from s", "destination").doesNotContain("NaN");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "--every=0; at least 0.1",
        "--every=NaN; at least 0.1",
        "--power=1,2; three numbers",
        "--power=1,-2,3; 0 W or more",
        "--every=1 --flows --format=csv; one table"
      })
  void impossibleOptionIsRefused(String options, String cause) {
    Outcome.of((Object[]) ("stats " + options + " " + SAMPLE).split(" ", -1)).isRefusedWith(cause);
  }

  private static long sent(String csv) {
    return csv.lines().skip(1).mapToLong(line -> Long.parseLong(line.split(",", -1)[3])).sum();
  }
}
