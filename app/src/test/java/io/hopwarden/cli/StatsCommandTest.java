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

  /** The data lines of an ns-2 trace, in which one of two packets arrives, after 125 ms. */
  private static Path dataLines(Path folder) throws IOException {
    return Files.writeString(
        folder.resolve("cbr.tr"),
        """
        s 1.0 _0_ AGT  --- 0 cbr 512 [0 0 0 0] ------- [0:0 1:0 32 0] [0] 0 0
        s 1.0 _0_ RTR  --- 0 cbr 532 [0 0 0 0] ------- [0:0 1:0 30 1] [0] 0 0
        r 1.125 _1_ AGT  --- 0 cbr 532 [13a 1 0 800] ------- [0:0 1:0 30 1] [0] 1 0
        s 2.0 _0_ AGT  --- 1 cbr 512 [0 0 0 0] ------- [0:0 1:0 32 0] [1] 0 0
        """);
  }

  @Test
  void outputHoldsTablesAndCharts(@TempDir Path folder) throws IOException {
    Path trace = dataLines(folder);
    Path out = folder.resolve("figures");

    Outcome outcome =
        Outcome.of("stats", "--each", "--every=10", "--flows", "--output", out, trace, SAMPLE);

    assertThat(outcome.status()).isZero();
    assertThat(out.resolve("runs.tex")).content().contains("delivery \\%", "& 50.0 &", "& 125.0 &");
    assertThat(out.resolve("delivery-ratio.csv")).content().contains(trace + ",50");
    assertThat(out.resolve("mean-delay-over-time.csv")).content().contains(",125");
    assertThat(out.resolve("mean-delay-over-time.svg")).content().contains("Mean delay (ms)");
    assertThat(out.resolve("flows.csv")).content().startsWith("run,source,destination,");
    assertThat(out.resolve("index.html")).content().contains("no figures for delivery");
    assertThat(Outcome.of("stats", "--format=latex", trace).out()).contains("& 50.0 &");
  }

  @Test
  void traceFilteredForItsDataHasAnUnknownOverhead(@TempDir Path folder) throws IOException {
    Outcome outcome = Outcome.of("stats", "--format=json", dataLines(folder));

    assertThat(outcome.out()).contains("\"delivered\":1,", "\"overhead\":null");
    assertThat(outcome.err()).contains("no routing packet");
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
