package io.hopwarden.learn;

import static io.hopwarden.classifier.Progress.NONE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import io.hopwarden.table.Table;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class EvaluationTest {
  @Test
  void figuresOfAWorkedExample() {
    var truth =
        new Labelling.Truth(List.of("normal", "a", "b"), new int[] {0, 0, 0, 0, 1, 1, 2, 2});
    var predictions =
        new Predictions(
            new int[] {0, 0, 0, 1, 1, 2, 2, 0}, new float[][] {{-3, -2, -1, 2, 3, 2, 4, -2}});

    var metrics = Metrics.of(truth, predictions, IntStream.range(0, 8).toArray(), true);

    assertThat(metrics.confusion().accuracy()).isEqualTo(5 / 8.0);
    assertThat(metrics.confusion().macroF1()).isCloseTo((0.75 + 0.5 + 0.5) / 3, within(1e-12));
    assertThat(metrics.confusion().gMean()).isCloseTo(Math.cbrt(0.75 * 0.5 * 0.5), within(1e-12));
    assertThat(metrics.confusion().specificity(1)).isCloseTo(5 / 6.0, within(1e-12));
    assertThat(metrics.falsePositiveRate()).isEqualTo(0.25);
    assertThat(metrics.detectionRate()).isEqualTo(0.75);
    assertThat(metrics.auc()).isEqualTo((4 + 3.5 + 4 + 1.5) / 16);
  }

  @Test
  void foldsAreStratified() throws IOException {
    var trainer =
        new Trainer(Tables.data(Tables.HEADER, Tables.rows(200, 1)), Recipe.of(Algorithm.SVM, 0));

    assertThat(Evaluation.byFolds(trainer, 5, NONE).folds())
        .hasSize(5)
        .allSatisfy(
            fold ->
                assertThat(IntStream.range(0, 3).mapToLong(fold.confusion()::rows))
                    .containsExactly(20L, 10L, 10L));
  }

  /** Labels are drawn by lot for each run, so only a model that has seen the run can know them. */
  @Test
  void neitherRepeatsNorRunsCanBeRemembered() throws IOException {
    var random = new Random(1);
    var repeated = new ArrayList<List<Object>>();
    var runs = new ArrayList<List<Object>>();
    for (int run = 0; run < 100; run++) {
      double x = random.nextDouble();
      String label = random.nextBoolean() ? "normal" : "attack";
      for (int i = 0; i < 30; i++) {
        repeated.add(List.of(x, label));
        runs.add(List.of("r" + run, x + i * 1e-6, label));
      }
    }

    assertThat(accuracy(List.of("x", "label"), repeated)).isLessThan(0.65);
    assertThat(accuracy(List.of("run", "x", "label"), runs)).isLessThan(0.65);
    assertThat(accuracy(List.of("id", "x", "label"), runs)).isGreaterThan(0.85);
  }

  private static double accuracy(List<String> header, List<List<Object>> rows) throws IOException {
    var trainer = new Trainer(Tables.data(header, rows), Recipe.of(Algorithm.BOOSTED, 0));
    return Evaluation.byFolds(trainer, 3, NONE).metrics().confusion().accuracy();
  }

  @Test
  void runsThatShareARowShareAFoldUnlessAllDo() throws IOException {
    var rows = new ArrayList<List<Object>>();
    IntStream.range(0, 60).forEach(i -> rows.add(List.of(i / 6, i == 59 ? 0 : 2 * i, i % 2)));
    Dataset linked = Tables.data(List.of("run", "x", "label"), rows);
    IntStream.range(0, 10).forEach(run -> rows.add(List.of(run, -1, 0)));
    Dataset tangled = Tables.data(List.of("run", "x", "label"), rows);

    var folds = Folds.filled(linked, linked.rows, 5, 0);

    assertThat(folds.of(0)).isEqualTo(folds.of(59));
    assertThat(folds.repeatsStraddle()).isFalse();
    assertThat(Folds.filled(tangled, tangled.rows, 5, 0).repeatsStraddle()).isTrue();
  }

  @Test
  void aSplitIsStratifiedAndPartsNoRepeats() throws IOException {
    var rows = Tables.rows(80, 1);
    rows.addAll(Tables.rows(80, 1));

    Dataset.Split split = Tables.data(Tables.HEADER, rows).split(4, 0);

    var training = new Dataset(split.training(), Roles.INFERRED);
    assertThat(training.classSizes()).containsExactly(60, 30, 30);
    assertThat(split.test().rows()).isEqualTo(40);
    assertThat(training.repeatsIn(split.test())).isZero();
  }

  @Test
  void aClassOfOneRowIsRefusedInTermsOfRows() {
    var rows = IntStream.range(0, 9).mapToObj(i -> List.<Object>of(i, i / 8)).toList();

    assertThatThrownBy(() -> accuracy(List.of("x", "label"), rows))
        .hasMessageEndingWith("each class needs two or more distinct rows");
  }

  @Test
  void newClassesAreErrorsAndNewCategoriesAreKept() throws IOException {
    Model model =
        new Trainer(Tables.data(Tables.HEADER, Tables.rows(200, 1)), Recipe.of(Algorithm.SVM, 0))
            .train(NONE);
    var test =
        Table.of(
            "test",
            List.of("Class", "noise3", "noise2", "PROTO", "noise1", "rate"),
            List.of(
                List.of("BENIGN", 0.5, 0, "tcp", 0, 7),
                List.of("DoS.", 0.5, 0, "gre", 0, 9000),
                List.of("worm", 0.5, 0, "tcp", 0, 7)));

    Evaluation evaluation = Evaluation.on(test, model).orElseThrow();

    assertThat(evaluation.truth().ofRow()).containsExactly(0, 1, 3);
    assertThat(evaluation.predictions().classes()).containsExactly(0, 1, 0);
    assertThat(String.join("\n", evaluation.notes())).contains("'gre'", "worm");
  }

  @Test
  void identifiersAreKnownByTheirValuesToo() throws IOException {
    var rows =
        IntStream.range(0, 60)
            .mapToObj(
                i ->
                    List.of(
                        3 * i,
                        2 * i,
                        "10.0.0." + i / 20,
                        "fe80::" + i % 3,
                        "02:00:00:00:00:0" + i % 3,
                        i % 4,
                        7 * i,
                        i / 30))
            .toList();
    var header =
        List.of("sample_id", "frame.number", "ip.src", "peer", "ta", "can_id", "paid", "label");

    assertThat(Tables.data(header, rows).features()).containsExactly("can_id", "paid");
  }

  private static Evaluation scoreAnomalyModelOn(Object... labels) throws IOException {
    var header = List.of("x", "label");
    var rows = List.of(List.of(1, "normal"), List.of(9, "anomaly"));
    Model model = new Trainer(Tables.data(header, rows), Recipe.of(Algorithm.SVM, 0)).train(NONE);
    var test = Stream.of(labels).map(label -> List.of(1, label)).toList();
    return Evaluation.on(Table.of("test", header, test), model).orElseThrow();
  }

  @Test
  void everyAttackIsAnAnomaly() throws IOException {
    Evaluation evaluation = scoreAnomalyModelOn("dos", "BENIGN", "probe");

    assertThat(evaluation.truth().ofRow()).containsExactly(1, 0, 1);
    assertThat(evaluation.notes()).isEmpty();
  }

  @Test
  void testLabelsOfAnotherKindAreNotScoredInSilence() throws IOException {
    assertThat(scoreAnomalyModelOn(1, -1).notes())
        .containsExactly("test: no label is 'normal', so every row counts as an attack");
    assertThatThrownBy(() -> scoreAnomalyModelOn(0.1, 0.2, 0.3, 0.4, 0.5))
        .hasMessageContaining("column 'label' is no label");
  }
}
