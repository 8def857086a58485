package io.hopwarden.capture;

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
import static io.hopwarden.capture.Captures.shorts;
import static java.nio.ByteOrder.BIG_ENDIAN;
import static java.nio.ByteOrder.LITTLE_ENDIAN;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.hopwarden.capture.Captures.Stamped;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class CaptureReaderTest {
  private static final ByteOrder LE = LITTLE_ENDIAN;
  private static final ByteOrder BE = BIG_ENDIAN;
  private static final Read CUT = new Read(0, 0, 0, 0, "cut short");

  private record Read(long number, int interfaceId, int linkType, long nanos, String bytes) {}

  @ParameterizedTest
  @ValueSource(ints = {0xa1b2c3d4, 0xa1b23c4d, 0xa1b2cd34})
  void readsEachKindOfPcapInBothByteOrders(int magic) throws IOException {
    long past2038 = 3_000_000_000_000_005_000L;
    var frames = List.of(new Stamped(7000, hex("010203")), new Stamped(past2038, hex("04")));
    for (ByteOrder order : List.of(LE, BE)) {
      assertThat(read(pcap(order, magic, 0x2400_0000 | 127, frames)))
          .containsExactly(
              new Read(1, 0, 127, 7000, "010203"), new Read(2, 0, 127, past2038, "04"));
    }
  }

  @Test
  void followsSectionsInterfacesResolutionsAndOffsets() throws IOException {
    byte[] file =
        join(
            section(LE),
            describeInterface(LE, 1),
            describeInterface(LE, 127, option(LE, 2, hex("657468")), option(LE, 9, hex("09"))),
            packet(LE, 1, 1_700_000_000_123_456_789L, hex("aa")),
            packet(LE, 0, 1_500_000, hex("bb")),
            section(BE),
            describeInterface(BE, 113, option(BE, 9, hex("8a")), option(BE, 14, ints(BE, 0, 100))),
            packet(BE, 0, 1024 + 512, hex("cc")));

    assertThat(read(file))
        .containsExactly(
            new Read(1, 1, 127, 1_700_000_000_123_456_789L, "aa"),
            new Read(2, 0, 1, 1_500_000_000, "bb"),
            new Read(3, 2, 113, 101_500_000_000L, "cc"));
  }

  @Test
  void numbersAllKindsOfBlockAsWiresharkDoes() throws IOException {
    byte[] file =
        join(
            section(LE),
            describeInterface(LE, 1),
            block(LE, 2, shorts(LE, 0, 9), ints(LE, 0, 5, 1, 1), hex("aa")),
            block(LE, 4, new byte[3 << 20]),
            block(LE, 0xbad, ints(LE, 32473)),
            block(LE, 3, ints(LE, 3), hex("bbccdd")));

    assertThat(read(file))
        .containsExactly(new Read(1, 0, 1, 5000, "aa"), new Read(3, 0, 1, 5000, "bbccdd"));
  }

  @Test
  void usesWhatLiesBeforeACutAtAnyByte() throws IOException {
    byte[] first = join(section(LE), describeInterface(LE, 1), packet(LE, 0, 0, hex("aa")));
    var frame = new Stamped(0, hex("aa"));
    byte[][][] files = {
      {first, join(first, packet(LE, 0, 0, hex("bb")))},
      {first, join(first, block(LE, 5, new byte[12]))},
      {pcap(1, List.of(frame)), pcap(1, List.of(frame, frame))}
    };
    for (byte[][] file : files) {
      for (int cut = file[0].length + 1; cut < file[1].length; cut++) {
        assertThat(read(Arrays.copyOf(file[1], cut)))
            .containsExactly(new Read(1, 0, 1, 0, "aa"), CUT);
      }
    }
  }

  @ParameterizedTest
  @EnumSource
  void unpacksByContentAndAcrossJoinedMembers(Compression compression) throws IOException {
    byte[] plain = manyFrames(300);
    byte[] head = compress(compression, Arrays.copyOf(plain, 1000));
    byte[] tail = compress(compression, Arrays.copyOfRange(plain, 1000, plain.length));

    assertThat(read(join(head, tail))).hasSize(300).isEqualTo(read(plain));
  }

  @ParameterizedTest
  @EnumSource
  void usesWhatLiesBeforeACutInsideCompression(Compression compression) throws IOException {
    int frames = compression == Compression.ZSTD ? 10_000 : 500; // zstd loses its last block
    byte[] plain = manyFrames(frames);
    byte[] packed = compress(compression, plain);

    List<Read> read = read(Arrays.copyOf(packed, packed.length / 2 + 1));

    assertThat(read).hasSizeBetween(frames * 3 / 10, frames * 6 / 10).endsWith(CUT);
    assertThat(read.subList(0, read.size() - 1)).isEqualTo(read(plain).subList(0, read.size() - 1));
  }

  @ParameterizedTest
  @EnumSource(names = {"GZIP", "XZ", "ZSTD"})
  void reportsDamageInsideCompression(Compression compression) throws IOException {
    byte[] packed = compress(compression, manyFrames(10_000));
    packed[packed.length / 2] ^= 0x10;

    assertThatThrownBy(() -> read(packed))
        .isInstanceOf(InputException.class)
        .hasMessageStartingWith("f: damaged after frame");
  }

  @Test
  void namesThePlaceAndCauseOfDamage() {
    byte[] start = join(section(LE), describeInterface(LE, 1));
    byte[] oneFrame = pcap(1, List.of(new Stamped(0, hex("aa"))));

    assertThatThrownBy(() -> read(join(oneFrame, ints(LE, 0, 0, -1, -1))))
        .hasMessage(
            "f: damaged after frame 1 (byte 41): a frame claims 4294967295 bytes, over the limit of 262144");
    assertThatThrownBy(() -> read(Arrays.copyOf(oneFrame, 10)))
        .hasMessageEndingWith("the file ends inside its header");
    assertThatThrownBy(() -> read(join(start, packet(LE, 1, 0, hex("aa")))))
        .hasMessageEndingWith("(byte 48): a frame names interface 1, which is not described");
    assertThatThrownBy(() -> read(join(start, ints(LE, 6, 0, 0))))
        .hasMessageEndingWith("a block claims 0 bytes");
    assertThatThrownBy(() -> read(join(start, ints(LE, 5, 12, 16))))
        .hasMessageEndingWith("a block's two lengths differ");
  }

  @Test
  void doesNotReadAheadOfTheFrameThatItReturns() throws IOException {
    var live =
        new ByteArrayInputStream(pcap(1, List.of(new Stamped(0, hex("aa"))))) {
          @Override
          public synchronized int read(byte[] bytes, int offset, int length) {
            assertThat(available()).as("bytes left before a read that would block").isPositive();
            return super.read(bytes, offset, length);
          }
        };

    assertThat(CaptureReader.open("f", Compression.unpack(live), 4096).next()).isTrue();
  }

  private static byte[] manyFrames(int count) {
    var random = new Random(1);
    var frames = new ArrayList<Stamped>();
    for (int i = 0; i < count; i++) {
      frames.add(new Stamped(i, Arrays.copyOf(ints(LE, random.nextInt(), random.nextInt()), 61)));
    }
    return pcap(1, frames);
  }

  /** The frames, and then {@link #CUT} if the file is cut short. */
  private static List<Read> read(byte[] file) throws IOException {
    var all = new ArrayList<Read>();
    try (var reader =
        CaptureReader.open("f", Compression.unpack(new ByteArrayInputStream(file)), 16)) {
      for (Frame frame = reader.frame(); reader.next(); ) {
        String bytes =
            HexFormat.of().formatHex(frame.bytes, frame.offset, frame.offset + frame.length);
        all.add(new Read(frame.number, frame.interfaceId, frame.linkType, frame.stampNanos, bytes));
      }
      if (reader.cutShort()) {
        all.add(CUT);
      }
    }
    return all;
  }
}
