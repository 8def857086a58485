package io.hopwarden.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

class HtmlOptionTest {
  private static final Path SAMPLE = Path.of("../examples/three-attackers");

  @TempDir Path folder;

  static Object[] simulate(Object... options) {
    String scene = "simulate blackhole --set duration_s=30 --set attacker.node=relay";
    return Stream.concat(Stream.of(scene.split(" ")), Stream.of(options)).toArray();
  }

  @ParameterizedTest
  @ValueSource(strings = {"evidence", "watchdog", "multilevel"})
  void pageChangesNoVerdictAndItsHistoryEndsAtTheTotals(String method) throws IOException {
    Outcome plain = Outcome.of("detect", SAMPLE, "--method", method, "--format=json");

    assertThat(Outcome.of("detect", SAMPLE, "--method", method, "--format=json", "--html", page()))
        .isEqualTo(plain);
    JsonNode nodes = JsonMapper.shared().readTree(plain.out()).get("nodes");
    JsonNode shown = runs().at("/0/nodes");
    assertThat(shown).hasSize(15);
    for (int i = 0; i < nodes.size(); i++) {
      JsonNode handed = shown.get(i).at("/detail/history/handed");
      assertThat(shown.get(i).get("verdict")).isEqualTo(nodes.get(i).get("verdict"));
      assertThat(handed.get(handed.size() - 1)).isEqualTo(nodes.get(i).get("handed"));
    }
  }

  @Test
  void sameInputGivesTheSameBytes() throws IOException {
    Path trace = Path.of("../examples/event-table");
    Path again = folder.resolve("again.html");
    Outcome.of("detect", "--each", SAMPLE, trace, "--html", page());
    Outcome.of("detect", "--each", SAMPLE, trace, "--html", again);

    assertThat(again).hasSameBinaryContentAs(page());
    assertThat(runs())
        .map(run -> run.get("title").asString())
        .containsExactly(SAMPLE.toString(), trace.toString());
  }

  @ParameterizedTest
  @ValueSource(strings = {"central", "local"})
  void pageChangesNoSimulation(String mode) throws IOException {
    String set = "--set=defence.mode=" + mode;
    String moving = "--set=mobility.max_speed_mps=5";

    assertThat(Outcome.of(simulate(set, moving, "--defend=evidence", "--html", page())))
        .isEqualTo(Outcome.of(simulate(set, moving, "--defend=evidence")));
    JsonNode path = runs().at("/0/simulation/nodes").iterator().next().get("path");
    assertThat(path.get(path.size() - 1)).isNotEqualTo(path.get(0));
  }

  @Test
  void pageMayGoIntoTheNewOutputFolder() {
    Path run = folder.resolve("run");

    assertThat(Outcome.of(simulate("--output", run, "--html", run.resolve("a.html"))).status())
        .isZero();
    assertThat(run.resolve("a.html")).content().contains("found 1 of 1 attacker");
  }

  @Test
  void badPlacesAndTooManySeedsAreRefusedBeforeAnyWork() {
    Outcome.of("detect", "--html", SAMPLE.resolve("sniffer-1.pcap"), SAMPLE)
        .isRefusedWith("must end in .html");
    Outcome.of(simulate("--html", folder.resolve("no/a.html"))).isRefusedWith("does not exist");
    Outcome.of(simulate("--seeds=51", "--html", page())).isRefusedWith("at most 50 seeds");
    assertThat(folder).isEmptyDirectory();
  }

  private Path page() {
    return folder.resolve("report.html");
  }

  private JsonNode runs() throws IOException {
    String html = Files.readString(page());
    int start = html.indexOf("{\"schema\"");
    String json = html.substring(start, html.indexOf("</script>", start));
    return JsonMapper.shared().readTree(json).get("runs");
  }
}
