package io.hopwarden.cli;

import static io.hopwarden.cli.SimulatedCases.counts;
import static io.hopwarden.cli.SimulatedCases.table;
import static org.assertj.core.api.Assertions.assertThat;

import io.hopwarden.Programs;
import io.hopwarden.truth.Truth;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OutsideMethodTest {
  private static final String JAVA =
      "'%s' -XX:+UseSerialGC -XX:TieredStopAtLevel=1 -cp '%s' %s"
          .formatted(
              Path.of(System.getProperty("java.home"), "bin", "java"),
              System.getProperty("java.class.path"),
              Main.class.getName());

  @TempDir static Path secret;
  @TempDir Path folder;
  private static Truth truth;

  @BeforeAll
  static void simulate() throws Exception {
    Programs.assume("sh", "sh", "-c", "true");
    truth = SimulatedCases.write(secret);
    Files.writeString(secret.resolve("captures/notes.txt"), "the attacker is node 4");
  }

  @Test
  void detectScoresTheSameFromOutside() {
    Outcome outcome = compare("--command=outside=" + JAVA + " detect --format json");

    assertThat(counts(outcome, 1)).isEqualTo("1/1 0/8");
    assertThat(table(outcome, "attackers").findValues("alarm_s"))
        .hasSize(2)
        .containsOnly(table(outcome, "summary").get(0).get("alarm_s"));
  }

  @Test
  void itGetsTheCapturesAloneUnderNamesThatTellNothing() throws IOException {
    Path seen = folder.resolve("seen");
    String mac = truth.attackers().get(0).mac().replace(':', '-');
    Outcome outcome =
        compare(
            script(
                "find \"$1\" > '%s'; echo '{\"nodes\": [{\"addresses\": [\"%s\"], \"verdict\": \"malicious\"}]}'"
                    .formatted(seen, mac)));

    assertThat(counts(outcome, 1)).isEqualTo("1/1 0/8");
    assertThat(Files.readAllLines(seen))
        .hasSize(1 + truth.nodes().size())
        .allMatch(path -> path.matches(".*/hopwarden-\\d+/captures(/\\d{5}\\.pcap)?"))
        .noneMatch(path -> Files.exists(Path.of(path)));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          echo '{"nodes": []}'; echo broken >&2; exit 7              | exit status 7: broken
          true                                                       | its output: is empty
          echo Loading...                                            | line 1: not valid JSON
          echo '{"nodes": null}'                                     | "nodes" must be a list
          echo '{"nodes": [{"addresses": ["a"], "verdict": "bad"}]}' | must be malicious, suspect
          echo '{"nodes": [{"id": "a", "verdict": "malicious"}]}'    | has no "addresses"
          yes                                                        | printed more than 64 MiB
          """)
  void aFailureIsNeverACleanScore(String script, String cause) throws IOException {
    assertFailed(compare(script(script)), cause);
  }

  @Test
  void aProgramThatHangsIsStoppedWithItsChildren() throws Exception {
    Path pid = folder.resolve("pid");
    assertFailed(
        compare(script("sleep 600 & echo $! > '" + pid + "'; wait"), "--timeout=1"),
        "ran past --timeout");

    var child = ProcessHandle.of(Long.parseLong(Files.readString(pid).strip()));
    // A dead orphan may wait to be reaped, and then has no command.
    for (int i = 0; i < 100 && child.flatMap(one -> one.info().command()).isPresent(); i++) {
      TimeUnit.MILLISECONDS.sleep(100);
    }
    assertThat(child.flatMap(one -> one.info().command())).isEmpty();
  }

  @Test
  void theScikitLearnExampleFindsABlackholeInARunThatItWasNotTrainedOn() throws Exception {
    String python = Programs.pythonWith("sklearn");
    for (int seed = 11; seed <= 14; seed++) {
      SimulatedCases.write(folder.resolve("training/" + seed), "seed=" + seed);
    }
    Path table = folder.resolve("windows.csv");
    String model = folder.resolve("forest.pickle").toString();
    String forest = Path.of("../examples/forest.py").toString();
    assertThat(Outcome.of("features", folder.resolve("training"), "--output", table).status())
        .isZero();
    assertThat(
            new ProcessBuilder(python, forest, "train", table.toString(), model).start().waitFor())
        .isZero();

    Outcome outcome =
        compare(
            "--command=env \"HOPWARDEN=%s\" %s %s detect '%s'"
                .formatted(JAVA, python, forest, model));
    // Four small runs are too few to ask that it accuse nobody.
    assertThat(counts(outcome, 1)).as(outcome.err()).matches("1/1 [012]/8");
  }

  private static void assertFailed(Outcome outcome, String cause) {
    assertThat(outcome.status()).isEqualTo(2);
    assertThat(outcome.err()).contains("mine failed on 1 of 1 case").contains(cause);
    assertThat(counts(outcome, 0)).isEqualTo("1/1 0/8");
    assertThat(counts(outcome, 1)).isEqualTo("0/1 0/0");
    assertThat(table(outcome, "summary").findValuesAsString("failed")).containsExactly("0", "1");
  }

  private String script(String text) throws IOException {
    return "--command=mine=sh '" + Files.writeString(folder.resolve("my script"), text) + "'";
  }

  private Outcome compare(Object... options) {
    var arguments = new ArrayList<Object>(List.of(secret, "--method=evidence"));
    arguments.addAll(List.of(options));
    return SimulatedCases.compare(folder.resolve("checkpoints"), arguments.toArray());
  }
}
