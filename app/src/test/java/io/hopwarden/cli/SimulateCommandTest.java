package io.hopwarden.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import io.hopwarden.scenario.Scenarios;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

class SimulateCommandTest {
  @TempDir Path folder;

  private static Outcome brief(Object scenario, Object... args) {
    return Outcome.of(
        Stream.concat(Stream.of("simulate", scenario, "--set", "duration_s=25"), Stream.of(args))
            .toArray());
  }

  private static Map<String, Integer> contents(Path root) throws IOException {
    var contents = new TreeMap<String, Integer>();
    try (Stream<Path> paths = Files.walk(root)) {
      for (Path file : paths.filter(Files::isRegularFile).toList()) {
        contents.put(root.relativize(file).toString(), Arrays.hashCode(Files.readAllBytes(file)));
      }
    }
    return contents;
  }

  @Test
  void aBuiltInItsPrintedTextAndItsEffectiveScenarioGiveTheSameBytes() throws IOException {
    Path printed =
        Files.writeString(
            folder.resolve("my.toml"), Outcome.of("simulate", "blackhole", "--print").out());
    brief("blackhole", "--seed", 3, "--output", folder.resolve("a"));
    brief(printed, "--seed", 3, "--output", folder.resolve("b"));
    Outcome.of("simulate", folder.resolve("a/scenario.toml"), "--output", folder.resolve("c"));

    assertThat(contents(folder.resolve("a")))
        .containsKeys(
            "captures/node-0.pcap",
            "captures/node-29.pcap",
            "truth.json",
            "over-time.csv",
            "results.json")
        .isEqualTo(contents(folder.resolve("b")))
        .isEqualTo(contents(folder.resolve("c")));
  }

  @Test
  void eachOfManySeedsIsTheRunThatItWouldBeAlone() throws IOException {
    Outcome many =
        brief("static30", "--seeds", "4-6", "--output", folder.resolve("many"), "--format", "csv");
    Outcome one =
        brief("static30", "--seed", 5, "--output", folder.resolve("one"), "--format", "csv");

    assertThat(contents(folder.resolve("one")))
        .containsAllEntriesOf(contents(folder.resolve("many/seed-5")));
    assertThat(many.out()).hasLineCount(4).contains(one.out().lines().toList().get(1));
  }

  @Test
  void theBaselineCanBeCheckedByARunWithoutAttackers() {
    var mapper = new JsonMapper();
    JsonNode defended =
        mapper.readTree(
            Outcome.of("simulate", "blackhole", "--defend", "evidence", "--format", "json").out());
    JsonNode clean =
        mapper.readTree(
            Outcome.of(
                    "simulate", "blackhole", "--set", "attacker.enabled=false", "--format", "json")
                .out());

    double sent = 0;
    double delivered = 0;
    for (JsonNode second : clean.get("over_time")) {
      if (second.get("to_s").asDouble() > defended.get("alarm_s").asDouble()) {
        sent += second.get("sent").asDouble();
        delivered += second.get("delivered").asDouble();
      }
    }
    assertThat(defended.get("baseline_delivery_after_alarm").floatValue())
        .isEqualTo((float) (delivered / sent));
    assertThat(defended.at("/isolations/0/ip").asString()).isEqualTo("10.1.0.15");
    assertThat(clean.get("alarm_s").isNull()).isTrue();
    assertThat(clean.propertyNames()).contains("delivery_ratio", "mean_hops", "control_packets");
  }

  @Test
  void theFiguresOnTheAirAreThoseOfStats() {
    var mapper = new JsonMapper();
    JsonNode simulated =
        mapper.readTree(
            brief("lads", "--set", "radio.range_m=90", "--output", folder, "--format", "json")
                .out());
    JsonNode captured =
        mapper.readTree(Outcome.of("stats", folder.resolve("captures"), "--format", "json").out());

    assertThat(simulated.get("sent_on_air").asLong())
        .isEqualTo(captured.get("sent").asLong())
        .isLessThan(simulated.get("sent").asLong());
    assertThat(simulated.get("delivery_ratio_on_air")).isEqualTo(captured.get("delivery_ratio"));
    assertThat(simulated.get("mean_delay_on_air_s").asDouble())
        .isCloseTo(captured.get("mean_delay_s").asDouble(), withinPercentage(1));
  }

  @Test
  void aRunThatShowsLittleSaysWhy() {
    assertThat(brief("static30", "--set", "attacker.kind=greyhole").err()).isEmpty();
    assertThat(brief("static30", "--set", "attacker={kind='greyhole', node=0}").err())
        .contains("greyhole acted fewer than 20 times");
    assertThat(brief("static30", "--set", "aodv.net_diameter=2").err())
        .contains("never left their source", "aodv.net_diameter = 2");
  }

  @Test
  void theTableTellsTheStoryAndTheNextStep() {
    assertThat(brief("blackhole").out()).contains("attack begins", "node 14", "--defend evidence");
    assertThat(Outcome.of("simulate", "blackhole", "--defend", "evidence").out())
        .contains("After the alarm", "No honest node was isolated");
    assertThat(Outcome.of("simulate").out()).contains(Scenarios.BUILT_IN);
  }

  @Test
  void aSecondRunReplacesTheFirstAndLeavesOtherFiles() throws IOException {
    Files.writeString(folder.resolve("notes.txt"), "mine");
    brief("static30", "--output", folder);
    brief("static30", "--output", folder, "--set", "capture.sniffers=1");

    assertThat(folder.resolve("captures").toFile().list()).hasSize(1);
    brief("static30", "--output", folder, "--seeds", 1);
    assertThat(folder.toFile().list())
        .containsExactlyInAnyOrder("notes.txt", "seed-1", ".hopwarden-files");
  }

  @Test
  void filesThatAUserAddedOrChangedAreNeverReplaced() throws IOException {
    brief("static30", "--output", folder);
    Path added = Files.writeString(folder.resolve("captures/field.pcap"), "mine");
    Map<String, Integer> before = contents(folder);

    brief("static30", "--output", folder).isRefusedWith("field.pcap: is in the way");
    assertThat(contents(folder)).isEqualTo(before);
    Files.move(added, folder.resolve("field.pcap"));
    Files.writeString(folder.resolve("scenario.toml"), "seed = 2");
    brief("static30", "--output", folder).isRefusedWith("scenario.toml: is in the way");
  }

  @Test
  void aFailedRunLeavesNothing() {
    brief(
            "static30",
            "--set",
            "field.spacing_m=900",
            "--seeds",
            3,
            "--output",
            folder.resolve("out"))
        .isRefusedWith("(seed 1)");

    assertThat(folder).isEmptyDirectory();
  }

  @Test
  void badOptionsGetOneLine() {
    brief("static30", "--seeds", "9-3").isRefusedWith("the lowest first");
    brief("static30", "--seed", -1).isRefusedWith("0 or more");
    brief("static30", "--defend", "evidnce").isRefusedWith("evidence");
    brief("static3").isRefusedWith("did you mean static30?");
  }
}
