package io.hopwarden.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.hopwarden.Tshark;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The commands on an event table in which node 2 keeps all that node 1 hands it. */
class TraceCommandsTest {
  @TempDir Path folder;

  @BeforeEach
  void writeTable() throws IOException {
    var rows =
        new StringBuilder("time,sender,receiver,kind,source,destination,packet_id,received\n");
    for (int i = 0; i < 300; i++) {
      rows.append(i + ".0,0,1,data,0,3," + i + ",yes\n" + i + ".1,1,2,data,0,3," + i + ",yes\n");
    }
    Files.writeString(table(), rows);
  }

  @Test
  void detectCitesLinesAndTakesNamesForNumbers() throws IOException {
    Path names = Files.writeString(folder.resolve("names.csv"), "node,name\n2,roof\n");

    assertThat(Outcome.of("detect", table(), "--names", names).out())
        .startsWith("MALICIOUS  roof  (2)")
        .contains("sed -n '3p;5p;", "601 lines")
        .doesNotContain("Wireshark");
  }

  @ParameterizedTest
  @ValueSource(strings = {"detect", "stats"})
  void eachNamesAFileOnceInItsNotes(String command) throws IOException {
    Files.writeString(table(), "300,0", StandardOpenOption.APPEND);

    assertThat(Outcome.of(command, "--each", table()).err())
        .startsWith("hopwarden: " + table() + ": cut short");
  }

  @Test
  void evidenceShowsTheLinesInWireshark() throws Exception {
    Path evidence = folder.resolve("evidence.pcapng");

    Outcome.of("detect", table(), "--evidence", evidence);

    assertThat(
            Tshark.fields(
                evidence, "data-text-lines contains \"0.1,1,2,data,0,3,0,yes\"", "frame.comment"))
        .singleElement()
        .asString()
        .endsWith("events.csv, line 3)");
  }

  @Test
  void featuresAreLabelledByNodeNumber() throws IOException {
    Path truth = Files.writeString(folder.resolve("truth.csv"), "attacker,attack\n2,blackhole\n");

    assertThat(Outcome.of("features", table(), "--truth", truth).out().lines().skip(1))
        .anyMatch(row -> row.endsWith(",blackhole"))
        .allMatch(row -> row.endsWith(",blackhole") == row.contains("events.csv,2,"));
  }

  private Path table() {
    return folder.resolve("events.csv");
  }
}
