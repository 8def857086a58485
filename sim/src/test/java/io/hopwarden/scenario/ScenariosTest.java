package io.hopwarden.scenario;

import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.hopwarden.capture.InputException;
import io.hopwarden.scenario.Attacker.Kind;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class ScenariosTest {
  private static final Path STORED = Path.of("src/test/resources/io/hopwarden/scenario");

  @TempDir Path folder;

  private static Scenario load(String name, String... overrides) throws IOException {
    return Scenarios.load(name, List.of(overrides));
  }

  private static void assertSame(Scenario actual, Scenario expected) {
    assertThat(actual).usingRecursiveComparison().ignoringFields("origin").isEqualTo(expected);
  }

  @Test
  void everyBuiltInReadsBackFromItsTextAndFromItsEffectiveForm() throws IOException {
    for (String name : Scenarios.BUILT_IN) {
      Scenario scenario = load(name);
      assertSame(Scenarios.parse(Scenarios.text(name), "copy.toml", List.of()), scenario);
      assertSame(
          Scenarios.parse(scenario.withSeed(7).toml(), "copy.toml", List.of()),
          scenario.withSeed(7));
    }
  }

  @Test
  void aVersion1FileKeepsEveryValue() throws IOException {
    String stored = Files.readString(STORED.resolve("version-1.toml"));
    Scenario scenario = Scenarios.parse(stored, "stored", List.of());

    assertThat(scenario.toml().lines()).containsAll(stored.lines().skip(1).toList());
    assertThat(scenario.radio()).isEqualTo(new Radio(Radio.Standard.G, 36, 9, 14, 260, -85, 5));
    assertThat(scenario.attackers()).hasSize(6);
    assertThat(scenario.attackers().get(0).partner()).hasValue(new Choice.Numbered(6));
    assertThat(scenario.oddities()).contains(new Oddity.Heavy(11, 12, 25, 9));
  }

  @Test
  void version1KeepsItsDefaults() throws IOException {
    var overrides = new ArrayList<>(List.of("readings.enabled=true"));
    Scenario stored = load(STORED.resolve("version-1-defaults.toml").toString());
    for (Attacker attacker : stored.attackers()) {
      overrides.add("attacker." + overrides.size() + ".kind=" + attacker.kind().word());
    }

    assertSame(Scenarios.parse("version = 1", "defaults", overrides), stored);
  }

  @Test
  void theManualHasEveryKey() throws IOException {
    String manual = Files.readString(Path.of("../docs/simulate.md"));
    String all = load(STORED.resolve("version-1.toml").toString()).toml() + load("pder").toml();

    assertThat(all.lines().filter(line -> line.matches("(?!attacker |oddity ).* = .*")))
        .allSatisfy(line -> assertThat(manual).contains("`" + line.split(" ", 2)[0] + "`"));
  }

  @ParameterizedTest
  @EnumSource
  void anAttackerCanBeTurnedIntoAnyKind(Kind kind) throws IOException {
    Scenario scenario = load("lads", "attacker.kind=" + kind.word(), "readings.enabled=true");

    assertThat(scenario.attackers()).extracting(Attacker::kind).containsExactly(kind);
    assertSame(Scenarios.parse(scenario.toml(), "copy", List.of()), scenario);
  }

  @Test
  void overridesSwitchOffMultiplyAndAddAttackers() throws IOException {
    assertThat(load("pder", "attacker.enabled=false").attackers()).isEmpty();
    assertThat(load("blackhole", "attacker.count=0", "duration_s=10").attackers()).isEmpty();
    assertThat(load("pder", "attacker=[]").attackers()).isEmpty();
    assertThat(load("blackhole", "attacker.count=2").attackers())
        .extracting(Attacker::node)
        .containsExactly(new Choice.Numbered(14), Choice.Rule.RELAY);
    assertThat(load("static30", "attacker.kind=greyhole", "attacker.2.kind=wormhole").attackers())
        .extracting(Attacker::kind)
        .containsExactly(Kind.GREYHOLE, Kind.WORMHOLE);
  }

  @Test
  void anOverrideReachesTheAttackersThatTakeIt() throws IOException {
    assertThat(load("ga-svm", "attacker.share=0.25").attackers())
        .extracting(Attacker::share)
        .containsExactly(0.25, 1.0, 1.0);
  }

  @Test
  void anOverrideReplacesARivalKey() throws IOException {
    Traffic traffic = load("static30", "traffic.sink=centre").traffic();

    assertThat(traffic.pairs()).isEmpty();
    assertThat(traffic.sink()).hasValue(14);
  }

  @Test
  void theRangeFollowsPowerAndLossUnlessItIsGiven() throws IOException {
    assertThat(load("static30").radio().rangeMetres()).isEqualTo(250);
    // In free space, 20 dB more than the loss of the first metre reach ten metres.
    assertThat(
            load(
                    "static30",
                    "radio.loss_exponent=2",
                    "radio.tx_power_dbm=0",
                    "radio.sensitivity_dbm=-60.05")
                .radio()
                .rangeMetres())
        .isEqualTo(10);
    assertThat(load("static30", "radio.tx_power_dbm=10").radio().rangeMetres()).isEqualTo(141.1);
    assertThat(load("lads", "radio.tx_power_dbm=10").radio().rangeMetres()).isEqualTo(140);
  }

  @Test
  void aSpacingThatTheFieldsSizeWouldOverruleIsRefused() {
    assertThatThrownBy(() -> load("mobile50", "field.spacing_m=50"))
        .hasMessageEndingWith("has no effect here; set field.width_m and field.height_m");
  }

  @Test
  void aFieldGrowsWithItsNodes() throws IOException {
    Field field = load("static100", "field.nodes=600").field();

    assertThat(List.of(field.widthMetres(), field.heightMetres())).containsExactly(4800.0, 4600.0);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          [field]~nodse = 100~[traffic]~sink = 99 | 2: there is no key field.nodse; did you mean field.nodes?
          [feild]~nodes = 9 | 1: there is no key feild; did you mean field?
          nodes = 9 | 1: there is no key nodes; did you mean field.nodes?
          [field]~seed = 9 | 2: there is no key field.seed; did you mean seed?
          duration = 9 | 1: there is no key duration; did you mean duration_s?
          [field]~nodes = "9" | 2: field.nodes is "9", which is not a whole number, without quotes
          [field]~nodes = 9.5 | 2: field.nodes is 9.5, which is not a whole number from 2 to 60000
          [field]~nodes = 99999999999 | 2: field.nodes is 99999999999, which is not a whole number from 2 to 60000
          duration_s = nan | 1: duration_s is NaN, which is not a number from 1 to 86400
          duration_s = 9000~field.nodes = 9000 | 1: duration_s times field.nodes is past the limit
          [[attacker]]~~node = 30 | 3: attacker.node is 30, which is not a node's number, from 0 to 29
          [[attacker]]~start_s = 100 | 2: attacker.start_s is 100, which is not before the end of the run
          [[attacker]]~kind = "grayhole"~share = 1 | 2: attacker.kind cannot be "grayhole"; did you mean greyhole?
          [[attacker]]~share = 1 | 2: there is no key attacker.share for kind "blackhole"; choose from
          [[attacker]]~node = 1~[[attacker]]~node = 1 | 4: attacker.node names a node that already attacks
          [[attacker]]~kind = "injection" | 2: attacker.kind needs readings
          [[attacker]]~kind = greyhole | 2: not valid TOML
          [traffic]~pairs = [[0, 30]] | 2: traffic.pairs holds 30, which is not a node's number
          [traffic]~sink = 1~flows = 2 | 3: traffic.flows and sink exclude each other
          [radio]~data_rate_mbps = 54 | 2: radio.data_rate_mbps is 54, which is not one of this standard's rates
          seed = 1~[[oddity]]~kind = "dying" | 2: oddity.node is missing
          [field]~nodes = 20000~spacing_m = 1 | 2: field.nodes puts more than 3000000 pairs of nodes in range
          [mobility]~min_speed_mps = 5 | 2: mobility.min_speed_mps moves no node without max_speed_mps
          [radio]~range_m = 90~loss_exponent = 3 | 3: radio.loss_exponent and range_m exclude each other
          version = 2~novelty = 1 | 1: version is 2, which needs a later release
          """)
  void aFaultGetsItsLineAndASuggestion(String lines, String message) {
    assertThatThrownBy(() -> Scenarios.parse(lines.replace('~', '\n'), "my.toml", List.of()))
        .isInstanceOf(InputException.class)
        .hasMessageStartingWith("my.toml:" + message);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          radio.range=9 | did you mean radio.range_m?
          atacker.kind=greyhole | did you mean attacker?
          field.nodes | write KEY=VALUE
          attacker.3.kind=greyhole | attacker.2 adds a new one
          attacker.share=1 | no key attacker.share for kind "blackhole"
          field.nodes=many | which is not a whole number
          """)
  void aBadOverrideIsNamed(String override, String advice) {
    assertThatThrownBy(() -> load("blackhole", override))
        .hasMessageStartingWith("--set " + override + ": ")
        .hasMessageContaining(advice);
  }

  @Test
  void aMisspeltNameGetsTheNearestBuiltIn() {
    assertThatThrownBy(() -> load("blakhole")).hasMessageEndingWith("did you mean blackhole?");
  }

  @Test
  void filesAsWindowsSavesThemReadAlike() throws IOException {
    String text = "name = \"caf\u00e9\"\r\n[field]\r\nnodes = 12\r\n";
    for (byte[] bytes :
        List.of(("\ufeff" + text).getBytes(UTF_8), ("\ufeff" + text).getBytes(UTF_16LE))) {
      Scenario scenario = load(Files.write(folder.resolve("my.toml"), bytes).toString());

      assertThat(scenario.name()).isEqualTo("caf\u00e9");
      assertThat(scenario.field().nodes()).isEqualTo(12);
    }
  }

  @Test
  void windows1252IsHarmlessInACommentAndRefusedElsewhere() throws IOException {
    Path file = folder.resolve("my.toml");
    Charset windows = Charset.forName("windows-1252");

    Files.writeString(file, "field.nodes = 12 # caf\u00e9", windows);
    assertThat(load(file.toString()).field().nodes()).isEqualTo(12);

    Files.writeString(file, "name = 'caf\u00e9'", windows);
    assertThatThrownBy(() -> load(file.toString())).hasMessageEndingWith("save it as UTF-8");
  }
}
