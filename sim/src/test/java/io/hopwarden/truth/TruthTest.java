package io.hopwarden.truth;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.hopwarden.capture.InputException;
import java.io.ByteArrayInputStream;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TruthTest {
  private static final Truth.Node HONEST = Truth.Node.of("10.0.0.1", "", null, Double.NaN);
  private static final Truth.Node SPOOFER =
      new Truth.Node(
          "10.0.0.2",
          "02:00:00:00:00:0A",
          "spoofing",
          20,
          20.25,
          90,
          80,
          false,
          "sybil",
          List.of("10.0.0.9"),
          Map.of("arp", 3L));
  private static final Truth RUN =
      new Truth("a \"run\"", "aodv", "nodes", 90, "x\\y", 0.5, 2.5, List.of(HONEST, SPOOFER));

  @Test
  void readsWhatItWroteHoweverAnEditorSavedIt() throws InputException {
    assertThat(read(RUN.toJson().getBytes(UTF_8))).isEqualTo(RUN);
    assertThat(read(RUN.toJson().getBytes(UTF_16))).isEqualTo(RUN);
    assertThat(read(("\ufeff" + RUN.toJson().replace("\n", "\r\n")).getBytes(UTF_8)))
        .isEqualTo(RUN);
  }

  @Test
  void aNodeOwnsItsRealAddressesOnly() {
    assertThat(RUN.owner(List.of("02:00:00:00:00:0a"))).contains(SPOOFER);
    assertThat(RUN.owner(List.of("10.0.0.9", ""))).isEmpty();
  }

  @Test
  void anAttackerIsHonestUntilItStarts() {
    assertThat(SPOOFER.maliciousAt(19.9)).isFalse();
    assertThat(SPOOFER.maliciousAt(20)).isTrue();
    assertThat(HONEST.maliciousAt(50)).isFalse();
    assertThat(Truth.Node.of("5", "", "blackhole", Double.NaN).maliciousAt(0)).isTrue();
  }

  @Test
  void noneIsNoAttackAndNanNoTime() throws InputException {
    var truth =
        read("{\"nodes\": [{\"ip\": 5, \"attack\": \"None\", \"start_s\": NaN}]}".getBytes(UTF_8));
    assertThat(truth.nodes()).containsExactly(Truth.Node.of("5", "", null, Double.NaN));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          ''                                       | t: is empty
          []                                       | t, line 1: the document must be an object
          {}                                       | t, line 1: the document has no "nodes"
          {"nodes":[~                              | t, line 2: not valid JSON: Unexpected end-of-input
          {"nodes":[]}~{}                          | t, line 2: more follows the end of the document
          {"nodes":[~{"ip":"a","atack":"x"}]}      | t, line 2: an entry of "nodes" has no "attack"
          {"nodes":[{"attack":null}]}              | t, line 1: an entry of "nodes" has neither "ip" nor "mac"
          {"nodes":[],~~"duration_s":"long"}       | t, line 3: "duration_s" must be a number
          {"nodes":[{"ip":"a","attack":null},~{"ip":"A","attack":"x"}]} | t, line 2: an entry of "nodes" repeats the address a
          """)
  void aBadFileGetsOneLine(String text, String message) {
    assertThatThrownBy(() -> read(text.replace('~', '\n').getBytes(UTF_8)))
        .isInstanceOf(InputException.class)
        .hasMessage(message);
  }

  private static Truth read(byte[] bytes) throws InputException {
    return Truth.read("t", new ByteArrayInputStream(bytes));
  }
}
