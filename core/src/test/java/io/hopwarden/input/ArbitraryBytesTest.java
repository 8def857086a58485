package io.hopwarden.input;

import static io.hopwarden.capture.Captures.block;
import static io.hopwarden.capture.Captures.compress;
import static io.hopwarden.capture.Captures.describeInterface;
import static io.hopwarden.capture.Captures.hex;
import static io.hopwarden.capture.Captures.ints;
import static io.hopwarden.capture.Captures.join;
import static io.hopwarden.capture.Captures.option;
import static io.hopwarden.capture.Captures.packet;
import static io.hopwarden.capture.Captures.pcap;
import static io.hopwarden.capture.Captures.section;
import static io.hopwarden.input.Heard.replay;
import static io.hopwarden.input.Packets.RADIOTAP;
import static io.hopwarden.protocol.Time.MILLISECOND;
import static java.nio.ByteOrder.LITTLE_ENDIAN;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import io.hopwarden.capture.Captures.Stamped;
import io.hopwarden.capture.Compression;
import io.hopwarden.capture.InputException;
import io.hopwarden.protocol.Transmission;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.LongUnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Seeded properties: whatever the bytes, reading ends soon, in a result or a one-line refusal. */
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class ArbitraryBytesTest {
  /** Multiplies the number of trials, for a longer search. */
  private static final int EFFORT = Integer.getInteger("effort", 1);

  private static final long MAX_ALLOCATION = 128 << 20;
  private static final int[] EDGES = {0, 1, 0x7f, 0x80, 0xff};

  private final Random random = new Random(1);

  @TempDir Path folder;

  @ParameterizedTest
  @MethodSource("io.hopwarden.input.Specimen#all")
  void decodersStayWithinTheFrame(Specimen specimen) {
    var decoder = new FrameDecoder(heard -> assertThat(payloadLiesInFrame(heard)).isTrue());
    for (int length = 0; length <= specimen.bytes.length; length++) {
      decoder.decode(
          Heard.frame(specimen.linkType, new Stamped(0, specimen.bytes).snapped(length)));
    }
    for (int trial = 0; trial < 2000 * EFFORT; trial++) {
      decoder.decode(Heard.frame(specimen.linkType, new Stamped(0, mutate(specimen.bytes))));
    }
  }

  @ParameterizedTest
  @EnumSource
  void damagedFilesAreUsedOrRefused(Compression compression) throws IOException {
    byte[] pcapng = section(LITTLE_ENDIAN);
    int id = 0;
    for (Specimen specimen : Specimen.all().subList(0, 8)) {
      byte[] resolution = option(LITTLE_ENDIAN, 9, hex("06"));
      byte[] offset = option(LITTLE_ENDIAN, 14, new byte[8]);
      pcapng =
          join(
              pcapng,
              describeInterface(LITTLE_ENDIAN, specimen.linkType, resolution, offset),
              packet(LITTLE_ENDIAN, id++, id, specimen.bytes),
              block(LITTLE_ENDIAN, 3, ints(LITTLE_ENDIAN, 4, 0)));
    }
    for (byte[] sound : List.of(pcapng, pcap(RADIOTAP, Traffic.all(12)))) {
      byte[] packed = compress(compression, sound);
      Path intact = Files.write(folder.resolve("intact"), sound);
      for (int trial = 0; trial < (compression == Compression.NONE ? 300 : 30) * EFFORT; trial++) {
        Path damaged = Files.write(folder.resolve("damaged"), mutate(packed));
        assertUsedOrRefused(trial % 2 == 0 ? new Path[] {damaged} : new Path[] {damaged, intact});
      }
    }
  }

  @Test
  void timeNeverFallsFarWhateverTheStamps() throws IOException {
    for (int trial = 0; trial < 40 * EFFORT; trial++) {
      for (String name : List.of("a", "b", "c")) {
        long[] offset = {0};
        LongUnaryOperator erratic =
            time -> {
              if (random.nextInt(10) == 0) {
                offset[0] = (random.nextLong() % Traffic.START) >> random.nextInt(40);
              }
              return time + offset[0];
            };
        Traffic.write(folder.resolve(name), Traffic.stampedBy(erratic, Traffic.all(100)));
      }

      List<Long> times = replay(folder).times();

      assertThat(times).hasSize(300);
      long latest = times.get(0);
      for (long time : times) {
        assertThat(latest - time).isLessThan(Stamps.MAX_DISORDER + 10 * MILLISECOND);
        latest = Math.max(latest, time);
      }
    }
  }

  private static boolean payloadLiesInFrame(Transmission heard) {
    return heard.payloadOffset >= 0
        && heard.payloadCaptured >= 0
        && heard.payloadCaptured <= heard.payloadLength
        && heard.payloadOffset + heard.payloadCaptured <= heard.frame.length;
  }

  private static void assertUsedOrRefused(Path[] inputs) throws IOException {
    var threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    long before = threads.getCurrentThreadAllocatedBytes();
    try {
      assertThat(replay(inputs).summary.files()).hasSameSizeAs(inputs);
    } catch (InputException e) {
      assertThat(e.getMessage()).startsWith(inputs[0].toString()).doesNotContain("\n", "null");
    }
    assertThat(threads.getCurrentThreadAllocatedBytes() - before).isLessThan(MAX_ALLOCATION);
  }

  /** Changes a few bytes, mostly near the start, where headers are, and sometimes cuts the rest. */
  private byte[] mutate(byte[] sound) {
    byte[] bytes = sound.clone();
    for (int changes = random.nextInt(6); changes > 0; changes--) {
      int value = random.nextBoolean() ? random.nextInt() : EDGES[random.nextInt(EDGES.length)];
      bytes[random.nextInt(1 + random.nextInt(bytes.length))] = (byte) value;
    }
    return random.nextInt(3) == 0 ? Arrays.copyOf(bytes, random.nextInt(bytes.length)) : bytes;
  }
}
