package io.hopwarden.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.hopwarden.Tshark;
import io.hopwarden.scenario.Scenarios;
import io.hopwarden.sim.Simulation;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

class HistoryCommandTest {
  private static final String SCENARIO =
      """
      duration_s = 120
      [field]
      nodes = 9
      spacing_m = 150
      [capture]
      sniffers = 1
      [traffic]
      flows = 8
      min_hops = 2
      [[attacker]]
      kind = "blackhole"
      start_s = 30
      [[attacker]]
      kind = "rreq-flood"
      start_s = 40
      [[attacker]]
      kind = "greyhole"
      start_s = 20
      """;
  private static final String BLACKHOLE = "10.1.0.5";
  private static final String FLOODER = "10.1.0.6";
  private static final String GREYHOLE = "10.1.0.8";

  private static Path capture;
  private static Path watched;

  @TempDir Path folder;
  private Path store;

  /** One sniffer's capture of three attackers, under a name that is hard to quote. */
  static Path capture(Path folder) throws IOException {
    var simulation = new Simulation(Scenarios.parse(SCENARIO, "three", List.of()));
    simulation.writeCaptures(folder);
    simulation.run();
    return Files.move(folder.resolve("sniffer-1.pcap"), folder.resolve("a'; \033[2J,--.pcap"));
  }

  @BeforeAll
  static void watch(@TempDir Path cases) throws IOException {
    capture = capture(cases);
    watched = cases.resolve("store.db");
    assertThat(Outcome.of("watch", capture, "--store", watched).out()).contains(GREYHOLE);
  }

  @BeforeEach
  void copy() throws IOException {
    store = Files.copy(watched, folder.resolve("store.db"));
  }

  private static List<String> column(Outcome outcome, String table, String name) {
    return SimulatedCases.table(outcome, table)
        .valueStream()
        .map(row -> row.required(name).asString())
        .toList();
  }

  private List<String> accused() {
    return column(Outcome.of("history", store, "--open", "--format=json"), "alerts", "name");
  }

  @Test
  void listsWhatStandsUnderTheUsersNames() throws IOException {
    Path names = Files.writeString(folder.resolve("names"), FLOODER + " =roof\n");

    assertThat(accused()).containsExactly(GREYHOLE, BLACKHOLE, FLOODER);
    assertThat(Outcome.of("history", store, "--nodes", "--names", names, "--format=csv").out())
        .hasLineCount(10)
        .contains("00:00:00:00:00:06,'=roof,malicious");
  }

  @Test
  void evidenceIsTheCapturesOwnFramesAndItsNameStaysText() throws Exception {
    Path frames = folder.resolve("frames.pcapng");
    assertThat(Outcome.of("history", "show", store, FLOODER, "--evidence", frames).out())
        .contains("a'; \\u001b[2J,--.pcap", "flooding since")
        .doesNotContain("\033");

    List<String> numbers =
        column(Outcome.of("history", "show", store, FLOODER, "--format=json"), "frames", "frame");
    String cited = "frame.number in {" + String.join(",", numbers) + "}";
    String[] fields = {"frame.time_epoch", "frame.len", "wlan.seq", "aodv.rreq_id"};
    assertThat(Tshark.fields(frames, "frame", fields))
        .isNotEmpty()
        .isEqualTo(Tshark.fields(capture, cited, fields));
  }

  @Test
  void replayRepeatsNeitherAnOpenAlertNorADismissedOne() {
    assertThat(Outcome.of("history", "dismiss", store, FLOODER).out()).startsWith("dismissed ");

    assertThat(Outcome.of("watch", capture, "--store", store).out()).isEmpty();
    assertThat(accused()).containsExactly(GREYHOLE, BLACKHOLE);
  }

  @Test
  void dismissingAnOutdatedSuspicionSaysWhatStillStands() {
    String first = column(Outcome.of("history", store, "--format=json"), "alerts", "id").get(0);

    assertThat(Outcome.of("history", "dismiss", store, first.substring(0, 4)).err())
        .contains("is still accused");
  }

  @Test
  void mistakesAreNamedAndChangeNothing() throws IOException {
    Outcome.of("history", "dismiss", store, FLOODER, "%%%%").isRefusedWith("has no alert '%%%%'");
    Outcome.of("history", folder.resolve("none.db")).isRefusedWith("no such file");
    Outcome.of("history", capture).isRefusedWith("is not a store");
    Outcome.of("watch", capture, "--store", capture).isRefusedWith("is not a store");
    Outcome.of("watch", capture, "--keep-mb", 5).isRefusedWith("need --store");
    Outcome.of("history", "retrain", store).isRefusedWith("too little to learn from");
    Outcome.of("history", "retrain", store, "--method=lads").isRefusedWith("only mlp");
    byte[] half = Arrays.copyOf(Files.readAllBytes(store), 5000);
    Outcome.of("history", Files.write(folder.resolve("cut.db"), half)).isRefusedWith("is damaged");

    assertThat(accused()).hasSize(3);
    assertThat(folder.resolve("none.db")).doesNotExist();
  }

  @Test
  void exportHasTheWindowsOfFeaturesAndTrainTakesIt() throws IOException {
    Outcome.of("history", "confirm", store, BLACKHOLE, FLOODER);
    Path table = folder.resolve("windows.csv");
    assertThat(Outcome.of("history", "export", store, "--output", table).err())
        .contains("assumed normal");

    assertThat(Files.readAllLines(table).stream().map(row -> row.split(",", 3)[2]))
        .zipSatisfy(
            Outcome.of("features", capture).out().lines().toList(),
            (stored, made) -> assertThat(made).endsWith(stored.replaceFirst(",\\w+,\\w*$", "")));
    assertThat(Outcome.of("train", table).out())
        .contains("blackhole", "flooding", "decision (gives the label away)")
        .doesNotContain("greyhole");
    assertThat(Outcome.of("history", "export", store, "--decided").out())
        .doesNotContain("assumed", "undecided");
  }

  @Test
  void retrainedModelLearnsWhatTheOperatorDismissed() {
    Outcome.of("history", "confirm", store, BLACKHOLE, GREYHOLE);
    Outcome.of("history", "dismiss", store, FLOODER);
    Path model = folder.resolve("own.model");

    JsonNode scores =
        SimulatedCases.table(
            Outcome.of(
                "history", "retrain", store, "--simulated=0", "--output", model, "--format=json"),
            "scores");

    assertThat(scores.get(0).get("new").asInt())
        .isGreaterThan(scores.get(0).get("new_of").asInt() / 2);
    assertThat(scores.get(1).get("old").asInt()).isPositive();
    assertThat(scores.get(1).get("new").asInt()).isZero();
    assertThat(Outcome.of("watch", capture, "--model", model).out())
        .contains(BLACKHOLE)
        .doesNotContain(FLOODER);
  }

  @Test
  void dismissalsAloneAreEnoughBesideSimulatedAttacks() {
    Outcome.of("history", "dismiss", store, GREYHOLE);
    Outcome.of("history", "retrain", store, "--simulated=0")
        .isRefusedWith("no attack is confirmed");

    Outcome outcome =
        Outcome.of("history", "retrain", store, "--method=pder", "--simulated=3", "--format=json");

    assertThat(column(outcome, "scores", "new_of")).startsWith("0").last().isNotEqualTo("0");
  }

  /** The fixture was written by the first release. It is never to be made anew. */
  @Test
  void storeOfVersionOneOpensAndCarriesOn() throws IOException {
    Files.delete(store);
    try (InputStream in = new GZIPInputStream(getClass().getResourceAsStream("/store-1.db.gz"))) {
      Files.copy(in, store);
    }

    assertThat(column(Outcome.of("history", store, "--format=json"), "alerts", "decision"))
        .containsExactly("", "", "", "confirmed", "dismissed");
    assertThat(Outcome.of("history", "show", store, "33f7").out()).contains("16 frames");
    assertThat(Outcome.of("history", "export", store).err())
        .contains("18 confirmed as attacks, 17 dismissed as normal, 151 assumed");
    assertThat(Outcome.of("watch", capture, "--store", store).err()).contains("2 earlier alerts");
  }
}
