package io.hopwarden.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import io.hopwarden.table.Table;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarConstants;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Input past a limit is refused, and awkward input within one costs no more than its size. */
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class LimitsTest {
  private static final Path MODELS = Path.of("src/test/resources/models");
  private static final Path CAPTURE = FuzzTarget.CAPTURE.folder().resolve("wifi.pcap");
  private static final String EVENTS = "time,sender,receiver,kind,source,destination,packet_id";
  private static final String ROWS = "a,b,label\n1,x,normal\n2,y,dos\n" + "3,z,dos\n".repeat(50);

  @TempDir Path folder;

  static Stream<Arguments> tooLarge() {
    String numbers = IntStream.range(0, 9000).mapToObj(i -> i + " ").collect(joining());
    return Stream.of(
        Arguments.of(
            "detect",
            EVENTS + "\n# " + "x".repeat((256 << 10) - 1) + "\n",
            "line 2: longer than 262144"),
        Arguments.of("detect", EVENTS + ",x".repeat(1018) + "\n", "more than 1024 columns"),
        Arguments.of("train", "a,".repeat(16_384) + "label\n", "more than 16384 columns"),
        Arguments.of(
            "train",
            "@relation r\n" + "@attribute a real\n".repeat(16_385),
            "more than 16384 columns"),
        Arguments.of(
            "train", "@relation r\n" + "x".repeat((4 << 20) + 1), "line 2: is longer than 4194304"),
        Arguments.of("train", "1 2 ".repeat((1 << 20) + 1), "call trace is longer than 4194304"),
        Arguments.of("train", numbers, "more than 16384 columns"),
        Arguments.of("simulate", "a = " + "[".repeat(10_000), "too deep"));
  }

  @ParameterizedTest(name = "{0}: {2}")
  @MethodSource
  void tooLarge(String command, String content, String cause) throws IOException {
    Outcome.of(command, write(content)).isRefusedWith(cause);
  }

  @Test
  void aWideTableTakesLittleMemoryEvenIfItsColumnsShareAName() throws IOException {
    String row = IntStream.range(0, 16_384).mapToObj(Integer::toString).collect(joining(","));
    Path file = write("a,".repeat(16_383) + "label\n" + row + "\n");
    var threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    long before = threads.getCurrentThreadAllocatedBytes();

    assertThat(Table.read(file).columns().get(16_382).name()).isEqualTo("a (16383)");
    assertThat(threads.getCurrentThreadAllocatedBytes() - before).isLessThan(200 << 20);
  }

  @Test
  void aCellOfSpacesAndQuotesIsRead() throws IOException {
    String cell = " ".repeat(1 << 20) + "x" + "\"".repeat(1 << 20);
    assertThat(Table.read(write(ROWS + "4," + cell + ",dos\n")).rows()).isEqualTo(53);
  }

  @Test
  void skippedLinesGetFewNotes() throws IOException {
    assertThat(Table.read(write(ROWS + "total\ntotals\n".repeat(100))).notes())
        .hasSize(10)
        .last()
        .asString()
        .endsWith("so are further such lines");
  }

  @Test
  void aLineOfNamesMayHoldThousandsOfAliases() throws IOException {
    String line = "10.0.0.1 roof.mesh" + " a".repeat(4991);
    assertThat(Outcome.of("detect", CAPTURE, "--names", write(line)).status()).isZero();
    Outcome.of("detect", CAPTURE, "--names", write(line + "a"))
        .isRefusedWith("line 1: is longer than 10000");
  }

  @Test
  void aTruthOfTooManyValuesIsRefused() throws IOException {
    Files.copy(CAPTURE, folder.resolve("a.pcap"));
    Files.writeString(folder.resolve("truth.json"), "[" + "0,".repeat(5_000_000) + "0]");
    SimulatedCases.compare(folder.resolve("checkpoints"), folder, "--method=evidence")
        .isRefusedWith("is past a limit");
  }

  @Test
  void anArchiveWithAHugeNameIsRefused() throws IOException {
    Path archive = folder.resolve("case.tar.gz");
    var name = new TarArchiveEntry("././@LongLink", TarConstants.LF_GNUTYPE_LONGNAME);
    name.setSize(1 << 30);
    byte[] start = new byte[2 << 20];
    name.writeEntryHeader(start);
    try (var packed = new GZIPOutputStream(Files.newOutputStream(archive))) {
      packed.write(start);
    }
    SimulatedCases.compare(folder.resolve("checkpoints"), archive, "--method=evidence")
        .isRefusedWith("over the limit of 1 MB");
  }

  @Test
  void aHugeModelIsNotRead() throws IOException {
    Path model = Files.copy(MODELS.resolve("format-1-mlp.json"), folder.resolve("model"));
    try (var sparse = new RandomAccessFile(model.toFile(), "rw")) {
      sparse.setLength((1 << 30) + 1);
    }
    Outcome.of("predict", model, MODELS.resolve("traffic.csv")).isRefusedWith("limit of 1 GB");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          boosted     | [1.0,0.5,3.0,     | [9.0,0.5,3.0,
          boosted     | [1.0,0.5,3.0,     | [1.0,0.5,0.0,
          boosted     | [1.0,0.5,3.0,     | [1.0,0.5,2e9,
          boosted     | "dos","probe"     | "dos",null
          boosted     | ,"dos","probe"    | ''
          boosted     | "column":"size"   | "column":"rate"
          mlp         | "parameters":[    | "parameters":[[],
          mlp         | "dos","probe"     | "dos","probe","worm"
          svm-rbf     | "icmp",           | ''
          svm-cascade | "target":2        | "target":2000000000
          svm-cascade | [0.0,0.0,         | [0.0,
          """)
  void aModelWhosePartsDisagreeIsRefusedDespiteItsChecksum(
      String algorithm, String sound, String forged) throws IOException {
    String text = Files.readString(MODELS.resolve("format-1-" + algorithm + ".json"), ISO_8859_1);
    Path model =
        Files.write(folder.resolve("model"), FuzzTarget.signed(text.replace(sound, forged)));
    Outcome.of("predict", model, MODELS.resolve("traffic.csv"))
        .isRefusedWith("the model is damaged: ");
  }

  private Path write(String content) throws IOException {
    return Files.writeString(folder.resolve("input"), content);
  }
}
