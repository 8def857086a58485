package io.hopwarden.input;

import static io.hopwarden.capture.Captures.hex;
import static io.hopwarden.capture.Captures.join;
import static io.hopwarden.capture.Captures.packet;
import static io.hopwarden.input.Heard.decode;
import static io.hopwarden.input.Packets.COOKED;
import static io.hopwarden.input.Packets.DATA;
import static io.hopwarden.input.Packets.ETHERNET;
import static io.hopwarden.input.Packets.PPI;
import static io.hopwarden.input.Packets.RADIOTAP;
import static io.hopwarden.input.Packets.RAW;
import static io.hopwarden.input.Packets.WIFI;
import static io.hopwarden.input.Packets.cooked;
import static io.hopwarden.input.Packets.datagram;
import static io.hopwarden.input.Packets.ethernet;
import static io.hopwarden.input.Packets.ipv4;
import static io.hopwarden.input.Packets.le16;
import static io.hopwarden.input.Packets.llc;
import static io.hopwarden.input.Packets.mac;
import static io.hopwarden.input.Packets.radiotap;
import static io.hopwarden.input.Packets.tcp;
import static io.hopwarden.input.Packets.udp;
import static io.hopwarden.input.Packets.wifi;
import static io.hopwarden.input.Packets.withFcs;
import static org.assertj.core.api.Assertions.assertThat;

import io.hopwarden.capture.Captures.Stamped;
import io.hopwarden.protocol.Skip;
import java.util.Arrays;
import java.util.Collections;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class FrameDecoderTest {
  private static final byte[] FRAME = wifi(DATA, 1, 5, llc(datagram(7)));

  @ParameterizedTest
  @MethodSource("io.hopwarden.input.Specimen#all")
  void decodes(Specimen specimen) {
    assertThat(decode(specimen.linkType, specimen.bytes)).isEqualTo(specimen.expected);
  }

  @Test
  void framesThatTheRadioMarksAsDamagedAreDropped() {
    byte[] ppi =
        hex("0000 2000 69000000 0200 1400 0000000000000000 0400 0200 6c09 a000 0000 c4 a0");

    assertThat(decode(RADIOTAP, radiotap(0x40, FRAME))).isEmpty();
    assertThat(decode(PPI, join(ppi, FRAME))).isEmpty();
  }

  @Test
  void damagedAddressIsCaughtByTheFcsEvenInTheFirstFrame() {
    byte[] sound = radiotap(0x10, withFcs(FRAME));

    assertThat(decode(RADIOTAP, flip(sound, 30), sound, flip(sound, 30)))
        .isEqualTo(decode(RADIOTAP, sound));
  }

  @Test
  void fcsThatNoHeaderAnnouncesIsTrustedOnceItVerifies() {
    byte[] sound = withFcs(FRAME);

    assertThat(decode(WIFI, sound, flip(sound, 15))).isEqualTo(decode(WIFI, sound));
  }

  @Test
  void damagedIpHeaderIsDroppedAndCounted() {
    var decoder = new FrameDecoder(heard -> assertThat(heard.source).hasToString("10.0.0.1"));

    decoder.decode(Heard.frame(RAW, new Stamped(0, datagram(7))));
    decoder.decode(Heard.frame(RAW, new Stamped(0, flip(datagram(7), 15))));

    assertThat(decoder.skipped(Skip.BAD_IP_CHECKSUM)).isOne();
  }

  @Test
  void checksumsThatAreZeroAreNotChecked() {
    byte[] packet = datagram(7);
    packet[10] = packet[11] = 0;

    assertThat(decode(RADIOTAP, radiotap(0x10, wifi(DATA, 1, 5, llc(packet), new byte[4]))))
        .isEqualTo(decode(RADIOTAP, radiotap(0, FRAME)));
  }

  @Test
  void driverThatAnnouncesAnFcsWronglyIsSoonDisbelieved() {
    byte[] frame = wifi(DATA, 1, 5, llc(ipv4(17, 7, 0, udp(hex("0102030405")))));
    byte[][] frames = Collections.nCopies(100, radiotap(0x10, frame)).toArray(byte[][]::new);

    assertThat(decode(RADIOTAP, frames)).hasSize(97).allMatch(text -> text.endsWith("payload=5"));
  }

  @Test
  void snapLengthShortensWhatIsCapturedAndNotThePacket() {
    byte[] frame = radiotap(0x10, withFcs(FRAME));
    byte[] segment = ipv4(6, 7, 0, tcp(new byte[100]));

    assertThat(snapped(RADIOTAP, frame, 96)).endsWith("ports=40000>40001 payload=100 captured=21");
    assertThat(snapped(RADIOTAP, frame, 69)).endsWith("id=7 payload=100 captured=0");
    assertThat(snapped(RADIOTAP, frame, 50)).isEqualTo("OTHER 1>2 sequence=5 dBm=-60 channel=2412");
    assertThat(snapped(RAW, segment, 33))
        .endsWith("number=8000000100000002 payload=100 captured=0");
  }

  @Test
  void fragmentedFrameGivesTheStartOfItsPacket() {
    byte[] first = wifi(DATA | 0x0400, 1, 5, Arrays.copyOf(llc(datagram(7)), 46));
    byte[] second = flip(FRAME, 22);

    assertThat(decode(WIFI, withFcs(first), withFcs(second)))
        .satisfiesExactly(
            text -> assertThat(text).endsWith("payload=100 captured=10"),
            text -> assertThat(text).isEqualTo("OTHER 1>2 sequence=5"));
  }

  @Test
  void packetLeftForSegmentationOffloadTakesItsLengthFromTheLink() {
    byte[] packet = ipv4(6, 7, 0, tcp(new byte[3000]));
    packet[2] = packet[3] = packet[10] = packet[11] = 0;

    assertThat(snapped(ETHERNET, ethernet(0x0800, packet), 68))
        .endsWith("payload=3000 captured=10");
  }

  @Test
  void cookedReceiverIsTheHostOnceItHasShownOneAddress() {
    int[][] typesAndSenders = {{0, 1}, {4, 2}, {0, 1}, {1, 1}, {2, 1}, {3, 1}, {4, 3}, {0, 1}};
    byte[][] frames =
        Arrays.stream(typesAndSenders)
            .map(row -> cooked(row[0], row[1], datagram(7)))
            .toArray(byte[][]::new);

    assertThat(decode(COOKED, frames))
        .map(text -> text.split(" ", -1)[1])
        .containsExactly("1>?", "2>?", "1>2", "1>all", "1>all", "1>?", "3>?", "1>?");
  }

  @Test
  void rtsThatSignalsItsBandwidthStillNamesItsSender() {
    assertThat(decode(WIFI, join(le16(0xb4, 0), mac(2), flip(mac(1), 0))))
        .containsExactly("REQUEST_TO_SEND 1>2");
  }

  private static byte[] flip(byte[] bytes, int at) {
    byte[] copy = bytes.clone();
    copy[at] ^= 1;
    return copy;
  }

  private static String snapped(int linkType, byte[] frame, int length) {
    var text = new StringBuilder();
    new FrameDecoder(heard -> text.append(Heard.text(heard)))
        .decode(Heard.frame(linkType, new Stamped(0, frame).snapped(length)));
    return text.toString();
  }
}
