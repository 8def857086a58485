package io.hopwarden.input;

import static io.hopwarden.capture.Captures.block;
import static io.hopwarden.capture.Captures.describeInterface;
import static io.hopwarden.capture.Captures.ints;
import static io.hopwarden.capture.Captures.join;
import static io.hopwarden.capture.Captures.option;
import static io.hopwarden.capture.Captures.packet;
import static io.hopwarden.capture.Captures.padded;
import static io.hopwarden.capture.Captures.pcap;
import static io.hopwarden.capture.Captures.section;
import static io.hopwarden.input.Packets.RADIOTAP;
import static io.hopwarden.protocol.Time.MILLISECOND;
import static io.hopwarden.protocol.Time.SECOND;
import static io.hopwarden.scene.Link.ETHERNET;
import static io.hopwarden.scene.Mesh.Routing.BABEL;
import static io.hopwarden.scene.Mesh.START;
import static java.nio.ByteOrder.LITTLE_ENDIAN;
import static org.assertj.core.api.Assertions.assertThat;

import io.hopwarden.capture.Captures.Stamped;
import io.hopwarden.detect.Analysis;
import io.hopwarden.detect.Settings;
import io.hopwarden.scene.Capture;
import io.hopwarden.scene.Datagram;
import io.hopwarden.scene.Mesh;
import io.hopwarden.scene.Verdicts;
import java.io.ByteArrayInputStream;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.nio.channels.Channels;
import java.nio.channels.Pipe;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What we could not hear counts against nobody. */
@Timeout(value = 90, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class BlindTimeTest {
  @TempDir Path folder;

  private record Kernel(String name, InputStream stream, Supplier<CompletableFuture<Long>> count)
      implements Tap {
    @Override
    public CompletableFuture<Long> dropped() {
      return count.get();
    }
  }

  private static Mesh flowing() {
    return new Mesh(5, ETHERNET, BABEL).flow(1, 2, 3, 4, 5);
  }

  private Verdicts watch(Capture... captures) throws IOException {
    List<Path> pipes = new ArrayList<>();
    Path run = Files.createTempDirectory(folder, "run");
    for (Capture capture : captures) {
      byte[] bytes = Files.readAllBytes(capture.write(run.resolve("file")));
      pipes.add(Pipes.of(run.resolve("pipe" + pipes.size()), bytes));
    }
    var analysis = new Analysis(Settings.DEFAULT);
    new Feed(pipes).run(analysis, () -> {}, note -> {});
    return new Verdicts(analysis.nodes());
  }

  private void assertNobodyIsAccused(Capture one, Capture other) throws IOException {
    assertThat(watch(one, other).accused()).isEmpty();
    Path[] files = {one.write(folder.resolve("one")), other.write(folder.resolve("other"))};
    assertThat(Verdicts.detect(files).accused()).isEmpty();
  }

  /** An interface that has captured these frames and stays open. */
  private static InputStream live(byte[] bytes) throws IOException {
    return new SequenceInputStream(
        new ByteArrayInputStream(bytes), Channels.newInputStream(Pipe.open().source()));
  }

  /** Stamps the first frame a minute from now, so that none can seem to come late. */
  private static List<Stamped> fresh(List<Stamped> frames) {
    long shift = System.currentTimeMillis() * MILLISECOND + 60 * SECOND - frames.get(0).nanos();
    return Traffic.stampedBy(time -> time + shift, frames);
  }

  @Test
  void neighboursCapturesTogetherConvict() throws IOException {
    Capture air = flowing().drops(3, 0.5).capture();

    assertThat(watch(air.takenOn(2), air.takenOn(4)).accused()).containsOnlyKeys(3);
  }

  @Test
  void routerWhoseCaptureDiesStopsTestifying() throws IOException {
    Capture air = flowing().capture();
    Capture dying = air.takenOn(4).missing(sent -> sent.seconds() > START + 10.5);

    assertNobodyIsAccused(air.takenOn(2), dying);
  }

  @Test
  void capturesThatShareNoFrameDoNotTestifyToEachOthersAbsences() throws IOException {
    Capture air = flowing().capture();
    Capture apart =
        air.takenOn(4)
            .missing(sent -> sent.from() == 3 && sent.to() == Datagram.EVERYONE)
            .edited(sent -> sent.frame().at(sent.frame().nanos() + 2 * SECOND));

    assertNobodyIsAccused(air.takenOn(2), apart);
  }

  @Test
  void interfacesFramesWaitUntilTheKernelHasVouchedForThem() throws IOException {
    var heard = new Heard();
    var answers = new ArrayList<CompletableFuture<Long>>();
    Supplier<CompletableFuture<Long>> count =
        () -> {
          answers.add(new CompletableFuture<>());
          return answers.get(answers.size() - 1);
        };
    var tap = new Kernel("mesh0", live(pcap(RADIOTAP, fresh(Traffic.all(100)))), count);
    var feed = new Feed(List.of(), List.of(tap), Feed.FLAT_OUT, false);
    var notes = new ArrayList<String>();

    feed.run(
        heard,
        () -> {
          if (feed.status().get(0).frames() == 100 && !answers.isEmpty()) {
            answers.get(answers.size() - 1).complete(7L);
          }
          if (heard.events.size() == 100) {
            feed.stop();
          }
        },
        notes::add);

    assertThat(heard.interruptions).first().isEqualTo(0);
    assertThat(notes).singleElement().asString().startsWith("mesh0: 7 frames lost");
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void framesMissingAnywhereInABlindStretchAccuseNobody(boolean blind) throws IOException {
    var random = new Random(1);
    Capture lossy =
        new Mesh(5, ETHERNET, BABEL)
            .flow(1, 2, 3, 4)
            .capture()
            .missing(sent -> sent.from() == 3 && sent.to() == 4 && random.nextBoolean());
    var analysis = new Analysis(Settings.DEFAULT);
    var timeline = new Timeline(analysis);
    if (blind) {
      timeline.blindUntil(lossy.frames().get(lossy.frames().size() - 1).frame().nanos());
    }

    Replay.run(List.of(lossy.write(folder.resolve("lossy"))), timeline);

    assertThat(new Verdicts(analysis.nodes()).accused()).hasSize(blind ? 0 : 1);
  }

  @Test
  void framesCapturedWhileTheRunStartsUpAreNotLost() throws IOException {
    long shift = System.currentTimeMillis() * MILLISECOND - 10 * SECOND - Traffic.START;
    byte[] early = pcap(RADIOTAP, Traffic.stampedBy(time -> time + shift, Traffic.all(5)));
    Path pipe =
        Pipes.of(
            folder.resolve("slow"),
            out -> {
              Thread.sleep(1500);
              out.write(early);
            });
    var stream = new SequenceInputStream(new FileInputStream(pipe.toFile()), live(new byte[0]));
    var tap = new Kernel("mesh0", stream, () -> CompletableFuture.completedFuture(0L));
    var feed = new Feed(List.of(), List.of(tap), Feed.FLAT_OUT, false);
    var heard = new Heard();

    feed.run(
        heard,
        () -> {
          if (heard.events.size() + feed.status().get(0).lostFrames() == 5) {
            feed.stop();
          }
        },
        note -> {});

    assertThat(heard.events).hasSize(5);
  }

  @Test
  void timePassesOnASilentInterface() throws IOException {
    var tap =
        new Kernel(
            "mesh0", live(pcap(RADIOTAP, List.of())), () -> CompletableFuture.completedFuture(0L));
    var feed = new Feed(List.of(), List.of(tap), Feed.FLAT_OUT, false);
    var heard = new Heard();
    long began = System.currentTimeMillis() * MILLISECOND;

    feed.run(
        heard,
        () -> {
          if (heard.advancedTo > began) {
            feed.stop();
          }
        },
        note -> {});

    assertThat(heard.advancedTo).isBetween(began, System.currentTimeMillis() * MILLISECOND);
    assertThat(heard.interruptions).isEmpty();
  }

  @Test
  void framesThatFindOurQueueFullAreCounted() throws IOException {
    int frames = 50_000;
    var never = new CompletableFuture<Long>();
    var stream = new ByteArrayInputStream(pcap(RADIOTAP, fresh(Traffic.all(frames))));
    var feed =
        new Feed(
            List.of(), List.of(new Kernel("mesh0", stream, () -> never)), Feed.FLAT_OUT, false);
    var heard = new Heard();

    feed.run(
        heard,
        () -> {
          while (feed.status().get(0).frames() < frames) {
            Thread.onSpinWait();
          }
        },
        note -> {});

    assertThat(feed.status().get(0).lostFrames())
        .isPositive()
        .isEqualTo(frames - heard.events.size());
    assertThat(heard.interruptions).isNotEmpty();
  }

  @Test
  void dropsThatAPipedPcapngReportsBreakTheRecordAndAreCounted() throws IOException {
    byte[] frame = Traffic.all(1).get(0).bytes();
    byte[] plain = packet(LITTLE_ENDIAN, 0, 0, frame);
    byte[] afterThree =
        block(
            LITTLE_ENDIAN,
            6,
            ints(LITTLE_ENDIAN, 0, 0, 0, frame.length, frame.length),
            padded(frame),
            option(LITTLE_ENDIAN, 4, ints(LITTLE_ENDIAN, 3, 0)));
    byte[] nineInAll =
        block(
            LITTLE_ENDIAN,
            5,
            ints(LITTLE_ENDIAN, 0, 0, 0),
            option(LITTLE_ENDIAN, 5, ints(LITTLE_ENDIAN, 9, 0)));
    byte[] head = join(section(LITTLE_ENDIAN), describeInterface(LITTLE_ENDIAN, RADIOTAP));
    byte[] stream = join(head, plain, afterThree, plain, nineInAll, plain, nineInAll, plain);
    var feed = new Feed(List.of(Pipes.of(folder.resolve("pipe"), stream)));
    var heard = new Heard();

    feed.run(heard, () -> {}, note -> {});

    assertThat(heard.interruptions).containsExactly(1, 3);
    assertThat(feed.status().get(0).lostFrames()).isEqualTo(9);
  }
}
