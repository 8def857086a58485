package io.hopwarden.report;

import static io.hopwarden.report.Results.blackhole;
import static io.hopwarden.report.Results.each;
import static io.hopwarden.report.Results.ethernet;
import static io.hopwarden.report.Results.normal;
import static io.hopwarden.report.Results.one;
import static io.hopwarden.report.Results.rawIp;
import static io.hopwarden.report.Results.suspect;
import static org.assertj.core.api.Assertions.assertThat;

import io.hopwarden.Tshark;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EvidenceCaptureTest {
  @TempDir Path folder;

  @Test
  void wiresharkReadsEachFrameOnceWithItsLinkTypeTimeAndComments() throws Exception {
    var runs =
        one(
            blackhole(6, ethernet("a.pcap", 3), rawIp("b.pcap", 2)),
            suspect(4, ethernet("a.pcap", 3)));

    assertThat(
            Tshark.fields(
                write(runs),
                "ip.dst == 10.0.0.9",
                "frame.interface_name",
                "frame.time_epoch",
                "frame.cap_len",
                "frame.len",
                "frame.comment"))
        .containsExactly(
            "b.pcap\t1700000002.000000001\t21\t100\t10.0.0.6, malicious, blackhole: handed to it (b.pcap, frame 2)",
            "a.pcap\t1700000003.000000001\t35\t100\t10.0.0.6, malicious, blackhole: handed to it (a.pcap, frame 3),10.0.0.4, suspect, greyhole: handed to it (a.pcap, frame 3)");
  }

  @Test
  void runsWithTheSameFileNamesStayApart() throws Exception {
    var node = blackhole(6, ethernet("a.pcap", 3));

    assertThat(
            Tshark.fields(
                write(List.of(each("x", node), each("y", node))), "", "frame.interface_name"))
        .containsExactly("x: a.pcap", "y: a.pcap");
  }

  @Test
  void noFindingsMakeACaptureWithNoFrames() throws Exception {
    assertThat(Tshark.fields(write(one(normal(1))), "", "frame.number")).isEmpty();
  }

  private Path write(List<Run> runs) throws IOException {
    return Files.write(folder.resolve("evidence.pcapng"), EvidenceCapture.format(runs, Names.NONE));
  }
}
