package io.hopwarden.sim;

import static io.hopwarden.sim.Run.line;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.hopwarden.Hopwarden;
import io.hopwarden.detect.Analysis;
import io.hopwarden.detect.NodeReport;
import io.hopwarden.detect.Settings;
import io.hopwarden.detect.Verdict;
import io.hopwarden.scenario.Scenarios;
import io.hopwarden.sim.packet.Hosts;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CaptureTest {
  /** Puts every kind of frame on the air, with a payload of odd length. */
  private static final String MIXED =
      """
      duration_s = 30
      field = {nodes = 16, spacing_m = 170}
      mobility.max_speed_mps = 5
      radio.nakagami_m = 20
      traffic = {min_hops = 2, payload_bytes = 33, start_s = 1}
      readings.enabled = true
      attacker = [
        {kind = "modification", start_s = 5}, {kind = "greyhole", start_s = 5},
        {kind = "spoofing", start_s = 5}, {kind = "rreq-flood", start_s = 24},
      ]
      """;

  @TempDir Path folder;

  private static Simulation mixed(String... settings) throws IOException {
    return new Simulation(Scenarios.parse(MIXED, "mixed", List.of(settings)));
  }

  private Path write(Simulation simulation) throws IOException {
    Path captures = Files.createTempDirectory(folder, "captures");
    simulation.writeCaptures(captures);
    Files.writeString(
        folder.resolve(captures.getFileName() + ".json"), simulation.run().truth().toJson());
    return captures;
  }

  private static Map<String, String> contents(Path captures) throws IOException {
    Map<String, String> files = new HashMap<>();
    for (File file : captures.toFile().listFiles()) {
      files.put(file.getName(), Files.readString(file.toPath(), ISO_8859_1));
    }
    files.put("truth", Files.readString(Path.of(captures + ".json")));
    return files;
  }

  @Test
  void theSameSeedGivesTheSameBytesAndAnotherSeedOthers() throws IOException {
    Map<String, String> first = contents(write(mixed("seed=5")));

    assertThat(first).hasSize(17);
    assertThat(first.equals(contents(write(mixed("seed=5"))))).isTrue();
    assertThat(first.equals(contents(write(mixed("seed=6"))))).isFalse();
  }

  @Test
  void listeningChangesNothing() throws IOException {
    Simulation watched = mixed("capture.sniffers=3");
    watched.feed(Run.sink(heard -> {}));

    assertThat(watched.run().figures()).isEqualTo(mixed("capture.vantage=none").run().figures());
  }

  @ParameterizedTest
  @ValueSource(strings = {"capture.vantage=nodes", "capture.withhold=true", "capture.sniffers=5"})
  void aDetectorFedInMemoryAgreesWithOneThatReadsTheFiles(String vantage) throws IOException {
    Simulation simulation = mixed(vantage);
    var inMemory = new Analysis(Settings.DEFAULT, node -> {});
    simulation.feed(inMemory);
    List<NodeReport> fromFiles =
        Hopwarden.detect(List.of(write(simulation)), Settings.DEFAULT).nodes();

    assertThat(fromFiles).anyMatch(node -> node.verdict() == Verdict.MALICIOUS);
    // Of the copies of a frame that several radios have at one instant, either may be cited.
    assertThat(inMemory.nodes())
        .usingRecursiveComparison()
        .ignoringFields("evidence.frames")
        .isEqualTo(fromFiles);
  }

  @Test
  void aSnifferHasWhatIsInRangeAtTheStrengthOfItsDistance() throws IOException {
    var simulation = new Simulation(Run.scenario(line(4), "capture.positions=[[10,0]]"));
    Map<Integer, Integer> dbm = new HashMap<>();
    simulation.feed(
        Run.sink(
            heard -> {
              if (heard.sender.known()) {
                dbm.put(Hosts.of(heard.sender), heard.powerDbm);
              }
            }));

    assertThat(write(simulation).toFile().list()).containsExactly("sniffer-1.pcap");
    assertThat(dbm).isEqualTo(Map.of(0, -48, 1, -79)); // 16 - 40.05 - 24.17 log10(metres)
  }

  @Test
  void theAttackersFilesCanBeWithheld() throws IOException {
    Path captures =
        write(
            new Simulation(Run.scenario(line(3), "attacker=[{node=1}]", "capture.withhold=true")));

    assertThat(captures.toFile().list()).containsExactlyInAnyOrder("node-0.pcap", "node-2.pcap");
  }

  @Test
  void aFolderThatCannotBeWrittenFailsTheRun() throws IOException {
    Simulation simulation = mixed();
    simulation.writeCaptures(folder.resolve("absent"));

    assertThatThrownBy(simulation::run).isInstanceOf(IOException.class);
  }

  @ParameterizedTest
  @CsvSource({"b, true", "g, false"})
  void tsharkFindsEveryFrameWellFormedAndEveryChecksumRight(String standard, boolean repair)
      throws Exception {
    assumeTrue(
        Stream.of(System.getenv("PATH").split(File.pathSeparator, -1))
            .anyMatch(bin -> Files.isExecutable(Path.of(bin, "tshark"))),
        "needs tshark");
    String toml = MIXED.replace("\"modification\"", "\"modification\", repair = " + repair);
    var simulation =
        new Simulation(Scenarios.parse(toml, "mixed", List.of("radio.standard=" + standard)));
    Path captures = write(simulation);
    List<String> command =
        new ArrayList<>(List.of("tshark", "-r", "-", "-T", "fields", "-E", "separator=,"));
    for (String option :
        List.of("wlan.check_checksum", "ip.check_checksum", "udp.check_checksum")) {
      command.addAll(List.of("-o", option + ":TRUE"));
    }
    for (String field :
        List.of(
            "_ws.malformed",
            "wlan.fcs.status",
            "ip.checksum.status",
            "udp.checksum.status",
            "aodv.type",
            "arp.opcode")) {
      command.addAll(List.of("-e", field));
    }
    Path joined = folder.resolve("joined.pcap");
    try (var out = Files.newOutputStream(joined)) {
      for (int node = 0; node < 16; node += 3) {
        byte[] file = Files.readAllBytes(captures.resolve("node-" + node + ".pcap"));
        int header = node == 0 ? 0 : 24;
        out.write(file, header, file.length - header);
      }
    }
    Process tshark =
        new ProcessBuilder(command)
            .redirectInput(joined.toFile())
            .redirectError(ProcessBuilder.Redirect.DISCARD)
            .start();
    Set<String> kinds = new HashSet<>(tshark.inputReader().lines().toList());

    assertThat(tshark.waitFor()).isZero();
    assertThat(kinds.remove(",1,1,0,,")).as("data with a wrong UDP checksum").isEqualTo(!repair);
    assertThat(kinds)
        .containsExactlyInAnyOrder(
            ",1,,,,",
            ",1,,,,1",
            ",1,,,,2",
            ",1,1,1,,",
            ",1,1,1,1,",
            ",1,1,1,2,",
            ",1,1,1,3,",
            ",1,1,1,4,");
  }
}
