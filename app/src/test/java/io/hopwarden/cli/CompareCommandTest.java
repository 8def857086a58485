package io.hopwarden.cli;

import static io.hopwarden.cli.SimulatedCases.counts;
import static io.hopwarden.cli.SimulatedCases.table;
import static io.hopwarden.cli.SimulatedCases.withoutCost;
import static org.assertj.core.api.Assertions.assertThat;

import io.hopwarden.truth.Truth;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveOutputStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

class CompareCommandTest {
  private static final String EVIDENCE = "--method=evidence";

  @TempDir static Path cases;
  @TempDir Path folder;
  private static Truth attacked;

  @BeforeAll
  static void simulate() throws IOException {
    attacked = SimulatedCases.write(cases.resolve("attacked"));
    SimulatedCases.write(cases.resolve("benign"), "attacker.enabled=false");
  }

  @Test
  void itScoresEachCaseOnceAndWritesEveryFormat() {
    Path report = folder.resolve("report");
    Outcome outcome =
        compare(cases, cases.resolve("benign"), "--method=evidence,watchdog", "--output", report);

    assertThat(outcome.status()).isZero();
    assertThat(counts(outcome, 0)).isEqualTo("1/1 0/17");
    assertThat(table(outcome, "by_attack").findValuesAsString("attack"))
        .containsExactly("blackhole", "blackhole", "none", "none");
    assertThat(report.toFile().list())
        .contains("index.html", "summary.tex", "scores.csv", "found-by-attack.svg");
    assertThat(folder.resolve("checkpoints")).isEmptyDirectory();
  }

  @Test
  void aReportReplacesTheOneBeforeButNoRunAndNoEditedFile() throws IOException {
    Path out = folder.resolve("out");
    Outcome.of("simulate", scenario(), "--output", out);
    assertThat(compare(out, EVIDENCE, "--output", out).status()).isZero();
    assertThat(compare(cases.resolve("benign"), EVIDENCE, "--output", out).status()).isZero();
    assertThat(out.toFile().list()).contains("captures", "truth.json").doesNotContain("found.tex");
    assertThat(Outcome.of("simulate", scenario(), "--output", out).status()).isZero();
    assertThat(out.resolve("index.html")).exists();

    Path edited = Files.writeString(out.resolve("summary.tex"), "with my caption");
    compare(out, EVIDENCE, "--output", out).isRefusedWith("summary.tex: is in the way");
    assertThat(edited).hasContent("with my caption");
  }

  @Test
  void aSimulationScoresAsItsCapturesDoOnAnyNumberOfThreads() throws IOException {
    String methods = "--method=evidence,watchdog";
    Outcome one =
        compare(
            scenario(), methods, "--seeds=2", "--sweep=attacker.enabled=true,false", "--threads=1");
    Outcome four =
        compare(
            scenario(), methods, "--seeds=2", "--sweep=attacker.enabled=true,false", "--threads=4");
    Outcome captured = compare(cases.resolve("attacked"), methods);

    assertThat(one.out()).contains("small.toml with 2 seeds from 1.");
    assertThat(withoutCost(four)).isEqualTo(withoutCost(one));
    assertThat(table(one, "scores_by_attacker_enabled").findValuesAsString("found_of"))
        .containsExactly("2", "2", "0", "0");
    assertThat(table(one, "attackers").findValues("alarm_s").subList(0, 2))
        .isEqualTo(table(captured, "attackers").findValues("alarm_s"));
  }

  @Test
  void aDefenceWinsBackDelivery() throws IOException {
    JsonNode rows = table(compare(scenario(), EVIDENCE, "--seeds=3", "--defend"), "defence");

    assertThat(rows.findValuesAsString("defence"))
        .containsExactly("evidence", "no defence", "no attack");
    double undefended = rows.get(1).get("delivery_percent").asDouble();
    assertThat(rows.get(0).get("delivery_percent").asDouble()).isGreaterThan(undefended);
    assertThat(rows.get(2).get("delivery_percent").asDouble()).isGreaterThan(undefended + 10);
  }

  @Test
  void plainLabelsLeaveTheHonestNodesToBeCounted() throws IOException {
    String ip = attacked.attackers().get(0).ip();
    assertThat(counts(compare(labels(ip + ",15"), EVIDENCE), 0)).isEqualTo("1/1 0/8");
    assertThat(counts(compare(labels(ip + ",39"), EVIDENCE), 0)).isEqualTo("0/1 1/8");
    compare(labels("192.0.2.1,15"), EVIDENCE).isRefusedWith("192.0.2.1 is none of the nodes heard");
  }

  @Test
  void aCaptureThatTheLabelsLeaveOutIsNamed() throws IOException {
    labels(attacked.attackers().get(0).ip() + ",15");
    Files.copy(cases.resolve("benign/captures/node-4.pcap"), folder.resolve("clean.pcap"));

    assertThat(compare(folder, EVIDENCE).err()).contains("clean.pcap: has no row in labels.csv");
  }

  @Test
  void anArchiveIsReadWhateverItsNamesSay() throws IOException {
    Path archive = archive(folder.resolve("escaped") + "/../");
    assertThat(counts(compare(archive, EVIDENCE), 0)).isEqualTo("1/1 0/8");
    assertThat(folder.toFile().list()).containsOnly("case.tar.gz", "checkpoints");
  }

  @Test
  void aBadCaseIsNamedAndCostsNoOtherResult() throws IOException {
    Path archive = archive("case/");
    byte[] whole = Files.readAllBytes(archive);
    Files.write(archive, Arrays.copyOf(whole, whole.length - 4));
    Outcome outcome = compare(archive, cases, EVIDENCE);

    assertThat(outcome.status()).isEqualTo(2);
    assertThat(outcome.err()).contains(archive + ": the archive is cut short").hasLineCount(1);
    assertThat(outcome.out()).contains("left out");
    assertThat(counts(outcome, 0)).isEqualTo("1/1 0/17");
  }

  @Test
  void capturesThatAreCutOrOfAnotherRunDoNotPassInSilence() throws IOException {
    Path cut = Files.createDirectory(folder.resolve("cut"));
    byte[] whole = Files.readAllBytes(cases.resolve("attacked/captures/node-4.pcap"));
    Files.write(cut.resolve("a.pcap"), Arrays.copyOf(whole, whole.length - 5));

    Files.writeString(cut.resolve(Truth.FILE_NAME), attacked.toJson());
    assertThat(compare(cut, EVIDENCE).err()).contains(cut + ": a.pcap").hasLineCount(1);
    Files.writeString(
        cut.resolve(Truth.FILE_NAME), "{\"nodes\": [{\"ip\": \"192.0.2.1\", \"attack\": null}]}");
    compare(cut, EVIDENCE).isRefusedWith("none of the truth's nodes is heard");
  }

  @Test
  void slipsAreRefusedBeforeAnyWork() throws IOException {
    compare(folder).isRefusedWith("no labelled case here");
    compare(cases, "--method=evidenc").isRefusedWith("there is no method 'evidenc'");
    compare(cases, "--defend").isRefusedWith("are for scenarios");
    compare(cases, "blackhole").isRefusedWith("not both");
    compare(cases, EVIDENCE, "--model=watchdog=x").isRefusedWith("takes no model");
    compare(cases, EVIDENCE, "--command=evidence=true").isRefusedWith("two methods are called");
    compare(cases, "--command=python3 'x").isRefusedWith("is not closed");
    compare(scenario(), "--sweep=field.nodes=9,many").isRefusedWith("field.nodes");
    compare(scenario(), "--sweep=field.nodes").isRefusedWith("write it as");
    compare(scenario(), "--seeds=2000000000").isRefusedWith("past the limit");
  }

  private Outcome compare(Object... arguments) {
    return SimulatedCases.compare(folder.resolve("checkpoints"), arguments);
  }

  private Path scenario() throws IOException {
    return Files.writeString(folder.resolve("small.toml"), SimulatedCases.SCENARIO);
  }

  private Path labels(String attackerAndStart) throws IOException {
    String row = cases.resolve("attacked/captures") + "," + attackerAndStart;
    return Files.writeString(folder.resolve("labels.csv"), "file,attacker,start\n" + row + "\n");
  }

  private Path archive(String prefix) throws IOException {
    Map<String, Path> files = new TreeMap<>();
    try (Stream<Path> paths = Files.walk(cases.resolve("attacked"))) {
      paths
          .filter(Files::isRegularFile)
          .forEach(file -> files.put(prefix + file.getFileName(), file));
    }
    Path archive = folder.resolve("case.tar.gz");
    try (var tar =
        new TarArchiveOutputStream(new GZIPOutputStream(Files.newOutputStream(archive)))) {
      tar.setLongFileMode(TarArchiveOutputStream.LONGFILE_POSIX);
      for (var file : files.entrySet()) {
        var entry = new TarArchiveEntry(file.getKey(), true);
        entry.setSize(Files.size(file.getValue()));
        tar.putArchiveEntry(entry);
        Files.copy(file.getValue(), tar);
        tar.closeArchiveEntry();
      }
    }
    return archive;
  }
}
