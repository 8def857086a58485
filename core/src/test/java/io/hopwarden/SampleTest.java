package io.hopwarden;

import static io.hopwarden.detect.Attack.BLACKHOLE;
import static io.hopwarden.detect.Attack.GREYHOLE;
import static io.hopwarden.detect.Attack.MODIFICATION;
import static io.hopwarden.protocol.Time.MILLISECOND;
import static io.hopwarden.protocol.Time.SECOND;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import io.hopwarden.capture.CaptureReader;
import io.hopwarden.capture.Captures;
import io.hopwarden.capture.Captures.Stamped;
import io.hopwarden.capture.Frame;
import io.hopwarden.detect.NodeReport;
import io.hopwarden.detect.Verdict;
import io.hopwarden.scene.Verdicts;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What three sniffers heard of 15 AODV nodes in ns-3, of which three turn malicious. */
class SampleTest {
  static final Path SAMPLE = Path.of("../examples/three-attackers");

  @TempDir Path folder;

  @Test
  void namesTheThreeAttackersAndSuspectsNobodyElse() throws IOException {
    assertThat(Verdicts.detect(SAMPLE).nodes())
        .filteredOn(node -> !node.evidence().isEmpty())
        .extracting(
            node -> node.addresses().get(1), NodeReport::verdict, node -> node.attacks().get(0))
        .containsExactly(
            tuple("10.1.1.8", Verdict.MALICIOUS, MODIFICATION),
            tuple("10.1.1.9", Verdict.MALICIOUS, GREYHOLE),
            tuple("10.1.1.12", Verdict.MALICIOUS, BLACKHOLE));
  }

  @ParameterizedTest
  @CsvSource({"8, 8", "9, 10", "12, 25"})
  void theAlarmNeedsTheInputUpToItsTimeAndNothingAfter(int node, long attackStart)
      throws IOException {
    NodeReport whole = Verdicts.detect(SAMPLE).of(node);
    long alarm = whole.firstAlarmNanos().orElseThrow();

    NodeReport justAfter = cutAt(alarm + MILLISECOND).of(node);

    assertThat(alarm).isGreaterThan(attackStart * SECOND);
    assertThat(justAfter.firstAlarmNanos()).hasValue(alarm);
    assertThat(justAfter.attacks()).startsWith(whole.attacks().get(0));
    assertThat(cutAt(alarm - SECOND / 2).accused()).doesNotContainKey(node);
  }

  private Verdicts cutAt(long nanos) throws IOException {
    for (String name : List.of("sniffer-1.pcap", "sniffer-2.pcap", "sniffer-3.pcap")) {
      try (var reader =
          CaptureReader.open(name, Files.newInputStream(SAMPLE.resolve(name)), 1 << 16)) {
        Frame frame = reader.frame();
        List<Stamped> kept = new ArrayList<>();
        while (reader.next() && frame.stampNanos <= nanos) {
          byte[] bytes = Arrays.copyOfRange(frame.bytes, frame.offset, frame.offset + frame.length);
          kept.add(new Stamped(frame.stampNanos, bytes, frame.originalLength));
        }
        Files.write(folder.resolve(name), Captures.pcap(frame.linkType, kept));
      }
    }
    return Verdicts.detect(folder);
  }
}
