package io.hopwarden.report;

import static io.hopwarden.report.Results.blackhole;
import static io.hopwarden.report.Results.each;
import static io.hopwarden.report.Results.ethernet;
import static io.hopwarden.report.Results.normal;
import static io.hopwarden.report.Results.one;
import static io.hopwarden.report.Results.suspect;
import static io.hopwarden.report.Results.unobserved;
import static org.assertj.core.api.Assertions.assertThat;

import io.hopwarden.detect.Blindness;
import io.hopwarden.detect.NodeReport;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class TableReportTest {
  @Test
  void statesTheCaseAgainstEachNodeAndThenTheCoverage() {
    var runs =
        one(
            blackhole(
                6, ethernet("north.pcap", 30), ethernet("a.pcap", 21), ethernet("a.pcap", 20)),
            suspect(4, ethernet("a.pcap", 75)),
            normal(1),
            unobserved(2, Blindness.NEVER_HEARD));

    assertThat(TableReport.format(runs, new Names(Map.of("10.0.0.6", "roof")), false))
        .isEqualTo(
            """
            MALICIOUS  roof  (02:00:00:00:00:06, 10.0.0.6)
              blackhole since 20.0 s: it took 684 packets to relay and sent on none.
              The evidence was enough at 21.4 s.
              Check in Wireshark:
                a.pcap      frame.number in {20, 21}
                north.pcap  frame.number in {30}

            SUSPECT  10.0.0.4  (02:00:00:00:00:04)
              possible greyhole since 1 min 15.0 s: it took 40 packets to relay, and sent on 30.
              Check in Wireshark:
                a.pcap  frame.number in {75}

            Judged 3 of 4 nodes from 48,211 frames over 1 h 1 min 40 s: 1 malicious, 1 suspect, 1 normal.
              1 not judged: %s. To judge such a node, %s.
                10.0.0.2
            """
                .formatted(Blindness.NEVER_HEARD.reason(), Blindness.NEVER_HEARD.advice()));
  }

  @Test
  void nothingJudgedIsNeverAllNormal() {
    var deaf =
        IntStream.range(1, 9)
            .mapToObj(n -> unobserved(n, Blindness.ENCRYPTED))
            .toArray(NodeReport[]::new);

    assertThat(TableReport.format(one(deaf), Names.NONE, false))
        .startsWith("Nothing could be judged: found 8 nodes")
        .contains(Blindness.ENCRYPTED.advice(), "10.0.0.6 and 2 more")
        .doesNotContain("normal");
    assertThat(TableReport.format(one(), Names.NONE, false))
        .startsWith("Nothing could be judged: found no nodes");
  }

  @Test
  void namesCannotDriveTheTerminal() {
    var runs = List.of(each("x\ny", blackhole(6, ethernet("\033[2J.pcap", 1))));

    assertThat(TableReport.format(runs, new Names(Map.of("10.0.0.6", "a\rb")), false))
        .contains("== x\\u000ay ==", "\\u001b[2J.pcap", "a\\u000db")
        .doesNotContain("\033", "\r");
  }

  @Test
  void colourAddsNothingButColour() {
    var runs = one(blackhole(6), suspect(4));
    String coloured = TableReport.format(runs, Names.NONE, true);

    assertThat(coloured).startsWith("\033[1;31mMALICIOUS");
    assertThat(coloured.replaceAll("\033\\[[\\d;]+m", ""))
        .isEqualTo(TableReport.format(runs, Names.NONE, false));
  }
}
