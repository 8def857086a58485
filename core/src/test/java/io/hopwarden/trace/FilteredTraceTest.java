package io.hopwarden.trace;

import static io.hopwarden.trace.Story.FIRST;
import static io.hopwarden.trace.Story.SOURCE;
import static org.assertj.core.api.Assertions.assertThat;

import io.hopwarden.Hopwarden;
import io.hopwarden.Report;
import io.hopwarden.detect.Blindness;
import io.hopwarden.detect.NodeReport;
import io.hopwarden.detect.Settings;
import io.hopwarden.detect.Verdict;
import io.hopwarden.trace.Story.Dialect;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Traces from which {@code grep -v} has taken lines. */
class FilteredTraceTest {
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({
    "NS2_OLD,^f",
    "NS2_NEW,^f",
    "NS2_OLD,^f|AGT",
    "NS2_OLD,^f|AGT|_11_",
    "NS2_OLD,^f.*_10_",
    "NS2_OLD_MAC_ONLY,^s.*_1[01]_.*cbr"
  })
  void relayWhoseTransmissionsAreLeftOutIsNotJudged(Dialect dialect, String leftOut)
      throws IOException {
    Report report = judge(new Story(dialect).discover().traffic(300, i -> true, ""), leftOut);

    assertThat(report.nodes()).allMatch(node -> node.evidence().isEmpty());
    assertThat(report.nodes())
        .filteredOn(node -> node.id().equals("10"))
        .extracting(NodeReport::blindness)
        .containsExactly(Optional.of(Blindness.LINES_MISSING));
    assertThat(report.notes()).singleElement().asString().contains("give the whole trace");
  }

  @ParameterizedTest
  @ValueSource(strings = {"AGT", "AODV", "^D", "^D|AODV|AGT"})
  void greyholeIsStillFoundWhereNothingThatMattersIsLeftOut(String leftOut) throws IOException {
    Story story = new Story(Dialect.NS2_OLD).discover().traffic(300, i -> i % 2 == 0, "LOOP");

    Report report = judge(story, leftOut);

    assertThat(accused(report)).containsExactly("11");
    assertThat(report.notes()).isEmpty();
  }

  @Test
  void lossesAreNotHeldAgainstRelaysOnceLinksFailWithoutADropLine() throws IOException {
    Story story = new Story(Dialect.NS2_OLD).discover().traffic(300, i -> i % 2 == 0, "NRTE");

    // Of the first hundred packets, the odd ones are lost on the air.
    Report report = judge(story, "^D|^r.*_11_ .* \\d?[13579] cbr");

    assertThat(accused(report)).isEmpty();
    assertThat(report.notes()).singleElement().asString().contains("no line shows a drop");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "[11:255 -1:255 30 0] [0x2 2 1 [0 0] [12 4]] (REQUEST)|",
        "[12:255 -1:255 1 0] [0x1 1 [12 4] 4.000000] (HELLO)|",
        "[12:255 0:255 30 10] [0x4 1 [12 4] 10.000000] (REPLY)|",
        "[0:255 -1:255 30 0] [0x2 1 1 [12 0] [0 4]] (REQUEST)|10"
      })
  void routeFromANodeWhoseLinesAreLeftOutIsNotForged(String heard, String forger)
      throws IOException {
    var story = new Story(Dialect.NS2_OLD).request(SOURCE, 0);
    story.line("r 1.002 _10_ RTR  --- 0 AODV 48 [0 ffffffff b 800] ------- %s", heard);
    for (int i = 0; i < 20; i++) {
      story.request(SOURCE, 0).reply(FIRST, SOURCE, 2, 4).pause(2);
    }

    assertThat(accused(judge(story, "^$")))
        .isEqualTo(Optional.ofNullable(forger).stream().toList());
  }

  private Report judge(Story story, String leftOut) throws IOException {
    List<String> kept =
        story.text().lines().filter(Pattern.compile(leftOut).asPredicate().negate()).toList();
    return Hopwarden.detect(List.of(Files.write(folder.resolve("run"), kept)), Settings.DEFAULT);
  }

  private static List<String> accused(Report report) {
    return report.nodes().stream()
        .filter(node -> node.verdict() == Verdict.MALICIOUS)
        .map(NodeReport::id)
        .toList();
  }
}
