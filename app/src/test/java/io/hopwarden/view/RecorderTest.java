package io.hopwarden.view;

import static io.hopwarden.protocol.Time.SECOND;
import static org.assertj.core.api.Assertions.assertThat;

import io.hopwarden.detect.Analysis;
import io.hopwarden.detect.Settings;
import io.hopwarden.protocol.Address;
import io.hopwarden.protocol.Transmission;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class RecorderTest {
  private static final long WEEK_SECONDS = 7 * 86_400;

  private final Recorder recorder = new Recorder(new Analysis(Settings.DEFAULT), Map::of);

  @Test
  void weekKeepsFewSamplesSpreadEvenlyAndItsLastMinutesInDetail() {
    for (long second = 0; second <= WEEK_SECONDS; second += 2) {
      recorder.advanceTo(second * SECOND);
      recorder.recordRecent();
    }

    List<Long> seconds = snapshot().samples().stream().map(s -> s.timeNanos / SECOND).toList();
    assertThat(seconds).hasSizeLessThan(400).startsWith(0L).endsWith(WEEK_SECONDS);
    for (int i = 1; i < seconds.size(); i++) {
      long longest = seconds.get(i) > WEEK_SECONDS - 300 ? 2 : WEEK_SECONDS / 100;
      assertThat(seconds.get(i) - seconds.get(i - 1)).isBetween(1L, longest);
    }
  }

  @Test
  void framesBeforeASilenceAreNotSpreadOverIt() {
    hear(0, 1, 2);
    hear(SECOND / 2, 1, 2);
    hear(100 * SECOND + 1, 1, 2);

    assertThat(snapshot().samples())
        .map(sample -> sample.timeNanos / SECOND + " s: " + sample.frames)
        .containsExactly("0 s: 0", "1 s: 2", "100 s: 2", "100 s: 3");
  }

  @Test
  void forgedAddressesDoNotPushOutALinkInUse() {
    for (int i = 0; i < 2 * Links.MOST; i++) {
      hear(i, 1000 + i, 1);
      if (i % 1000 == 0) {
        hear(i, 2, 1);
      }
    }

    assertThat(snapshot().links())
        .hasSize(Links.MOST)
        .filteredOn(link -> link.other().equals(Address.mac(2)))
        .map(Link::frames)
        .containsExactly(2L * Links.MOST / 1000);
  }

  @Test
  void crowdLeavesRoomForTheDistrustedAndTheBusy() {
    List<Sample.Point> crowd =
        IntStream.range(0, 3000)
            .mapToObj(i -> new Sample.Point("n" + i, i, 0, i == 0 ? 0 : 1))
            .toList();
    var sample = new Sample(0, 0, crowd);

    assertThat(sample.of("n0")).contains(crowd.get(0));
    assertThat(sample.of("n2999")).contains(crowd.get(2999));
    assertThat(sample.of("n1")).isEmpty();
    assertThat(sample.handed).isEqualTo(2999 * 1500);
  }

  private void hear(long nanos, long sender, long receiver) {
    var heard = new Transmission();
    heard.timeNanos = nanos;
    heard.kind = Transmission.Kind.ENCRYPTED;
    heard.sender = Address.mac(sender);
    heard.receiver = Address.mac(receiver);
    recorder.accept(heard);
  }

  private Snapshot snapshot() {
    return recorder.snapshot("", recorder.report(recorder.nodes(), List.of()), List.of());
  }
}
