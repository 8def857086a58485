package io.hopwarden.detect;

import static io.hopwarden.detect.Attack.INJECTION;
import static io.hopwarden.detect.Attack.MODIFICATION;
import static io.hopwarden.scene.SensorField.NOISE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.junit.jupiter.params.provider.Arguments.argumentSet;

import io.hopwarden.Hopwarden;
import io.hopwarden.protocol.Transmission;
import io.hopwarden.scene.Mesh;
import io.hopwarden.scene.SensorField;
import io.hopwarden.scene.SensorField.Quantity;
import io.hopwarden.scene.Verdicts;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class InjectionTest {
  private static final Quantity SLOPE = (x, y, seconds) -> 20 + 0.4 * x + 0.2 * y + seconds / 100;
  private static final int CENTRE = 13;
  private static final int CORNER = 25;
  private static final double TURNS = 50;

  static Stream<Arguments> lies() {
    var random = new Random(1);
    return Stream.of(
        lie("too high", reading -> reading + 5),
        lie("too low", reading -> reading - 5),
        lie("one in three", reading -> reading + (random.nextInt(3) == 0 ? 50 : 0)),
        lie("noise", reading -> reading + 20 * random.nextGaussian()),
        lie("stuck at a likely value", reading -> 22),
        lie("not a number", reading -> Double.NaN),
        lie("infinite", reading -> Double.NEGATIVE_INFINITY),
        lie("huge", reading -> 3e38));
  }

  static Stream<Arguments> honestFields() {
    return Stream.of(
        field("flat", (x, y, seconds) -> 20),
        field("steep", (x, y, seconds) -> 30.0 * x + 10.0 * y),
        field("curved", (x, y, seconds) -> Math.exp(x + y)),
        field("a wall", (x, y, seconds) -> x == 4 ? 60 : 20),
        field("a sudden change everywhere", (x, y, seconds) -> seconds > TURNS ? 90 : 20),
        field("a passing wave", (x, y, seconds) -> 10 * Math.sin(x + seconds / 3)),
        field("a fire in the middle", (x, y, seconds) -> fire(x - 2, y - 2, seconds)),
        field("a fire in a corner", (x, y, seconds) -> fire(x - 4, y - 4, seconds)),
        field("a fire that two feel", (x, y, seconds) -> y == 3 && x >= 3 ? 20.0 * x : 40));
  }

  @ParameterizedTest
  @MethodSource("lies")
  void liarAloneIsAccused(DoubleUnaryOperator lie) {
    for (int node : new int[] {CENTRE, CORNER}) {
      Verdicts verdicts = new SensorField(5, node, SLOPE).from(TURNS, node, lie).verdicts();

      assertThat(verdicts.accused()).isEqualTo(Map.of(node, INJECTION));
      assertThat(verdicts.alarmSeconds(node)).isGreaterThan(TURNS);
    }
  }

  @ParameterizedTest
  @MethodSource("honestFields")
  void whatNeighboursShareAccusesNobody(Quantity quantity) {
    assertThat(new SensorField(5, 1, quantity).verdicts().nodes())
        .flatMap(NodeReport::attacks)
        .isEmpty();
  }

  @Test
  void noisyCoarseAndGlitchingSensorsAreNotAccused() {
    var random = new Random(1);
    var field = new SensorField(5, 1, (x, y, seconds) -> 20);
    field.from(0, CENTRE, reading -> reading + 8 * NOISE * random.nextGaussian());
    field.from(0, CORNER, reading -> 2 * Math.rint(reading / 2));
    field.from(0, 5, reading -> random.nextInt(20) == 0 ? Double.NaN : reading);

    assertThat(field.verdicts().accused()).isEmpty();
  }

  @Test
  void amongEqualReadingsOneStepIsNoLieAndManyAre() {
    var field = new SensorField(5, 1, SLOPE);
    IntStream.rangeClosed(2, 25).forEach(node -> field.from(0, node, reading -> 20));
    field.from(TURNS, CORNER, reading -> 20.5).from(TURNS, CENTRE, reading -> 35);

    assertThat(field.verdicts().accused()).containsOnlyKeys(CENTRE);
  }

  @Test
  void nodeBetweenLiarsIsNotAccused() {
    var field = new SensorField(5, 1, SLOPE);
    IntStream.of(8, 18).forEach(node -> field.from(TURNS, node, reading -> reading + 10));

    assertThat(field.verdicts().accused()).containsOnlyKeys(8, 18);
  }

  @Test
  void nodeWithTooFewNeighboursIsNotJudged() {
    var field = new SensorField(2, 1, SLOPE).from(TURNS, 4, reading -> reading + 10);

    assertThat(field.verdicts().accused()).isEmpty();
  }

  @Test
  void relayThatAltersReadingsIsBlamedAndItsVictimIsNot() {
    Verdicts verdicts = new SensorField(5, 1, SLOPE).relayAdds(14, 30).verdicts();

    assertThat(verdicts.accused()).isEqualTo(Map.of(14, MODIFICATION));
    assertThat(verdicts.of(15).verdict()).isEqualTo(Verdict.NORMAL);
  }

  @ParameterizedTest
  @CsvSource({
    "12:f32:9, check the offset",
    "200:u8, check the offset",
    "12:f32, could be compared"
  })
  void layoutThatTestsNothingGetsANote(String layout, String note, @TempDir Path folder)
      throws IOException {
    Path file = Mesh.line(3).flow(1, 2, 3).capture().write(folder.resolve("air.pcap"));
    Settings settings = Settings.DEFAULT.withReadings(Readings.parse(layout));

    assertThat(Hopwarden.detect(List.of(file), settings).notes())
        .anyMatch(line -> line.contains(note));
  }

  @ParameterizedTest
  @CsvSource({
    "1:u8, 192",
    "1:i8, -64",
    "1:u16, 49184",
    "1:i16le, 8384",
    "1:i16, -16352",
    "1:u32, 3223322624",
    "1:i32be, -1071644672",
    "' 1 : F32 : 7', -2.5",
    "1:f64, -8"
  })
  void layoutSaysHowToReadTheBytes(String layout, double reading) {
    var packet = new Transmission();
    packet.frame.bytes = HexFormat.of().parseHex("ffffc020000000000000");
    packet.payloadOffset = 1;

    assertThat(Readings.parse(layout).of(packet)).isEqualTo(reading);
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "12", "f32", "-1:u8", "0:f16", "70000:u8", "0:u8:0", "0:u8:70000"})
  void impossibleLayoutIsRefused(String layout) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Readings.parse(layout))
        .withMessageContaining("reading");
  }

  private static double fire(int dx, int dy, double seconds) {
    return 20 + (seconds > TURNS ? 60 * Math.exp(-(dx * dx + dy * dy)) : 0);
  }

  private static Arguments lie(String name, DoubleUnaryOperator lie) {
    return argumentSet(name, lie);
  }

  private static Arguments field(String name, Quantity quantity) {
    return argumentSet(name, quantity);
  }
}
