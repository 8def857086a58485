package io.hopwarden.features;

import static io.hopwarden.features.Line.attacker;
import static io.hopwarden.features.WindowColumn.ABSENT_TARGET_SHARE;
import static io.hopwarden.features.WindowColumn.ALTERED_SHARE;
import static io.hopwarden.features.WindowColumn.DELAY_MS;
import static io.hopwarden.features.WindowColumn.ENERGY_MW;
import static io.hopwarden.features.WindowColumn.FRAMES_PER_S;
import static io.hopwarden.features.WindowColumn.HANDED_PER_S;
import static io.hopwarden.features.WindowColumn.HELLOS_PER_S;
import static io.hopwarden.features.WindowColumn.ORIGINATED_PER_S;
import static io.hopwarden.features.WindowColumn.PARTNERS;
import static io.hopwarden.features.WindowColumn.PDER;
import static io.hopwarden.features.WindowColumn.PMMR;
import static io.hopwarden.features.WindowColumn.POWER_DB;
import static io.hopwarden.features.WindowColumn.READING;
import static io.hopwarden.features.WindowColumn.READING_DEVIATION;
import static io.hopwarden.features.WindowColumn.RECEIVED_PER_S;
import static io.hopwarden.features.WindowColumn.RELAYED_REQUESTS_PER_S;
import static io.hopwarden.features.WindowColumn.REPLY_SHARE;
import static io.hopwarden.features.WindowColumn.REQUESTS_PER_S;
import static io.hopwarden.features.WindowColumn.REQUEST_SHARE;
import static io.hopwarden.features.WindowColumn.SEQUENCE_JUMP;
import static io.hopwarden.features.WindowColumn.SEQUENCE_LEAD;
import static io.hopwarden.features.WindowColumn.UNEXCUSED_LOSS;
import static io.hopwarden.features.WindowColumn.UNFORWARDED_SHARE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.hopwarden.detect.Readings;
import io.hopwarden.detect.Settings;
import io.hopwarden.protocol.Address;
import io.hopwarden.protocol.Time;
import io.hopwarden.protocol.Transmission;
import io.hopwarden.protocol.TransmissionSink;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

class WindowsTest {
  private final List<Window> windows = new ArrayList<>();
  private Windows source = new Windows(Windowing.DEFAULT, windows::addAll);

  @Test
  void anHonestRelaySendsOnAllThatItIsHanded() throws IOException {
    Line.run(source);

    assertThat(late(0, ORIGINATED_PER_S)).isCloseTo(10, within(0.5));
    assertThat(late(2, HANDED_PER_S)).isCloseTo(10, within(0.5));
    assertThat(late(4, RECEIVED_PER_S)).isCloseTo(10, within(0.5));
    assertThat(late(2, PDER)).isEqualTo(1);
    assertThat(late(2, PMMR)).isZero();
    assertThat(late(2, PARTNERS)).isEqualTo(2);
    assertThat(late(2, HELLOS_PER_S)).isCloseTo(1, within(0.1));
    assertThat(late(2, DELAY_MS)).isBetween(0.2, 5.0);
    assertThat(late(2, ENERGY_MW)).isGreaterThan(2 * late(4, ENERGY_MW));
  }

  @Test
  void whatCannotBeKnownIsNotZero() throws IOException {
    Line.run(source, "capture.positions=[[0, 20]]");

    assertThat(late(0, PDER)).as("handed nothing").isNaN();
    assertThat(late(1, READING)).isNaN();
    assertThat(late(1, SEQUENCE_JUMP)).isNaN();
    assertThat(late(2, HANDED_PER_S)).isPositive();
    assertThat(late(2, UNFORWARDED_SHARE)).as("out of the sniffer's range").isNaN();
    assertThat(late(2, HELLOS_PER_S)).isNaN();
  }

  @Test
  void aGreyholeLowersPder() throws IOException {
    Line.run(source, attacker("greyhole", ",share=0.3"));

    assertThat(late(2, PDER)).isCloseTo(0.7, within(0.08));
    assertThat(late(2, UNEXCUSED_LOSS)).isCloseTo(0.3, within(0.08));
    assertThat(late(3, PDER)).isEqualTo(1);
  }

  @Test
  void alteringRaisesPmmrOfTheCulpritAlone() throws IOException {
    Line.run(source, attacker("modification", ",share=0.6"));

    assertThat(late(2, PDER)).isEqualTo(1);
    assertThat(late(2, PMMR)).isCloseTo(0.6, within(0.08)).isEqualTo(late(2, ALTERED_SHARE));
    assertThat(late(3, PMMR)).isZero();
  }

  @Test
  void aLoudBlackholeShowsInPowerAndSequenceNumbers() throws IOException {
    Line.run(source, attacker("blackhole", ",power=5,bump=500"), "traffic.session_s=5");

    assertThat(late(2, POWER_DB)).isCloseTo(7, within(0.5));
    assertThat(late(2, SEQUENCE_LEAD)).isGreaterThanOrEqualTo(490);
    assertThat(late(2, REPLY_SHARE)).isGreaterThan(late(2, REQUEST_SHARE));
  }

  @Test
  void withoutItsOwnCaptureANodesPowerComesFromItsSignal() throws IOException {
    Line.run(source, attacker("greyhole", ",power=4"), "capture.withhold=true");

    assertThat(late(2, POWER_DB)).isCloseTo(6, within(1.0));
    assertThat(late(1, POWER_DB)).isCloseTo(0, within(1.0));
  }

  @Test
  void onlyTheOriginOfAFloodHasRequestsOfItsOwn() throws IOException {
    Line.run(source, attacker("rreq-flood", ",rate_pps=8"));

    assertThat(late(2, REQUESTS_PER_S)).isCloseTo(8, within(0.5));
    assertThat(late(2, ABSENT_TARGET_SHARE)).isEqualTo(1);
    assertThat(late(3, REQUESTS_PER_S)).isLessThan(0.5);
    assertThat(late(3, RELAYED_REQUESTS_PER_S)).isCloseTo(8, within(1.0));
  }

  @Test
  void aFalseReadingDeviatesByItsBias() throws IOException {
    var settings = Settings.DEFAULT.withReadings(Readings.parse("12:f32"));
    source = new Windows(new Windowing(5, settings), windows::addAll);
    Line.run(
        source,
        attacker("injection", ",bias=30"),
        "traffic.pairs=[[0, 4], [1, 4], [2, 4], [3, 4]]",
        "readings.amplitude=0");

    assertThat(late(1, READING)).isCloseTo(20, within(0.2));
    assertThat(late(2, READING_DEVIATION)).isCloseTo(30, within(0.5));
  }

  @Test
  void aWindowHoldsNothingThatCameAfterIt() throws IOException {
    Line.run(source, attacker("greyhole", ""));
    var early = new ArrayList<Window>();
    var cut = new Windows(Windowing.DEFAULT, early::addAll);
    Line.run(new Until(cut, 31 * Time.SECOND), attacker("greyhole", ""));

    assertThat(early).hasSize(6 * 5);
    assertThat(cells(early)).isEqualTo(cells(windows.subList(0, early.size())));
  }

  @Test
  void aLongSilenceGivesNoRows() {
    var frame = new Transmission();
    frame.sender = Address.mac(2);
    for (long seconds : new long[] {100, 101, 1_000_000_100, 1_000_000_102}) {
      frame.timeNanos = seconds * Time.SECOND;
      source.accept(frame);
    }
    source.finish();

    assertThat(windows).map(window -> window.period().index()).containsExactly(0L, 200_000_000L);
    assertThat(windows).map(window -> window.value(FRAMES_PER_S)).containsExactly(0.4, 1.0);
  }

  /** The mean over one node's windows from 25 s on, where it is known. */
  private double late(int node, WindowColumn column) {
    List<Window> own =
        windows.stream()
            .filter(window -> window.node().address().equals(Address.mac(node + 1)))
            .filter(window -> window.period().index() >= 5)
            .toList();
    assertThat(own).isNotEmpty();
    return own.stream()
        .mapToDouble(window -> window.value(column))
        .filter(value -> !Double.isNaN(value))
        .average()
        .orElse(Double.NaN);
  }

  private static List<String> cells(List<Window> windows) {
    return windows.stream()
        .map(w -> Arrays.toString(View.WINDOWS.rows(w).get(0).values()))
        .toList();
  }

  private record Until(Windows sink, long endNanos) implements TransmissionSink {
    @Override
    public void accept(Transmission transmission) {
      if (transmission.timeNanos < endNanos) {
        sink.accept(transmission);
      }
    }

    @Override
    public void advanceTo(long timeNanos) {
      sink.advanceTo(Math.min(endNanos, timeNanos));
    }

    @Override
    public void interrupt() {}
  }
}
