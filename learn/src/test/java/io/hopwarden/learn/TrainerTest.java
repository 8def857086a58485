package io.hopwarden.learn;

import static io.hopwarden.classifier.Progress.NONE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.hopwarden.learn.Selection.Method;
import io.hopwarden.table.Table;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.List;
import java.util.OptionalDouble;
import java.util.concurrent.ForkJoinPool;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class TrainerTest {
  private static Model train(Table table, Recipe recipe) throws IOException {
    Roles roles =
        recipe.algorithm() == Algorithm.AUTOENCODER ? Roles.INFERRED.asBinary() : Roles.INFERRED;
    return new Trainer(new Dataset(table, roles), recipe).train(NONE);
  }

  private static Metrics metrics(Model model) throws IOException {
    return Evaluation.on(Tables.table(8000, 2), model).orElseThrow().metrics();
  }

  private static byte[] bytes(Model model) throws IOException {
    var data = new Dataset(Tables.table(40, 0), Roles.INFERRED);
    return new ModelFile(Provenance.of(data, List.of()), model).bytes();
  }

  @ParameterizedTest
  @EnumSource(
      names = {"CNN", "LSTM", "BILSTM"},
      mode = EnumSource.Mode.EXCLUDE)
  void learnsAlikeOnAnyNumberOfThreadsAndSurvivesSaving(Algorithm algorithm) throws Exception {
    Table table = Tables.table(600, 1);
    Recipe recipe = Recipe.of(algorithm, 7);
    Model model = new ForkJoinPool(1).submit(() -> train(table, recipe)).get();

    Model loaded = ModelFile.read(new ByteArrayInputStream(bytes(model)), "saved").model();

    assertThat(metrics(loaded).confusion().macroF1())
        .isGreaterThan(algorithm == Algorithm.AUTOENCODER ? 0.65 : 0.97);
    assertThat(loaded.predict(table).scores()).isDeepEqualTo(model.predict(table).scores());
    assertThat(bytes(new ForkJoinPool(5).submit(() -> train(table, recipe)).get()))
        .isEqualTo(bytes(model));
  }

  @ParameterizedTest
  @EnumSource(names = {"BOOSTED", "SVM_RBF", "MLP"})
  void learnsWhatNoLineCanPart(Algorithm algorithm) throws IOException {
    var rows = Tables.rows(1500, 1);
    rows.forEach(
        row -> row.set(5, (double) row.get(1) * (double) row.get(3) > 0 ? "normal" : "attack"));
    var trainer = new Trainer(Tables.data(Tables.HEADER, rows), Recipe.of(algorithm, 0));

    assertThat(Evaluation.byFolds(trainer, 2, NONE).metrics().confusion().accuracy())
        .isGreaterThan(0.9);
  }

  @ParameterizedTest
  @EnumSource(names = {"GA", "MI", "STEPWISE"})
  void selectionFindsTheTellingColumnsOnAnyNumberOfThreads(Method method) throws Exception {
    Recipe recipe =
        Recipe.of(Algorithm.LOGISTIC, 1).selecting(new Selection(method, 2, 10, 6, false));
    Table table = Tables.table(400, 1);

    Model model = new ForkJoinPool(1).submit(() -> train(table, recipe)).get();

    assertThat(model.encoder().columns()).containsExactly("rate", "proto");
    assertThat(bytes(new ForkJoinPool(4).submit(() -> train(table, recipe)).get()))
        .isEqualTo(bytes(model));
  }

  @Test
  void eachMachineOfACascadeGetsItsOwnColumnsAndTheFirstThatFiresWins() throws IOException {
    Recipe usual =
        Recipe.of(Algorithm.SVM_CASCADE, 1).selecting(new Selection(Method.MI, 1, 2, 1, false));
    var reversed =
        new Recipe(
            usual.algorithm(),
            usual.tuning(),
            usual.scale(),
            usual.selection(),
            OptionalDouble.empty(),
            List.of("probe"));
    Table both = Table.of("both", List.of("rate", "proto"), List.of(List.of(5000, "icmp")));

    Model model = train(Tables.table(400, 1), usual);

    assertThat(model.stages())
        .containsExactly(new Model.Stage(1, List.of("rate")), new Model.Stage(2, List.of("proto")));
    assertThat(model.predict(both).classes()).containsExactly(1);
    assertThat(train(Tables.table(400, 1), reversed).predict(both).classes()).containsExactly(2);
  }

  @ParameterizedTest
  @EnumSource(names = {"SVM", "SVM_CASCADE", "MLP", "AUTOENCODER"})
  void theCutHoldsOnNewRows(Algorithm algorithm) throws IOException {
    Model model = train(Tables.table(10_000, 1), Recipe.of(algorithm, 0).flagging(0.1));

    assertThat(model.cut().orElseThrow().flagged()).isEqualTo(100);
    assertThat(metrics(model).falsePositiveRate()).isCloseTo(0.1, within(0.03));
  }

  /** Whatever is done to rows outside a fold's training rows, its model stays the same. */
  @ParameterizedTest
  @EnumSource
  void encodingSelectionAndCutSeeTrainingRowsOnly(Method method) throws IOException {
    Recipe recipe =
        Recipe.of(Algorithm.SVM, 0).selecting(new Selection(method, 0, 6, 3, false)).flagging(0.05);
    int[] training = IntStream.range(100, 400).toArray();
    var rows = Tables.rows(400, 1);
    var honest = new Trainer(Tables.data(Tables.HEADER, rows), recipe);
    for (int i = 0; i < 100; i++) {
      rows.set(
          i, List.of(Double.NaN, 1e6 * (i % 2), "gre", -50 - i, i, i % 2 == 0 ? "dos" : "normal"));
    }
    var poisoned = new Trainer(Tables.data(Tables.HEADER, rows), recipe);

    assertThat(bytes(poisoned.train(training, NONE)))
        .isEqualTo(bytes(honest.train(training, NONE)));
    assertThat(bytes(poisoned.train(NONE))).isNotEqualTo(bytes(honest.train(NONE)));
  }

  @Test
  void anAutoencoderNoticesAChangeInWhatNeverChangedAmongNormalRows() throws IOException {
    var rows = Tables.rows(400, 1);
    rows.forEach(row -> row.set(4, row.get(5).equals("normal") ? 0 : 100));
    Table table = Table.of("traffic", Tables.HEADER, rows);

    Model model = train(table, Recipe.of(Algorithm.AUTOENCODER, 0));

    assertThat(Evaluation.on(table, model).orElseThrow().metrics().detectionRate()).isOne();
  }

  @Test
  void copiesOfARowOutvoteOneOfAnotherClass() throws IOException {
    var rows =
        IntStream.range(0, 200)
            .mapToObj(i -> List.of(i % 2, (i % 2 == 0) == (i >= 2) ? "normal" : "attack"))
            .toList();
    Table table = Table.of("few", List.of("x", "label"), rows);

    for (Algorithm algorithm :
        List.of(Algorithm.BOOSTED, Algorithm.SVM, Algorithm.SVM_RBF, Algorithm.MLP)) {
      assertThat(train(table, Recipe.of(algorithm, 0)).predict(table).classes())
          .as("%s", algorithm)
          .startsWith(0, 1);
    }
  }
}
