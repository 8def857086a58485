package io.hopwarden.cli;

import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;

import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.NamedCsvRecord;
import io.hopwarden.Tshark;
import io.hopwarden.features.View;
import io.hopwarden.truth.Truth;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

class FeaturesCommandTest {
  /** From ns-3. 10.1.1.9 drops half from 10 s on. */
  private static final Path SAMPLE = Path.of("../examples/three-attackers");

  private static final Path ONE_FILE = SAMPLE.resolve("sniffer-2.pcap");
  private static final String GREYHOLE = "00:00:00:00:00:09";

  @TempDir Path folder;

  @Test
  void hasARowForEachAodvTransmissionThatTsharkSees() throws Exception {
    List<String> expected =
        Tshark.fields(ONE_FILE, "aodv", "wlan.ta", "wlan.seq", "wlan.ra", "aodv.type").stream()
            .distinct()
            .map(line -> line.split("\\s+", -1))
            .map(f -> f[0] + " " + f[2] + " " + (f[3].equals("1") ? 1 : 0))
            .toList();

    assertThat(rows(Outcome.of("features", ONE_FILE, "--method", "lads")))
        .map(
            r -> r.getField("node") + " " + r.getField("receiver") + " " + r.getField("is_request"))
        .hasSizeGreaterThan(100)
        .containsExactlyInAnyOrderElementsOf(expected);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "file,attacker,start,attack\nthree-attackers,10.1.1.9,12.5,greyhole\n",
        "\ufeffMy runs\r\n\r\nAttack;Start time;MAC;File\r\nGreyhole;12,5;00-00-00-00-00-09;sniffer-1.pcap\r\n",
        "attacker\tstart_s\ttype\n 00:00:00:00:00:09 \t12.5 s\tgreyhole\n",
        "file,attacker,start,attack,\nsniffer-1.pcap,10.1.1.9,12.5s,greyhole,\n",
        "examples\\three-attackers,10.1.1.9,12.5,greyhole\n",
      })
  void labelsOnlyTheAttackersWindowsFromItsStart(String labels) throws IOException {
    Path file = Files.writeString(folder.resolve("labels.csv"), labels);

    assertThat(attacks(Outcome.of("features", SAMPLE, "--truth", file))).isEqualTo(greyholeFrom(2));
  }

  @ParameterizedTest
  @ValueSource(strings = {"12.5", "1700000012.5", "2023-11-14 23:13:32.5+01:00"})
  void aStartOnADatedCaptureMayBeElapsedOrAbsolute(String start) throws IOException {
    var pcap = ByteBuffer.wrap(Files.readAllBytes(ONE_FILE)).order(ByteOrder.LITTLE_ENDIAN);
    for (int at = 24; at < pcap.limit(); at += 16 + pcap.getInt(at + 8)) {
      pcap.putInt(at, pcap.getInt(at) + 1_700_000_000);
    }
    Path dated = Files.write(folder.resolve("dated.pcap"), pcap.array());
    String labels = "file,attacker,start,attack\ndated,10.1.1.9," + start + ",greyhole\n";
    Path file = Files.writeString(folder.resolve("labels.csv"), labels, UTF_16);

    assertThat(attacks(Outcome.of("features", dated, "--truth", file))).isEqualTo(greyholeFrom(2));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "file,attacker,start/three-attackers,10.1.1.99,5 | attacker 10.1.1.99 is none of the nodes",
        "file,attacker,start/three-atackers,10.1.1.9,5 | the file 'three-atackers' is none of the",
        "file,attacker,start/three-attackers,roof,5 | row 1: the attacker 'roof' is no IP or MAC",
        "file,attacker,start/three-attackers,9,5 | attacker 9 is none of the nodes",
        "file,attacker,start/three-attackers,10.1.1.9,500 | starts after the last frame",
        "file,attacker,start/three-attackers,10.1.1.9,14:30 | row 1: the start '14:30' is unclear",
        "file;attacker;start/three-attackers;10.1.1.9;1,250 | the start '1,250' is unclear",
        "file,attacker,begin/three-attackers,10.1.1.9,5 | head its columns",
        "attacker,start/10.1.1.9,5/00:00:00:00:00:09,6 | is given twice",
      })
  void labelsThatWouldMislabelAreRefused(String labels, String cause) throws IOException {
    Path file = Files.writeString(folder.resolve("labels.csv"), labels.replace('/', '\n'));
    Path output = folder.resolve("out.csv");

    Outcome.of("features", SAMPLE, "--truth", file, "--output", output).isRefusedWith(cause);
    assertThat(output).doesNotExist();
  }

  @Test
  void filesOfSeparateRunsAreNotLabelledAsOne() throws IOException {
    Path other = SAMPLE.resolve("sniffer-3.pcap");
    Path file = folder.resolve("l.csv");
    String first = "file,attacker,start,attack\nsniffer-2,10.1.1.9,12.5,greyhole\n";

    Files.writeString(file, first + "sniffer-3,,,\n");
    Outcome.of("features", ONE_FILE, other, "--truth", file).isRefusedWith("after --each");
    Files.writeString(file, first + "sniffer-3,10.1.1.9,12.5,greyhole\n");
    assertThat(attacks(Outcome.of("features", ONE_FILE, other, "--truth", file)))
        .isEqualTo(greyholeFrom(2));
  }

  @ParameterizedTest
  @CsvSource({"label, 1, 0", "malicious, TRUE, FALSE", "attack, yes, no"})
  void aFlagMarksAttackersAndAnUnreadColumnIsNamed(String heading, String yes, String no)
      throws IOException {
    String labels =
        "file,node,start,end,%s\nsniffer-2,10.1.1.9,12.5,20,%s\nsniffer-2,10.1.1.3,,,%s\n";
    Path file = Files.writeString(folder.resolve("l.csv"), labels.formatted(heading, yes, no));

    Outcome outcome = Outcome.of("features", ONE_FILE, "--truth", file);

    assertThat(attacks(outcome)).hasSize(7).allMatch(row -> row.matches(GREYHOLE + " . attack"));
    assertThat(outcome.err()).contains("the column 'end' is not read");
  }

  @Test
  void eachCaseIsReadOnceAndOneWithoutTruthIsNamed() throws IOException {
    var truth = Truth.of("", List.of(Truth.Node.of("10.1.1.9", GREYHOLE, "greyhole", 12.5)));
    for (String name : List.of("flat", ".unfinished", "bare/captures")) {
      Files.copy(ONE_FILE, Files.createDirectories(folder.resolve(name)).resolve("air.pcap"));
    }
    Files.writeString(folder.resolve("flat/truth.json"), truth.toJson());
    Files.writeString(folder.resolve(".unfinished/truth.json"), truth.toJson());
    Path link = Files.createSymbolicLink(folder.resolve("latest"), folder.resolve("flat"));

    Outcome outcome = Outcome.of("features", folder, link);

    assertThat(attacks(outcome)).isEqualTo(greyholeFrom(2));
    assertThat(outcome.err()).contains("bare: has no truth.json").hasLineCount(1);
  }

  @Test
  void aRunWithoutARowIsNormalAndSaidToBe() throws IOException {
    Path file = Files.writeString(folder.resolve("l.csv"), "file,attacker\nsniffer-2,10.1.1.9\n");
    Path other = SAMPLE.resolve("sniffer-3.pcap");

    Outcome outcome = Outcome.of("features", "--each", ONE_FILE, other, "--truth", file);

    assertThat(outcome.err()).contains("has no row for " + other);
    assertThat(rows(outcome))
        .filteredOn(row -> row.getField("label").equals("attack"))
        .map(row -> row.getField("run"))
        .containsOnly(ONE_FILE.toString());
  }

  @ParameterizedTest
  @ValueSource(strings = {"mlp", "lads"})
  void trainGroupsCaseFoldersByRunAndLearnsFromNoIdentifier(String method) throws IOException {
    var attacker = Truth.Node.of("10.1.1.9", GREYHOLE, "greyhole", 10);
    for (int i = 1; i <= 3; i++) {
      Path captures = Files.createDirectories(folder.resolve("cases/" + i + "/captures"));
      Files.copy(SAMPLE.resolve("sniffer-" + i + ".pcap"), captures.resolve("air.pcap"));
      List<Truth.Node> nodes = i == 1 ? List.of() : List.of(attacker);
      Files.writeString(captures.resolveSibling("truth.json"), Truth.of("", nodes).toJson());
    }
    Path table = folder.resolve("rows.csv");
    Outcome.of("features", folder.resolve("cases"), "--method", method, "--output", table);

    Outcome trained =
        Outcome.of(
            "train",
            table,
            "--folds",
            0,
            "--format",
            "json",
            "--output",
            folder.resolve("m.model"));

    JsonNode report = new JsonMapper().readTree(trained.out());
    assertThat(report.at("/left_out/run").asString()).isEqualTo("groups the rows");
    assertThat(report.get("classes").toString()).contains("normal", "greyhole");
    assertThat(report.get("features").values())
        .map(JsonNode::asString)
        .hasSizeGreaterThan(5)
        .isSubsetOf((method.equals("lads") ? View.MESSAGES : View.WINDOWS).headings());
  }

  @Test
  void replacesItsOwnOutputAndNoOtherFile() throws IOException {
    Path output = folder.resolve("out.csv");
    Outcome.of("features", ONE_FILE, "--output", output);
    Outcome.of("features", SAMPLE, "--window", 10, "--output", output);
    assertThat(output).hasContent(Outcome.of("features", SAMPLE, "--window", 10).out());

    Files.writeString(output, "my,own\ndata,1\n");
    Outcome.of("features", SAMPLE, "--output", output).isRefusedWith("is not a table of features");
    assertThat(output).hasContent("my,own\ndata,1\n");
  }

  @Test
  void badOptionsAndInputsGetOneLine() {
    Outcome.of("features", SAMPLE, "--window", 0).isRefusedWith("the window must be from");
    Outcome.of("features", SAMPLE, "--method", "svm").isRefusedWith("there is no method 'svm'");
    Outcome.of("features", "--each", SAMPLE, "absent").isRefusedWith("absent: no such file");
  }

  private static List<String> greyholeFrom(int window) {
    return IntStream.rangeClosed(window, 8)
        .mapToObj(i -> GREYHOLE + " " + i + " greyhole")
        .toList();
  }

  private static List<String> attacks(Outcome outcome) throws IOException {
    return rows(outcome).stream()
        .filter(row -> !row.getField("label").equals("normal"))
        .map(r -> r.getField("node") + " " + r.getField("window") + " " + r.getField("label"))
        .toList();
  }

  private static List<NamedCsvRecord> rows(Outcome outcome) throws IOException {
    assertThat(outcome.status()).as(outcome.err()).isZero();
    try (var csv = CsvReader.builder().ofNamedCsvRecord(outcome.out())) {
      return csv.stream().toList();
    }
  }
}
