package io.hopwarden.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.hopwarden.truth.Truth;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.json.JsonMapper;

/** The way from simulate over features and train to detect, as docs/methods.md gives it. */
class OwnModelTest {
  @TempDir static Path folder;

  @BeforeAll
  static void simulate() {
    String shorter = "duration_s=120";
    run("simulate", "lads", "--set", shorter, "--seeds", 4, "--output", folder.resolve("cases"));
    run("simulate", "lads", "--set", shorter, "--seed", 9, "--output", folder.resolve("new"));
  }

  @ParameterizedTest
  @CsvSource({"mlp, boosted", "lads, svm-rbf", "pder, logistic"})
  void aModelTrainedOnFeaturesFindsTheAttackerOfANewRun(String method, String algorithm)
      throws IOException {
    Path model = train(method, algorithm);
    Path captures = folder.resolve("new/captures");

    String report = run("detect", captures, "--model", model, "--format", "json");

    assertThat(new JsonMapper().readTree(report).get("nodes"))
        .filteredOn(node -> node.get("verdict").asString().equals("malicious"))
        .map(node -> node.get("id").asString() + " " + node.at("/attacks/0").asString())
        .containsExactly(
            Truth.read(folder.resolve("new/truth.json")).attackers().get(0).mac() + " blackhole");
    assertThat(run("detect", captures, "--method", method, "--model", model, "--format", "json"))
        .isEqualTo(report);
  }

  @Test
  void aModelThatDoesNotFitGetsOneLineWithTheCause() throws IOException {
    Path windows = train("pder", "svm");
    detect("--method", "lads", "--model", windows).isRefusedWith("the model judges windows");
    detect("--method", "mlp", "--model", train("lads", "svm")).isRefusedWith("use --method lads");
    detect("--method", "watchdog", "--model", windows).isRefusedWith("watchdog takes no model");
    detect("--model", "src/test/resources/models/format-1-mlp.json")
        .isRefusedWith("which 'hopwarden features' does not measure");
    detect("--model", "pom.xml").isRefusedWith("pom.xml: is not a hopwarden model");
    detect("--model", "absent").isRefusedWith("absent: no such file");

    Path table =
        Files.writeString(folder.resolve("ab.csv"), "pder,label\n0,a\n0.1,a\n1,b\n0.9,b\n");
    Path model = folder.resolve("ab.model");
    run("train", table, "--folds", 0, "--algorithm", "svm", "--output", model);
    detect("--model", model).isRefusedWith("has no normal class");
  }

  private static Outcome detect(Object... options) {
    var args = new ArrayList<Object>(List.of("detect", folder.resolve("new/captures")));
    args.addAll(List.of(options));
    return Outcome.of(args.toArray());
  }

  private static Path train(String method, String algorithm) {
    Path table = folder.resolve(method + ".csv");
    Path model = folder.resolve(method + "-" + algorithm + ".model");
    run("features", folder.resolve("cases"), "--method", method, "--output", table);
    run("train", table, "--algorithm", algorithm, "--folds", 0, "--output", model);
    return model;
  }

  private static String run(Object... args) {
    Outcome outcome = Outcome.of(args);
    assertThat(outcome.status()).as(outcome.err()).isZero();
    return outcome.out();
  }
}
