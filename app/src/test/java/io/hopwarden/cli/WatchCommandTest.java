package io.hopwarden.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;

import io.hopwarden.Programs;
import io.hopwarden.method.Methods;
import java.io.BufferedOutputStream;
import java.io.BufferedReader;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoUnit;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

@Timeout(120)
class WatchCommandTest {
  private static final Path SAMPLE = Path.of("../examples/three-attackers");
  private static final Path CAPTURE = SAMPLE.resolve("sniffer-2.pcap");
  private static final JsonMapper JSON =
      JsonMapper.builder().enable(DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS).build();

  @TempDir Path folder;

  @TempDir static Path blackhole;

  @BeforeAll
  static void simulate() {
    Outcome.of("simulate", "lads", "--output", blackhole);
  }

  static List<String> methods() {
    return Methods.NAMES;
  }

  private static Stream<JsonNode> events(String lines) {
    return lines.lines().map(JSON::readTree);
  }

  private static Map<String, Instant> accusations(String lines) {
    var format = DateTimeFormatter.ofPattern("yyyy-MM-dd'T'HH:mm:ss.SSSSSSZ");
    return events(lines)
        .filter(event -> event.at("/alert/severity").asInt() == 1)
        .collect(
            toMap(
                event -> event.at("/ether/src_mac").asString(),
                event -> format.parse(event.get("timestamp").asString(), Instant::from)));
  }

  private static Map<String, Instant> detected(Path input, String method) {
    return JSON.readTree(Outcome.of("detect", "--format=json", "--method", method, input).out())
        .get("nodes")
        .valueStream()
        .filter(node -> node.get("verdict").asString().equals("malicious"))
        .collect(
            toMap(
                node -> node.get("id").asString(),
                node -> instant(node.get("first_alarm_s").decimalValue())));
  }

  private static Instant instant(BigDecimal seconds) {
    return Instant.EPOCH.plus(seconds.movePointRight(6).longValue(), ChronoUnit.MICROS);
  }

  /** A JVM of its own, with the capture written to its standard input, which stays open. */
  private static Process piped() throws IOException {
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    String classes = System.getProperty("java.class.path");
    Process watch =
        new ProcessBuilder(
                java, "-XX:TieredStopAtLevel=1", "-cp", classes, Main.class.getName(), "watch", "-")
            .start();
    Files.copy(CAPTURE, watch.getOutputStream());
    watch.getOutputStream().flush();
    return watch;
  }

  private static String rest(BufferedReader reader) {
    return String.join("\n", reader.lines().toList());
  }

  @Test
  void aPipedCaptureGivesDetectsAccusationsAndEndsWithTheStream() throws Exception {
    Process watch = piped();
    watch.getOutputStream().close();

    assertThat(accusations(rest(watch.inputReader(UTF_8))))
        .isNotEmpty()
        .isEqualTo(detected(CAPTURE, Methods.DEFAULT));
    assertThat(watch.waitFor()).isZero();
  }

  @ParameterizedTest
  @MethodSource("methods")
  void everyMethodAccusesWhomItDoesInDetectAtTheSameTimes(String method) throws IOException {
    Path captures = blackhole.resolve("captures");

    assertThat(accusations(Outcome.of("watch", "--method", method, captures).out()))
        .isNotEmpty()
        .isEqualTo(detected(captures, method));
  }

  @ParameterizedTest
  @ValueSource(strings = {"TERM", "HUP"})
  void aSignalEndsTheRunCleanlyWithASummary(String signal) throws Exception {
    Programs.assume("sh", "sh", "-c", "true");
    Process watch = piped();
    assertThat(watch.inputReader(UTF_8).readLine()).contains("HOPWARDEN");

    new ProcessBuilder("sh", "-c", "kill -" + signal + " " + watch.pid()).start().waitFor();

    assertThat(rest(watch.errorReader(UTF_8)))
        .startsWith("hopwarden: watching standard input")
        .containsPattern("in all: [\\d,]+ frames, \\d alerts?, \\d+ nodes");
    assertThat(watch.waitFor()).isZero();
  }

  @Test
  void aLineHasTheFieldsAndShapesOfSuricata() throws IOException {
    Path names = Files.writeString(folder.resolve("names"), "10.1.1.8 café\"roof\n");

    JsonNode event =
        events(Outcome.of("watch", "--names", names, SAMPLE).out())
            .filter(line -> line.at("/alert/severity").asInt() == 1)
            .findFirst()
            .orElseThrow();

    assertThat(event.get("timestamp").asString()).matches("1970-01-01T00:00:09\\.\\d{6}\\+0000");
    assertThat(event.get("event_type").asString()).isEqualTo("alert");
    assertThat(event.get("src_ip").asString()).isEqualTo("10.1.1.8");
    assertThat(event.at("/ether/src_mac").asString()).isEqualTo("00:00:00:00:00:08");
    assertThat(event.get("pcap_filename").asString()).matches(".*sniffer-\\d.pcap");
    assertThat(event.get("pcap_cnt").longValue()).isPositive();
    assertThat(event.get("alert").toString())
        .startsWith(
            """
            {"action":"allowed","gid":1,"signature_id":1870004,"rev":1,\
            "signature":"HOPWARDEN modification","category":"Misc Attack","severity":1,""");
    assertThat(event.at("/alert/metadata/alert_id/0").asString()).matches("[0-9a-f]{12}");
    assertThat(event.at("/alert/metadata/name/0").asString()).isEqualTo("café\"roof");
  }

  @Test
  void alertsAreAppendedToAFileEvenAfterALineThatWasCutShort() throws IOException {
    Path file = Files.writeString(folder.resolve("eve.json"), "{\"timestamp\":\"19");

    Outcome outcome = Outcome.of("watch", "--alerts", file, CAPTURE);

    assertThat(outcome.out()).isEmpty();
    assertThat(file).hasContent("{\"timestamp\":\"19\n" + Outcome.of("watch", CAPTURE).out());
  }

  @Test
  void alertsNeverGoIntoAnotherKindOfFile() throws IOException {
    Path capture = Files.copy(CAPTURE, folder.resolve("a.pcap"));

    Outcome.of("watch", "--alerts", capture, CAPTURE).isRefusedWith("other than EVE lines");
    Outcome.of("watch", "--alerts", folder, CAPTURE).isRefusedWith("not a regular file");
    assertThat(capture).hasSameBinaryContentAs(CAPTURE);
  }

  @Test
  void aReaderThatLeavesEndsTheRunAndAFullDiskFailsIt() {
    assertThat(failingWith("Broken pipe"))
        .matches(outcome -> outcome.status() == 0 && outcome.err().contains("nobody reads"));
    assertThat(failingWith("No space left on device"))
        .matches(outcome -> outcome.status() == 2 && outcome.err().contains("not written"));
  }

  private static Outcome failingWith(String cause) {
    var out =
        new OutputStream() {
          @Override
          public void write(int b) throws IOException {
            throw new IOException(cause);
          }

          @Override
          public void write(byte[] bytes, int offset, int length) throws IOException {
            write(0);
          }
        };
    var err = new ByteArrayOutputStream();
    int status = Main.run(new Terminal(out, err, false), "watch", CAPTURE.toString());
    return new Outcome(status, "", err.toString(UTF_8));
  }

  @Test
  void itSaysWhenItCanJudgeNobody() throws IOException {
    byte[] header = Arrays.copyOf(Files.readAllBytes(CAPTURE), 24);

    Outcome outcome = Outcome.of("watch", Files.write(folder.resolve("empty.pcap"), header));

    assertThat(outcome.err()).contains("no node can be judged: no frame has come");
    assertThat(Outcome.of("watch", CAPTURE).err()).doesNotContain("no node can be judged");
  }

  @Test
  void forgedAddressesThatMisbehaveNeitherFloodTheAlertsNorHideARealAttacker() throws IOException {
    SimulatedCases.write(
        folder,
        "attacker.kind=modification",
        "attacker.node=relay",
        "capture.positions=[[200, 200]]");
    Path real = folder.resolve("captures/sniffer-1.pcap");
    Path mixed = folder.resolve("mixed.pcap");
    try (var out = new BufferedOutputStream(Files.newOutputStream(mixed))) {
      Forgery.mix(real, 20_000, 10, out);
    }

    Outcome outcome = Outcome.of("watch", mixed);

    assertThat(outcome.out().lines().count()).isBetween(400L, 410L);
    assertThat(outcome.err()).contains("alerts are withheld");
    assertThat(accusations(outcome.out()).keySet().stream().filter(mac -> mac.startsWith("00:")))
        .isNotEmpty()
        .hasSameElementsAs(detected(real, Methods.DEFAULT).keySet());
  }

  @Test
  void badUsageIsRefused() {
    Outcome.of("watch").isRefusedWith("-i INTERFACE");
    Outcome.of("watch", "--recover-after=NaN", CAPTURE).isRefusedWith("--recover-after");
    Outcome.of("watch", folder.resolve("absent")).isRefusedWith("no such file");
  }
}
