package io.hopwarden.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

class TrainCommandTest {
  private static final Path MODELS = Path.of("src/test/resources/models");
  private static final Path TABLE = MODELS.resolve("traffic.csv");
  private static final Path MODEL = MODELS.resolve("format-1-svm-cascade.json");
  private static final String NEW_ROWS = "proto,rate,size\ntcp,5,100\nudp,4000,100\nicmp,5,100\n";

  @TempDir Path folder;

  private Path file(String name, String content) throws IOException {
    return Files.writeString(folder.resolve(name), content);
  }

  private static JsonNode json(Outcome outcome) {
    assertThat(outcome.status()).as(outcome.err()).isZero();
    return new JsonMapper().readTree(outcome.out());
  }

  @Test
  void startsBySayingHowTheTableWasUnderstood() {
    assertThat(Outcome.of("train", TABLE).out())
        .containsSubsequence(
            "Label     label; normal is 'normal'",
            "Classes   normal 60, dos 30, probe 30",
            "id (identifier)",
            "version (one value throughout)",
            "attack_cat (gives the label away)",
            "boosted, out of fold: 5 folds",
            "macro-F1",
            "actual \\ predicted");
  }

  @Test
  void jsonHasTheScoresOfRowsNotTrainedOn() throws IOException {
    JsonNode folds =
        json(
            Outcome.of("train", TABLE, "--algorithm", "svm-rbf", "--folds", 3, "--format", "json"));
    Path test =
        file(
            "test.csv",
            "label,size,rate,proto\nnormal,100,5,tcp\nnormal,100,4000,tcp\nworm,100,4000,tcp\n");
    JsonNode tested =
        json(
            Outcome.of(
                "train",
                TABLE,
                "--binary",
                "--algorithm",
                "logistic",
                "--test",
                test,
                "--format",
                "json"));

    assertThat(folds.at("/metrics/macro_f1").asDouble()).isBetween(0.95, 1.0);
    assertThat(folds.get("folds")).hasSize(3);
    assertThat(tested.at("/metrics/accuracy").asDouble()).isEqualTo(2 / 3.0);
    assertThat(tested.at("/metrics/false_positive_rate").asDouble()).isEqualTo(0.5);
    assertThat(tested.at("/regression/separation").asString()).isEqualTo("complete");
  }

  @Test
  void aSavedModelPredictsAndKnowsItsTrainingTable() throws IOException {
    Path model = folder.resolve("model");
    Outcome trained = Outcome.of("train", TABLE, "--folds", 0, "--output", model);
    Path predictions = folder.resolve("out.csv");

    Outcome again = Outcome.of("predict", model, TABLE, "--output", predictions);

    assertThat(trained.out()).contains("not scored").doesNotContain("accuracy");
    assertThat(again.out()).contains("its own training table");
    assertThat(Files.readAllLines(predictions))
        .hasSize(121)
        .first()
        .isEqualTo("row,predicted,score,actual");
    assertThat(
            json(Outcome.of("predict", model, TABLE, "--format", "json"))
                .get("scored_on")
                .asString())
        .isEqualTo("training");
  }

  @Test
  void aCopyOfTheLabelUnderAnotherNameIsPointedOut() throws IOException {
    Path table = file("t.csv", Files.readString(TABLE).replace("attack_cat", "kind"));

    assertThat(Outcome.of("train", table).err())
        .contains("'kind' alone tells the classes apart")
        .hasLineCount(1);
    assertThat(Outcome.of("train", TABLE, "--ignore", "label").out())
        .contains("Label     attack_cat");
  }

  @Test
  void aTrainingTableIsNoTest() {
    Outcome.of("train", TABLE, "--test", TABLE).isRefusedWith("is the training table");
  }

  @ParameterizedTest
  @ValueSource(strings = {"boosted", "svm-cascade", "svm-rbf", "mlp"})
  void modelsOfFormatOneStillLoad(String algorithm) throws IOException {
    Outcome outcome =
        Outcome.of(
            "predict",
            MODELS.resolve("format-1-" + algorithm + ".json"),
            file("new.csv", NEW_ROWS));

    assertThat(outcome.out())
        .matches("row,predicted,score\n1,normal,-.*\n2,dos,\\d.*\n3,probe,\\d.*\n");
  }

  @Test
  void aModelThatCannotBeUsedGetsOneLine() throws IOException {
    String saved = Files.readString(MODEL);
    Outcome.of("predict", TABLE, TABLE).isRefusedWith("is not a hopwarden model");
    Outcome.of("predict", file("cut", saved.substring(0, saved.length() / 2)), TABLE)
        .isRefusedWith("damaged");
    Outcome.of("predict", file("new", saved.replaceFirst(":1,", ":2,")), TABLE)
        .isRefusedWith("format 2");
    Outcome.of("predict", MODEL, file("a.csv", "proto,size\ntcp,1\n"))
        .isRefusedWith("does not fit the model: it has no column 'rate'");
    Outcome.of("predict", MODEL, file("b.csv", "proto,size,rate\ntcp,1,low\n"))
        .isRefusedWith("'rate' holds text");
  }

  @ParameterizedTest
  @CsvSource({
    "--label kind, has no column 'kind'",
    "--label rate, column 'rate' is no label",
    "--label version, a single class",
    "--ignore sise, has no column 'sise'",
    "--label proto --binary, --normal",
    "--label proto --false-alarms 0.1, --normal",
    "--false-alarms 5, share of false alarms",
    "--group proto, 5 folds need as many values of 'proto'",
    "--folds 1, --folds",
    "--algorithm forest, forest",
    "--algorithm lstm, --with neural",
    "--algorithm svm-cascade --order worm, no attack class 'worm'",
    "--features 2, --select mi",
    "--output src/test/resources/models/traffic.csv, is one of the inputs",
    "--output pom.xml, is not a model"
  })
  void badUsageGetsOneLine(String options, String cause) {
    Outcome.of(
            Stream.concat(
                    Stream.of("train", TABLE, "--format", "json"),
                    Stream.of(options.split(" ", -1)))
                .toArray())
        .isRefusedWith(cause);
  }

  @Test
  void usersTextStaysText() throws IOException {
    Path table =
        file(
            "t.csv",
            Files.readString(TABLE).replace(",dos", ",=1+1").replace("probe", "a\033[2Jb"));
    Path model = folder.resolve("model");

    assertThat(Outcome.of("train", table, "--output", model).out())
        .contains("a\\u001b[2Jb")
        .doesNotContain("\033");
    assertThat(Outcome.of("predict", model, file("new.csv", NEW_ROWS)).out())
        .contains(",'=1+1,")
        .doesNotContain("\033");
  }

  @Test
  void onlyATerminalGetsAProgressBarAndItIsErased() {
    var err = new ByteArrayOutputStream();
    Main.run(new Terminal(new ByteArrayOutputStream(), err, true), "train", TABLE.toString());

    assertThat(err.toString(UTF_8)).contains("] fold 5 of 5: trees").endsWith("\r\033[K");
    assertThat(Outcome.of("train", TABLE).err()).isEmpty();
  }
}
