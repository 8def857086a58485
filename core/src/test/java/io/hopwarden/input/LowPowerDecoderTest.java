package io.hopwarden.input;

import static io.hopwarden.capture.Captures.hex;
import static io.hopwarden.input.Heard.decode;
import static io.hopwarden.input.LowPowerSpecimens.DATA;
import static io.hopwarden.input.LowPowerSpecimens.NO_FCS;
import static io.hopwarden.input.LowPowerSpecimens.PACKET;
import static io.hopwarden.input.LowPowerSpecimens.WITH_FCS;
import static io.hopwarden.input.LowPowerSpecimens.withFcs;
import static org.assertj.core.api.Assertions.assertThat;

import io.hopwarden.capture.Captures.Stamped;
import io.hopwarden.detect.Analysis;
import io.hopwarden.detect.Blindness;
import io.hopwarden.detect.Settings;
import io.hopwarden.protocol.Skip;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class LowPowerDecoderTest {
  private static final byte[] SOUND = withFcs(hex(DATA + PACKET));

  @Test
  void damagedAddressIsCaughtByTheFcs() {
    byte[] damaged = SOUND.clone();
    damaged[14] ^= 1;

    assertThat(decode(WITH_FCS, SOUND, damaged)).isEqualTo(decode(WITH_FCS, SOUND));
  }

  @Test
  void radioMetadataGivesTheSignalAndMarksDamage() {
    assertThat(decode(WITH_FCS, hex(DATA + PACKET + "c4 e9"), hex(DATA + PACKET + "c4 69")))
        .singleElement()
        .asString()
        .contains("dBm=-60")
        .endsWith("payload=5");
  }

  @Test
  void snapLengthLeavesThePacketItsLength() {
    List<String> texts = new ArrayList<>();

    new FrameDecoder(heard -> texts.add(Heard.text(heard)))
        .decode(Heard.frame(WITH_FCS, new Stamped(0, SOUND).snapped(SOUND.length - 4)));

    assertThat(texts).singleElement().asString().endsWith("payload=5 captured=3");
  }

  @Test
  void contextIsUsedOnceARouterHasAnnouncedIt() {
    byte[] packet = hex(DATA + "7af7 33 3b");
    String option = "2202 40 13 0000 ffff 20010db800000001";
    byte[] advertisement = hex(DATA + "7b33 3a 8600 0000 40000708 0000000000000000" + option);

    List<String> texts = decode(NO_FCS, packet, advertisement, packet);

    assertThat(texts.get(0)).contains(" ::1>::2 ");
    assertThat(texts.get(2)).contains(" 2001:db8:0:1::1>2001:db8:0:1::2 ");
  }

  @Test
  void authenticatedFrameIsReadWithoutItsCode() {
    String secured = DATA.replaceFirst("61", "69") + "09 01000000 01" + PACKET + "01020304";

    assertThat(decode(NO_FCS, hex(secured))).isEqualTo(decode(WITH_FCS, SOUND));
  }

  @Test
  void negativeAcknowledgementIsNone() {
    assertThat(decode(NO_FCS, hex("422e 05 0200000000000002 020f 0080"))).isEmpty();
  }

  @Test
  void zigbeeIsCountedAndItsSenderStillHeard() {
    List<String> texts = new ArrayList<>();
    var decoder = new FrameDecoder(heard -> texts.add(Heard.text(heard)));

    decoder.decode(Heard.frame(NO_FCS, new Stamped(0, hex(DATA + "4802 0000 0100 1e 07"))));

    assertThat(texts).containsExactly("OTHER 1>2 sequence=5");
    assertThat(decoder.skipped(Skip.NETWORK_PROTOCOL)).isOne();
  }

  @Test
  void zigbeeIsGivenAsTheReasonForNotJudgingItsSender() {
    var analysis = new Analysis(Settings.DEFAULT);
    var decoder = new FrameDecoder(analysis::accept);

    for (String sequence : List.of("05", "06")) {
      String header = DATA.replaceFirst("05", sequence);
      decoder.decode(Heard.frame(NO_FCS, new Stamped(0, hex(header + "4802 0000 0100 1e 07"))));
    }

    assertThat(analysis.nodes())
        .extracting(node -> node.blindness().orElseThrow())
        .containsExactly(Blindness.FOREIGN_PROTOCOL);
  }
}
