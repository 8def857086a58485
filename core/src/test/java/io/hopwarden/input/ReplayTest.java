package io.hopwarden.input;

import static io.hopwarden.capture.Captures.compress;
import static io.hopwarden.capture.Captures.hex;
import static io.hopwarden.capture.Captures.ints;
import static io.hopwarden.capture.Captures.join;
import static io.hopwarden.capture.Captures.pcap;
import static io.hopwarden.input.Heard.replay;
import static io.hopwarden.input.Packets.COOKED_2;
import static io.hopwarden.input.Packets.ETHERNET;
import static io.hopwarden.input.Packets.RADIOTAP;
import static io.hopwarden.input.Packets.cooked2;
import static io.hopwarden.input.Packets.datagram;
import static io.hopwarden.input.Packets.ethernet;
import static io.hopwarden.input.Packets.radiotap;
import static io.hopwarden.protocol.Time.MILLISECOND;
import static io.hopwarden.protocol.Time.SECOND;
import static java.nio.ByteOrder.LITTLE_ENDIAN;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.hopwarden.capture.Captures.Stamped;
import io.hopwarden.capture.Compression;
import io.hopwarden.capture.InputException;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ReplayTest {
  private static final List<Stamped> FRAMES = Traffic.all(40);
  private static final byte[] CAPTURE = pcap(RADIOTAP, FRAMES);

  @TempDir Path folder;

  @Test
  void mergesAFolderByTimeAndNamesFilesWithinIt() throws IOException {
    Traffic.write(folder.resolve("b.pcap"), Traffic.heardFrom(4, 1, 3));
    Traffic.write(
        Files.createDirectory(folder.resolve("a")).resolve("x"), Traffic.heardFrom(4, 2, 4));
    String nested = Path.of("a", "x").toString();

    Heard heard = replay(folder);

    long end = Traffic.START + 3 * Traffic.INTERVAL;
    assertThat(heard.summary)
        .extracting(
            Summary::files, Summary::frames, Summary::startNanos, Summary::endNanos, Summary::notes)
        .containsExactly(List.of(nested, "b.pcap"), 4L, Traffic.START, end, List.of());
    assertThat(heard.events)
        .map(event -> event.vantage() + " " + event.file() + " " + event.number())
        .containsExactly("0 b.pcap 1", "1 " + nested + " 1", "0 b.pcap 2", "1 " + nested + " 2");
    assertThat(heard.advancedTo).isEqualTo(end);
  }

  @Test
  void straysInAFolderAreNamedAndSkipped() throws IOException {
    write("README.pcap", "Sniffer on the roof\n".getBytes(UTF_8));
    write("capture.txt", compress(Compression.XZ, CAPTURE));
    write("empty", new byte[0]);
    write("other.gz", compress(Compression.GZIP, new byte[100]));

    Summary summary = replay(folder).summary;

    assertThat(summary.files()).containsExactly("capture.txt");
    assertThat(summary.notes())
        .containsExactly(
            "skipped README.pcap: text, but neither an ns-2 or ns-3 trace nor an event table",
            "skipped empty: the file is empty",
            "skipped other.gz: not a pcap or pcapng capture");
  }

  @Test
  void manyStraysTakeFewLines() throws IOException {
    write("capture", CAPTURE);
    for (int i = 0; i < 50; i++) {
      write("stray" + i, new byte[1]);
    }

    assertThat(replay(folder).summary.notes()).hasSize(11).endsWith("files skipped: 40 more");
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void linksThatLoopOrDangleAreSkipped() throws IOException {
    write("capture", CAPTURE);
    Files.createSymbolicLink(folder.resolve("loop"), folder);
    Files.createSymbolicLink(folder.resolve("self"), folder.resolve("self"));

    assertThat(replay(folder).summary.notes())
        .containsExactly(
            "skipped loop: already among the inputs", "skipped self: a link to nothing");
  }

  @Test
  void fileGivenTwiceIsReadOnce() throws IOException {
    Path file = write("a", CAPTURE);

    assertThat(replay(file, file).events).isEqualTo(replay(file).events);
  }

  @Test
  void copiesAndIdenticalFramesAreAllPassedOn() throws IOException {
    var flood = new ArrayList<Stamped>();
    for (int i = 0; i < 100; i++) {
      flood.addAll(Collections.nCopies(2, FRAMES.get(0).at(i * MILLISECOND)));
    }
    Traffic.write(folder.resolve("joined"), flood);
    Traffic.write(folder.resolve("copy"), flood);

    Heard heard = replay(folder);

    assertThat(heard.times("copy"))
        .isEqualTo(heard.times("joined"))
        .isEqualTo(Traffic.times(flood));
  }

  @Test
  void eachInterfaceIsAVantagePointWithItsOwnAddress() throws IOException {
    int[][] rows = {{7, 4, 2}, {8, 4, 3}, {7, 0, 1}, {8, 0, 1}};
    List<Stamped> frames =
        Arrays.stream(rows)
            .map(row -> new Stamped(0, cooked2(row[0], row[1], row[2], datagram(1))))
            .toList();

    assertThat(replay(write("any", pcap(COOKED_2, frames))).events)
        .map(event -> event.vantage() + " " + event.text().split(" ", -1)[1])
        .containsExactly("0 2>?", "1 3>?", "0 1>2", "1 1>3");
  }

  @ParameterizedTest
  @EnumSource
  void moreFilesThanCanStayOpenAreAllRead(Compression compression) throws IOException {
    byte[] packed = compress(compression, CAPTURE);
    for (int i = 100; i < 199; i++) {
      write("node" + i, packed);
    }
    write("node199", Arrays.copyOf(packed, packed.length - 1));

    Heard heard = replay(folder);

    assertThat(heard.times()).isSorted();
    assertThat(heard.times("node198")).isEqualTo(Traffic.times(FRAMES));
    assertThat(heard.times("node199")).hasSizeBetween(39, 40);
    assertThat(heard.summary.notes())
        .singleElement()
        .asString()
        .startsWith("node199: cut short after frame");
  }

  @Test
  void readsStandardInput() throws IOException {
    InputStream original = System.in;
    System.setIn(new ByteArrayInputStream(compress(Compression.GZIP, CAPTURE)));
    try {
      assertThat(replay(Path.of("-")).times("standard input")).isEqualTo(Traffic.times(FRAMES));
    } finally {
      System.setIn(original);
    }
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  @Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
  void namedPipesAreAlignedLikeFilesWhicheverIsWrittenFirst() throws Exception {
    Path first = folder.resolve("first");
    Path second = folder.resolve("second");
    assertThat(new ProcessBuilder("mkfifo", first.toString(), second.toString()).start().waitFor())
        .isZero();
    List<Stamped> late = Traffic.stampedBy(time -> time + 9 * SECOND, FRAMES);
    var writer =
        new FutureTask<>(() -> List.of(Traffic.write(second, late), Traffic.write(first, FRAMES)));
    new Thread(writer).start();

    Heard heard = replay(first, second);

    for (Path pipe : writer.get()) {
      assertThat(heard.times(pipe.toString())).isEqualTo(Traffic.times(FRAMES));
    }
  }

  @Test
  void unusableInputGetsOneLineWithTheCause() throws IOException {
    assertRefused(folder, "the folder holds no capture or trace");
    assertRefused(folder.resolve("missing"), "no such file or folder");
    assertRefused(write("empty", new byte[0]), "the file is empty");
    assertRefused(write("image", hex("89504e470d0a1a0a")), "not a pcap or pcapng capture");
    assertRefused(write("stub", hex("1f8b0800")), "cut short before anything can be unpacked");
    assertRefused(
        write("motes", pcap(251, FRAMES)),
        "link type 251 (Bluetooth) is not read; use a capture of " + LinkTypes.READ);
  }

  @Test
  void damagedFileInAFolderIsNoStray() throws IOException {
    write("a", CAPTURE);
    write("b", join(CAPTURE, ints(LITTLE_ENDIAN, 0, 0, -1, -1)));

    assertThatThrownBy(() -> replay(folder)).hasMessageStartingWith("b: damaged after frame 40");
  }

  @Test
  void notesSayWhatCouldNotBeUsed() throws IOException {
    write(
        "batman",
        pcap(ETHERNET, Collections.nCopies(9, new Stamped(0, ethernet(0x4305, new byte[50])))));
    write("cut", Arrays.copyOf(CAPTURE, CAPTURE.length - 1));
    write("idle", pcap(RADIOTAP, List.of()));
    write("noisy", pcap(RADIOTAP, List.of(new Stamped(0, radiotap(0x40, new byte[50])))));
    write("usb", pcap(220, FRAMES.subList(0, 1)));

    assertThat(replay(folder).summary.notes())
        .containsExactlyInAnyOrder(
            "skipped 9 frames with neither IP nor ARP, such as EtherType 0x4305 (batman-adv)",
            "cut: cut short after frame 39; used up to there",
            "batman and cut share no frame and no time, and are read as one run. " + Selection.EACH,
            "idle: a capture with no frames",
            "skipped 1 frame with a bad checksum",
            "usb: link type 220 (USB) is not read; its frames were skipped");
  }

  private Path write(String name, byte[] bytes) throws IOException {
    return Files.write(folder.resolve(name), bytes);
  }

  private static void assertRefused(Path input, String cause) {
    assertThatThrownBy(() -> replay(input))
        .isInstanceOf(InputException.class)
        .hasMessage(input + ": " + cause);
  }
}
