package io.hopwarden.input;

import static io.hopwarden.capture.Captures.join;
import static io.hopwarden.capture.Captures.pcap;
import static io.hopwarden.input.Packets.RADIOTAP;
import static io.hopwarden.input.SourceStatus.State.ENDED;
import static io.hopwarden.input.SourceStatus.State.FAILED;
import static io.hopwarden.input.SourceStatus.State.WAITING;
import static io.hopwarden.input.Traffic.INTERVAL;
import static io.hopwarden.input.Traffic.START;
import static io.hopwarden.input.Traffic.stampedBy;
import static io.hopwarden.protocol.Time.MILLISECOND;
import static io.hopwarden.protocol.Time.SECOND;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.hopwarden.capture.Captures.Stamped;
import io.hopwarden.capture.InputException;
import io.hopwarden.input.Heard.Event;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.function.LongUnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** What a feed tells its sink, from real pipes. */
@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class FeedTest {
  private static final long HOUR = 3600 * SECOND;

  @TempDir Path folder;
  private final Heard heard = new Heard();
  private final List<String> notes = new ArrayList<>();

  private Feed run(Path... paths) throws IOException {
    var feed = new Feed(List.of(paths));
    feed.run(heard, () -> {}, notes::add);
    return feed;
  }

  private static byte[] bytes(List<Stamped> frames) {
    return pcap(RADIOTAP, frames);
  }

  /** Replays the bytes as files with the names of the pipes that brought them. */
  private Heard replayed(List<Path> pipes, List<byte[]> contents) throws IOException {
    for (int i = 0; i < pipes.size(); i++) {
      Files.delete(pipes.get(i));
      Files.write(pipes.get(i), contents.get(i));
    }
    return Heard.replay(pipes.toArray(Path[]::new));
  }

  @Test
  void onePipeAtAnyPaceGivesWhatItsFileGives() throws IOException {
    LongUnaryOperator silentThenSetBack =
        time ->
            time + (time > START + 600 * SECOND ? -HOUR : time > START + SECOND ? 99 * SECOND : 0);
    byte[] whole = bytes(stampedBy(silentThenSetBack, Traffic.all(20_000)));
    byte[] cut = Arrays.copyOf(whole, whole.length - 5);
    Path pipe =
        Pipes.of(
            folder.resolve("pipe"),
            out -> {
              var random = new Random(1);
              for (int at = 0, step; at < cut.length; at += step) {
                step = Math.min(cut.length - at, 1 + random.nextInt(1 << random.nextInt(19)));
                out.write(cut, at, step);
                Thread.sleep(random.nextInt(20) == 0 ? 120 : 0);
              }
            });

    Feed feed = run(pipe);

    Heard file = replayed(List.of(pipe), List.of(cut));
    assertThat(heard.events).isEqualTo(file.events);
    assertThat(heard.interruptions).hasSize(2).isEqualTo(file.interruptions);
    assertThat(heard.advancedTo).isEqualTo(file.advancedTo);
    assertThat(notes).hasSize(2).isEqualTo(file.summary.notes());
    assertThat(feed.status().get(0).frames()).isEqualTo(19_999);
  }

  @Test
  void fastPipesWhoseClocksDifferByHoursGiveWhatTheirFilesGive() throws IOException {
    List<byte[]> contents =
        List.of(
            bytes(Traffic.heardFrom(60_000, 1, 2)),
            bytes(stampedBy(time -> time + 5 * HOUR, Traffic.heardFrom(60_000, 2, 3))),
            bytes(stampedBy(time -> time - 3 * SECOND, Traffic.heardFrom(60_000, 3, 4))));
    List<Path> pipes = new ArrayList<>();
    for (byte[] content : contents) {
      pipes.add(Pipes.of(folder.resolve("pipe" + pipes.size()), content));
    }

    Feed feed = run(pipes.toArray(Path[]::new));

    assertThat(heard.events).isEqualTo(replayed(pipes, contents).events);
    assertThat(heard.interruptions).isEmpty();
    assertThat(feed.status().get(1).aheadNanos()).hasValue(5 * HOUR);
    assertThat(notes).contains(pipes.get(2) + ": corrected its clock by +3.000 s");
  }

  @Test
  void driftIsFollowed() throws IOException {
    List<Stamped> frames = Traffic.all(60_000);
    LongUnaryOperator fast = time -> time + HOUR + (time - START) / 10_000;
    Path drifting = Pipes.of(folder.resolve("b"), bytes(stampedBy(fast, frames)));

    run(Pipes.of(folder.resolve("a"), bytes(frames)), drifting);

    assertThat(heard.events)
        .hasSize(120_000)
        .allMatch(
            event ->
                Math.abs(event.nanos() - START - (event.number() - 1) * INTERVAL)
                    < 20 * MILLISECOND);
  }

  @Test
  void framesThatRecurMoveNoClock() throws IOException {
    List<Stamped> looped = new ArrayList<>();
    for (int lap = 0; lap < 100; lap++) {
      long later = lap * INTERVAL * 500;
      looped.addAll(stampedBy(time -> time + later, Traffic.all(500)));
    }

    run(Pipes.of(folder.resolve("a"), bytes(looped)), Pipes.of(folder.resolve("b"), bytes(looped)));

    assertThat(heard.times()).hasSize(2 * looped.size()).isSorted();
    assertThat(notes).isEmpty();
  }

  @Test
  void pipesThatAreUnopenedOrHangStallNothingAndWhatComesTooLateIsCounted() throws IOException {
    byte[] all = bytes(Traffic.all(400));
    var resume = new CompletableFuture<Void>();
    Path unopened = Pipes.named(folder.resolve("unopened"));
    Path hung =
        Pipes.of(
            folder.resolve("hung"), Pipes.hanging(all, bytes(Traffic.all(100)).length, resume));
    var feed = new Feed(List.of(unopened, hung, Pipes.of(folder.resolve("good"), all)));

    feed.run(
        heard,
        () -> {
          if (feed.status().get(2).state() == ENDED) {
            resume.complete(null);
          }
          if (feed.status().get(1).state() == ENDED) {
            feed.stop();
          }
        },
        notes::add);

    assertThat(heard.times()).isSorted().hasSize(400 + 100 + 1);
    assertThat(feed.status())
        .extracting(SourceStatus::state)
        .containsExactly(WAITING, ENDED, ENDED);
    assertThat(feed.status().get(1).lostFrames()).isEqualTo(299);
    assertThat(notes).contains(unopened + ": waiting for a writer");
  }

  @Test
  void liveSourcesThatShareNothingArePlacedByArrival() throws IOException {
    List<Path> pipes = new ArrayList<>();
    for (int sender = 1; sender <= 3; sender++) {
      long ahead = List.of(0L, HOUR, -HOUR).get(sender - 1);
      List<Stamped> frames = stampedBy(time -> time + ahead, Traffic.heardFrom(32, sender));
      pipes.add(
          Pipes.of(
              folder.resolve("pipe" + sender),
              out -> {
                int sent = 0;
                for (int count = 1; count <= frames.size(); count++) {
                  byte[] sofar = bytes(frames.subList(0, count));
                  out.write(sofar, sent, sofar.length - sent);
                  sent = sofar.length;
                  Thread.sleep(Traffic.NODES * INTERVAL / MILLISECOND);
                }
              }));
    }

    Feed feed = run(pipes.toArray(Path[]::new));

    assertThat(heard.times()).hasSize(24).allMatch(time -> Math.abs(time - START) < 30 * SECOND);
    assertThat(feed.status()).allMatch(source -> source.aheadNanos().isEmpty());
  }

  @Test
  void writerThatReconnectsAfterARebootCarriesOn() throws IOException {
    Path pipe = Pipes.of(folder.resolve("pipe"), bytes(Traffic.all(100)));
    var feed = new Feed(List.of(pipe), List.of(), Feed.FLAT_OUT, true);
    var reconnected = new CompletableFuture<Void>();
    byte[] again = bytes(stampedBy(time -> time - START, Traffic.all(100)));

    feed.run(
        heard,
        () -> {
          if (feed.status().get(0).state() == ENDED && reconnected.complete(null)) {
            Pipes.connect(pipe, out -> out.write(again));
          } else if (feed.status().get(0).state() == ENDED && heard.events.size() > 100) {
            feed.stop();
          }
        },
        notes::add);

    assertThat(heard.times()).hasSize(200).isSorted();
    assertThat(heard.interruptions).containsOnly(100);
    assertThat(heard.events).extracting(Event::vantage).containsOnly(0);
  }

  @Test
  void secondCaptureInOneStreamBreaksTheRecord() throws IOException {
    List<Stamped> frames = Traffic.all(20);
    byte[] both = join(bytes(frames.subList(0, 5)), bytes(frames.subList(15, 20)));

    run(Pipes.of(folder.resolve("pipe"), both));

    assertThat(heard.events).hasSize(10);
    assertThat(heard.interruptions).containsExactly(5);
  }

  @Test
  void damagedPipeFailsTheRunOnlyOnceTheOthersHaveBeenPlayed() throws IOException {
    Path bad = Pipes.of(folder.resolve("bad"), new byte[] {1, 2, 3, 4, 5});
    var feed = new Feed(List.of(bad, Pipes.of(folder.resolve("good"), bytes(Traffic.all(50)))));

    assertThatThrownBy(() -> feed.run(heard, () -> {}, notes::add))
        .isInstanceOf(InputException.class)
        .hasMessage(bad + ": not a pcap or pcapng capture");
    assertThat(heard.events).hasSize(50);
    assertThat(feed.status()).extracting(SourceStatus::state).containsExactly(FAILED, ENDED);
  }

  @Test
  void pacedFolderGivesTheSameAndNothingEarly() throws IOException {
    Traffic.write(folder.resolve("a.pcap"), Traffic.heardFrom(200, 1, 2));
    Traffic.write(
        folder.resolve("b.pcap"), stampedBy(time -> time + HOUR, Traffic.heardFrom(200, 2, 3)));
    var feed = new Feed(List.of(folder), List.of(), 40, false);
    long began = System.nanoTime();

    feed.run(
        heard,
        () -> assertThat(feed.nowNanos()).isLessThan(START + 40 * (System.nanoTime() - began)),
        notes::add);

    assertThat(heard.events).isEqualTo(Heard.replay(folder).events);
  }
}
