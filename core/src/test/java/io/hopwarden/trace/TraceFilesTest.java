package io.hopwarden.trace;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.hopwarden.Hopwarden;
import io.hopwarden.Inspection;
import io.hopwarden.capture.InputException;
import io.hopwarden.detect.Settings;
import io.hopwarden.measure.Meter;
import io.hopwarden.measure.Power;
import io.hopwarden.trace.Story.Dialect;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class TraceFilesTest {
  private static final String HEADER = "time,sender,receiver,kind,source,destination,packet_id\n";

  @TempDir Path folder;

  @ParameterizedTest
  @EnumSource
  void savingOrPackingChangesNothing(Dialect dialect) throws IOException {
    String text = text(dialect, 600);
    Inspection plain = inspect(text);
    try (OutputStream packed = new GZIPOutputStream(Files.newOutputStream(folder.resolve("z")))) {
      packed.write(text.getBytes(UTF_8));
    }

    assertThat(plain.input().frames()).isEqualTo(text.lines().count());
    assertThat(plain.notes()).isEmpty();
    assertThat(
            List.of(
                inspect("\ufeff" + text.replace("\n", "\r\n")),
                inspect(text.replace('\n', '\r')),
                inspect(text.getBytes(UTF_16)),
                Hopwarden.inspect(List.of(folder.resolve("z")))))
        .allMatch(other -> other.radios().equals(plain.radios()) && other.notes().isEmpty());
  }

  @Test
  void colourCodesAreNamedAsTheCause() {
    String coloured = text(Dialect.NS2_OLD, 5).replace("cbr", "\033[01;31mcbr\033[m");

    assertThatThrownBy(() -> inspect(coloured)).hasMessageContaining("colour codes");
  }

  @Test
  void strayControlCharacterIsMetOnItsLine() {
    String damaged = text(Dialect.TABLE, 30).replaceFirst("rreq", "rr\0eq");

    assertThatThrownBy(() -> inspect(damaged)).hasMessageContaining("line 2: kind is");
  }

  @Test
  void ns3LineWithOddSpacesIsReported() throws IOException {
    String damaged = text(Dialect.NS3, 5).replaceFirst("Header \\(", "Header\u00a0(");

    assertThat(inspect(damaged).notes()).anyMatch(note -> note.contains("skipped line 1,"));
  }

  @Test
  void tableIsReadAsSpreadsheetsSaveIt() throws IOException {
    String text = text(Dialect.TABLE, 30);
    String header = text.substring(0, text.indexOf('\n') + 1);

    assertThat(
            List.of(
                inspect(
                    "sep=;\nRun 7;;\n;;;\n" + text.replace(',', ';').replace('.', ',') + ";;;\n"),
                inspect(
                    text.replace(',', '\t')
                        .replace("packet_id", "Packet ID")
                        .replace("yes", "TRUE")),
                inspect(text.replaceAll("([^,\n]+)", " \"$1\" ").replace("data", "DATA")),
                inspect(text.replaceAll("(?m)^", "\"a, b\",").replace(",12,", ",12.0,").strip()),
                inspect(text + header)))
        .extracting(Inspection::radios)
        .containsOnly(inspect(text).radios());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        "soon,1,2,data,1,3,7 | line 3: time is 'soon', not a number of seconds",
        "#REF!,1,2,data,1,3,7 | line 3: time is '#REF!'",
        "9,host,2,data,1,3,7 | line 3: sender is 'host', not a whole number from 0",
        "9,1,2,data,1,3,1.2E+11 | line 3: packet_id is '1.2E+11', not a whole number",
        "9,1,2,ping,1,3,7 | line 3: kind is 'ping', not one of [data, rreq",
        "9,5,1,2,data,1,3,7 | line 3: 8 cells under 7 headings",
        "2,1,2,data,1,3,7 | line 3: time runs backwards",
        "time,sender,receiver | line 3: an event table needs a column 'kind'"
      })
  void faultInATableNamesItsLineAndCause(String row, String cause) {
    assertThatThrownBy(() -> inspect(HEADER + "8,1,2,data,1,3,6\n" + row + "\n"))
        .isInstanceOf(InputException.class)
        .hasMessageContaining("run, " + cause);
  }

  @ParameterizedTest
  @EnumSource
  void cutLineIsLeftOutWithANote(Dialect dialect) throws IOException {
    String text = text(dialect, 30);

    assertThat(
            inspect(
                    text
                        + text.substring(text.lastIndexOf('\n', text.length() - 2) + 1)
                            .substring(0, 14))
                .notes())
        .singleElement()
        .asString()
        .endsWith("cut short after line " + text.lines().count() + "; used up to there");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "+ 1.1 0 2 cbr 500 ------- 0 0.0 3.1 5 7 | an ns-2 trace of wired links",
        "out.tr:7:s 1.0 _3_ RTR  --- 0 cbr 40 | behind a file name or line number",
        "n -t * -s 0 -x 1 -y 2 | an animation for NAM",
        "+ 2 /NodeList/0/DeviceList/0/$ns3::PointToPointNetDevice/TxQueue/Enqueue ns3::PppHeader () | an ns-3 trace without Wi-Fi headers",
        "00:01.204\tID:3\tRime started | Cooja's log of what the motes printed",
        "3412\t2\t1,3\t64: 0x41D8A1CD ABFFFF02 | Cooja's radio log as text",
        "3412\t2\t[4 d]\t64: 15.4 D 00:02 0xFFFF | Cooja's radio log as text",
        "s 1.0 _3_ RTR  --- 0 tcp 40 [0 0 0 0] ------- [4194305:0 0:0 32 4194304] [0 0] 0 0 | hierarchical addresses",
        "t 1 /NodeList/1 ns3::WifiMacHeader (QOSDATA ) ns3::LlcSnapHeader (type 0x800) | use EnablePcapAll",
        "Dear diary | neither an ns-2 or ns-3 trace nor an event table"
      })
  void otherTextIsNamed(String line, String what) {
    assertThatThrownBy(() -> inspect((line + "\n").repeat(3)))
        .isInstanceOf(InputException.class)
        .hasMessageContaining(what);
  }

  @Test
  void traceOfAgentsAloneSaysWhatToTurnOn() throws IOException {
    String agents = text(Dialect.NS2_OLD, 30).replaceAll("(?m)^.* RTR .*\n", "");

    assertThat(inspect(agents).notes()).singleElement().asString().endsWith("-routerTrace ON");
  }

  @ParameterizedTest
  @EnumSource
  void tracesOfTwoRunsAreRefused(Dialect dialect) throws IOException {
    Files.writeString(folder.resolve("a"), text(dialect, 100));
    new Story(dialect)
        .greet()
        .greet()
        .discover()
        .traffic(100, i -> true, "")
        .write(folder.resolve("b"));

    assertThatThrownBy(() -> Hopwarden.inspect(List.of(folder)))
        .isInstanceOf(InputException.class)
        .hasMessageMatching("a and b.* --each");
  }

  @Test
  void ns3FilesOfEachDeviceAreOneRun() throws IOException {
    String text = text(Dialect.NS3, 100);
    Path devices = Files.createDirectory(folder.resolve("devices"));
    for (int node : new int[] {Story.SOURCE, Story.FIRST, Story.SECOND, Story.SINK}) {
      Files.write(
          devices.resolve(node + ".tr"),
          text.lines().filter(line -> line.contains("/NodeList/" + node + "/")).toList());
    }

    assertThat(Hopwarden.detect(List.of(devices), Settings.DEFAULT).nodes())
        .usingRecursiveFieldByFieldElementComparatorOnFields("id", "verdict", "handed", "sentOn")
        .isEqualTo(
            Hopwarden.detect(
                    List.of(Files.writeString(folder.resolve("all"), text)), Settings.DEFAULT)
                .nodes());
  }

  @ParameterizedTest
  @EnumSource
  void damagedTextIsUsedOrRefused(Dialect dialect) throws IOException {
    byte[] sound = text(dialect, 12).getBytes(UTF_8);
    byte[] likely = "0199-. ,:[]\n\"e_x\u00ff".getBytes(UTF_8);
    var random = new Random(1);
    int used = 0;
    for (int round = 0; round < 100; round++) {
      byte[] damaged = sound.clone();
      for (int i = 0; i <= round; i += dialect == Dialect.TABLE ? 50 : 1) {
        damaged[random.nextInt(damaged.length)] = likely[random.nextInt(likely.length)];
      }
      List<Path> file = List.of(Files.write(folder.resolve("run"), damaged));
      try {
        Hopwarden.measure(file, Meter.WHOLE_RUN, Power.WIFI);
        Hopwarden.detect(file, Settings.DEFAULT);
        used++;
      } catch (InputException refusal) {
        assertThat(refusal.getMessage()).startsWith(file.get(0).toString());
      }
    }
    assertThat(used).isPositive();
  }

  private static String text(Dialect dialect, int packets) {
    return new Story(dialect).discover().traffic(packets, i -> i % 3 > 0, "LOOP").text();
  }

  private Inspection inspect(String text) throws IOException {
    return inspect(text.getBytes(UTF_8));
  }

  private Inspection inspect(byte[] bytes) throws IOException {
    return Hopwarden.inspect(List.of(Files.write(folder.resolve("run"), bytes)));
  }
}
