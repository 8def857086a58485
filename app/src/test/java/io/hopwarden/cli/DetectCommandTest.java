package io.hopwarden.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.hopwarden.Tshark;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

class DetectCommandTest {
  /** What two of seven AODV nodes heard in an ns-3 run where 10.1.1.6 is a blackhole. */
  private static final Path CAPTURES = Path.of("src/test/resources/blackhole");

  private static final Path ONE_FILE = CAPTURES.resolve("node-2.pcap.gz");
  private static final String BLACKHOLE = "00:00:00:00:00:06";

  @TempDir Path folder;

  @Test
  void namesTheBlackholeAndNobodyElse() {
    Outcome outcome = Outcome.of("detect", CAPTURES, "--format", "json");

    assertThat(outcome.status()).isZero();
    assertThat(json(outcome).get("nodes"))
        .filteredOn(node -> node.get("verdict").asString().equals("malicious"))
        .map(node -> node.get("id").asString() + " " + node.at("/attacks/0").asString())
        .containsExactly(BLACKHOLE + " blackhole");
  }

  @Test
  void failOnSetsTheStatusAndStillReports() throws IOException {
    Path names = Files.writeString(folder.resolve("ethers"), BLACKHOLE + " roof");

    for (String verdict : new String[] {"malicious", "suspect"}) {
      Outcome outcome = Outcome.of("detect", CAPTURES, "--fail-on", verdict, "--names", names);
      assertThat(outcome.status()).isEqualTo(1);
      assertThat(outcome.out()).startsWith("MALICIOUS  roof");
    }
  }

  @Test
  void aFileCutBeforeTheAttackGetsANoteAndPassesFailOn() throws IOException {
    Path cut = folder.resolve("cut.pcap");
    try (var whole = new GZIPInputStream(Files.newInputStream(ONE_FILE))) {
      Files.write(cut, whole.readNBytes(1001));
    }

    Outcome outcome = Outcome.of("detect", cut, "--fail-on", "suspect", "--format", "json");

    assertThat(outcome.status()).isZero();
    assertThat(outcome.err()).contains("cut.pcap", json(outcome).at("/notes/0").asString());
  }

  @Test
  void theFiltersSelectTheFramesOfTheEvidenceFile() throws Exception {
    Path evidence = folder.resolve("evidence.pcapng");
    String table = Outcome.of("detect", CAPTURES, "--evidence", evidence).out();
    String[] fields = {"frame.len", "wlan.ta", "wlan.seq", "ip.id"};

    var selected = new ArrayList<String>();
    var filters = Pattern.compile("(\\S+) +(frame\\.number in .*)").matcher(table);
    while (filters.find()) {
      selected.addAll(Tshark.fields(CAPTURES.resolve(filters.group(1)), filters.group(2), fields));
    }

    assertThat(selected)
        .isNotEmpty()
        .hasSameElementsAs(Tshark.fields(evidence, "frame.comment", fields));
  }

  @Test
  void eachReportsTheRunsThatItCanReadAndSaysWhichItCannot() {
    Outcome outcome =
        Outcome.of("detect", "--each", "--format", "json", CAPTURES, "absent", ONE_FILE);

    assertThat(json(outcome).get("runs"))
        .map(run -> run.get("run").asString() + " " + run.get("files").size())
        .containsExactly(CAPTURES + " 2", ONE_FILE + " 1");
    assertThat(outcome.err()).contains("absent: no such file");
    assertThat(outcome.status()).isEqualTo(2);
  }

  @Test
  void standardInputGivesTheSameRowsAsTheFile() throws IOException {
    InputStream original = System.in;
    try (InputStream piped = Files.newInputStream(ONE_FILE)) {
      System.setIn(piped);
      assertThat(Outcome.of("detect", "-", "--format", "csv").out())
          .contains(BLACKHOLE)
          .isEqualTo(Outcome.of("detect", ONE_FILE, "--format", "csv").out());
    } finally {
      System.setIn(original);
    }
  }

  @Test
  void unusableInputGetsOneLineAndLeavesNoEvidenceFile() throws IOException {
    Path empty = Files.createFile(folder.resolve("empty.pcap"));
    Path text = Files.writeString(folder.resolve("text.pcap"), "these words are not a capture\n");
    Path evidence = folder.resolve("evidence.pcapng");

    for (Path input : List.of(empty, text, folder.resolve("absent.pcap"))) {
      Outcome.of("detect", input, "--evidence", evidence).isRefusedWith(input.getFileName() + ": ");
    }
    assertThat(evidence).doesNotExist();
  }

  private static JsonNode json(Outcome outcome) {
    return new JsonMapper().readTree(outcome.out());
  }
}
