package io.hopwarden.input;

import static io.hopwarden.capture.Captures.hex;
import static io.hopwarden.capture.Captures.join;
import static io.hopwarden.capture.Captures.pcap;
import static io.hopwarden.input.Heard.replay;
import static io.hopwarden.input.Packets.COOKED;
import static io.hopwarden.input.Packets.DATA;
import static io.hopwarden.input.Packets.ETHERNET;
import static io.hopwarden.input.Packets.cooked;
import static io.hopwarden.input.Packets.datagram;
import static io.hopwarden.input.Packets.ethernet;
import static io.hopwarden.input.Packets.llc;
import static io.hopwarden.input.Packets.radiotap;
import static io.hopwarden.input.Packets.wifi;
import static io.hopwarden.protocol.Time.MILLISECOND;
import static io.hopwarden.protocol.Time.SECOND;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import io.hopwarden.capture.Captures.Stamped;
import io.hopwarden.capture.InputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.LongUnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ClocksTest {
  private static final long HOUR = 3600 * SECOND;

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(longs = {5, -3_000, 7_200_000, -1_600_000_000_000L})
  void offsetAndDriftAreCorrectedThroughAChainOfSniffers(long offsetMillis) throws IOException {
    List<Stamped> second = Traffic.heardFrom(6000, 2, 3);
    List<Stamped> third = Traffic.heardFrom(6000, 3, 4);
    write("a", Traffic.heardFrom(6000, 1, 2));
    write("b", Traffic.stampedBy(skew(offsetMillis * MILLISECOND, 50e-6), second));
    write("c", Traffic.stampedBy(skew(HOUR, -30e-6), third));

    Heard heard = replay(folder);

    assertClose(heard.times("b"), second, 1000);
    assertClose(heard.times("c"), third, 1000);
    assertThat(heard.times()).isSorted();
    assertThat(heard.summary.notes())
        .singleElement()
        .asString()
        .startsWith("corrected the clocks of 2 files");
  }

  @Test
  void lateStampsAndLostFramesDoNotMoveTheAlignment() throws IOException {
    var random = new Random(1);
    List<Stamped> all = Traffic.all(3000);
    write("a", all.stream().filter(frame -> random.nextBoolean()).toList());
    write(
        "b",
        Traffic.stampedBy(
            time ->
                time + HOUR + (random.nextInt(5) == 0 ? 40 * MILLISECOND : random.nextInt(200_000)),
            all));

    List<Long> times = replay(folder).times("b");

    assertThat(
            IntStream.range(0, 3000)
                .filter(i -> Math.abs(times.get(i) - all.get(i).nanos()) < MILLISECOND))
        .hasSizeGreaterThan(2300);
  }

  @Test
  void routersAreAlignedAcrossLinkTypes() throws IOException {
    var wire = new ArrayList<Stamped>();
    var host = new ArrayList<Stamped>();
    for (int i = 1; i <= 50; i++) {
      wire.add(new Stamped(i * SECOND, ethernet(0x0800, datagram(i))));
      host.add(new Stamped(i * SECOND + HOUR, cooked(4, 1, datagram(i))).snapped(96));
    }
    Files.write(folder.resolve("a"), pcap(ETHERNET, wire));
    Files.write(folder.resolve("b"), pcap(COOKED, host));

    assertThat(replay(folder).times("b")).isEqualTo(Traffic.times(wire));
  }

  @Test
  void airtimeBetweenSenderAndReceiverIsNoOffset() throws IOException {
    var sent = new ArrayList<Stamped>();
    var received = new ArrayList<Stamped>();
    for (int i = 0; i < 100; i++) {
      byte[] frame = wifi(DATA, 1, i, llc(datagram(i)));
      sent.add(new Stamped(i * SECOND, join(hex("0000 0800 00000000"), frame)));
      received.add(new Stamped(i * SECOND + 12 * MILLISECOND, radiotap(0, frame)));
    }
    write("a", sent);
    write("b", received);

    Heard heard = replay(folder);

    assertThat(heard.times("b")).isEqualTo(Traffic.times(received));
    assertThat(heard.summary.notes()).isEmpty();
  }

  @Test
  void sourceThatSharesNoFrameKeepsItsClock() throws IOException {
    List<Stamped> apart = Traffic.stampedBy(skew(3 * SECOND, 0), Traffic.heardFrom(400, 3, 4));
    write("a", Traffic.heardFrom(400, 1, 2));
    write("b", Traffic.stampedBy(skew(HOUR, 0), Traffic.heardFrom(400, 2)));
    write("c", apart);

    Heard heard = replay(folder);

    assertThat(heard.times("c")).isEqualTo(Traffic.times(apart));
    assertThat(heard.summary.notes())
        .containsExactly(
            "b: corrected its clock by -3600.000 s",
            "c: keeps its own clock, as too few shared frames connect it to a");
  }

  @Test
  void filesThatShareNoFrameAndNoTimeGetAHintAtEach() throws IOException {
    write("a", Traffic.heardFrom(400, 1, 2));
    write("b", Traffic.stampedBy(skew(HOUR, 0), Traffic.heardFrom(400, 3, 4)));

    assertThat(replay(folder).summary.notes())
        .singleElement()
        .asString()
        .matches("a and b share no frame and no time.* --each");
  }

  @Test
  void smallStepsBackAreTolerated() throws IOException {
    List<Stamped> frames = Traffic.all(20);
    Collections.swap(frames, 5, 9);

    Heard heard = replay(write("a", frames));

    assertThat(heard.times()).isEqualTo(Traffic.times(frames));
    assertThat(heard.interruptions).isEmpty();
  }

  @Test
  void restartInterruptsAndTimeCarriesOn() throws IOException {
    List<Stamped> frames = Traffic.all(100);
    frames.addAll(Traffic.all(100));

    Heard heard = replay(write("a", frames));

    assertThat(heard.times()).hasSize(200).isSorted();
    assertThat(heard.interruptions).containsExactly(101);
    assertThat(heard.summary.endNanos()).isEqualTo(Traffic.START + 197 * Traffic.INTERVAL);
    assertThat(heard.summary.notes())
        .singleElement()
        .asString()
        .endsWith("a: the clock jumps at frame 101");
  }

  @Test
  void longSilenceInterrupts() throws IOException {
    List<Stamped> frames = Traffic.all(10);
    frames.addAll(Traffic.stampedBy(skew(300 * SECOND, 0), Traffic.all(10)));

    Heard heard = replay(write("a", frames));

    assertThat(heard.times()).isEqualTo(Traffic.times(frames));
    assertThat(heard.interruptions).containsExactly(10);
  }

  @ParameterizedTest
  @ValueSource(longs = {0, 4_000_000_000L})
  void oneWildStampChangesNothingElse(long seconds) throws IOException {
    List<Stamped> frames = Traffic.all(10);
    frames.set(5, frames.get(5).at(seconds * SECOND));

    Heard heard = replay(write("a", frames));

    assertThat(heard.times()).isSorted().endsWith(frames.get(9).nanos());
    assertThat(heard.interruptions).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(longs = {-100_000, 500, 100_000})
  void snifferWhoseClockIsSetMidwayIsAlignedOnBothSides(long stepSeconds) throws IOException {
    List<Stamped> frames = Traffic.all(400);
    long step = frames.get(200).nanos();
    write("a", frames);
    write("b", Traffic.stampedBy(time -> time + (time < step ? 7 : stepSeconds) * SECOND, frames));

    List<Long> times = replay(folder).times("b");

    assertThat(times.subList(0, 200)).isEqualTo(Traffic.times(frames.subList(0, 200)));
    assertThat(times.subList(201, 400)).isEqualTo(Traffic.times(frames.subList(201, 400)));
  }

  @Test
  void rotatedFilesKeepTheirSniffersClockAndVantage() throws IOException {
    List<Stamped> late = Traffic.stampedBy(skew(HOUR, 0), Traffic.heardFrom(1200, 2, 3, 4));
    write("a", Traffic.heardFrom(400, 1, 2));
    write("z", late.subList(0, 300));
    write("y", late.subList(300, 600));
    write("x", late.subList(600, 900));

    Heard heard = replay(folder);

    assertThat(heard.summary.endNanos()).isEqualTo(Traffic.START + 1199 * Traffic.INTERVAL);
    assertThat(heard.events)
        .allMatch(event -> event.vantage() == (event.file().equals("a") ? 0 : 1));
  }

  @Test
  void runsThatPartOnlyNearTheEndAreRefused() throws IOException {
    List<Stamped> parting = Traffic.run(0, 160, sender -> true);
    parting.addAll(Traffic.run(1, 200, sender -> true).subList(160, 200));
    write("a", Traffic.run(0, 200, sender -> true));
    write("b", parting);

    assertThatThrownBy(() -> replay(folder)).hasMessageContaining("contradict each other");
  }

  @Test
  void runsWithDifferentSeedsAreRefused() throws IOException {
    for (int seed = 0; seed < 20; seed++) {
      write("seed-" + seed, Traffic.run(seed, 200, sender -> true));
    }

    assertThatThrownBy(() -> replay(folder))
        .isInstanceOf(InputException.class)
        .hasMessageMatching("seed-\\d+ and seed-\\d+ contradict each other: .* --each");
  }

  @Test
  void oneForgedSenderIsNoContradiction() throws IOException {
    write("a", Traffic.run(0, 400, sender -> sender == 1));
    write("b", Traffic.run(1, 400, sender -> sender == 1));

    assertThat(replay(folder).events).hasSize(200);
  }

  private Path write(String name, List<Stamped> frames) throws IOException {
    return Traffic.write(folder.resolve(name), frames);
  }

  private static LongUnaryOperator skew(long offsetNanos, double drift) {
    return time -> time + offsetNanos + (long) (drift * (time - Traffic.START));
  }

  private static void assertClose(List<Long> times, List<Stamped> frames, long nanos) {
    assertThat(times).hasSameSizeAs(frames);
    for (int i = 0; i < times.size(); i++) {
      assertThat(times.get(i)).isCloseTo(frames.get(i).nanos(), within(nanos));
    }
  }
}
