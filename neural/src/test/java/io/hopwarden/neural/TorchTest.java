package io.hopwarden.neural;

import static org.assertj.core.api.Assertions.assertThat;

import io.hopwarden.classifier.Progress;
import io.hopwarden.learn.Algorithm;
import io.hopwarden.learn.Dataset;
import io.hopwarden.learn.Evaluation;
import io.hopwarden.learn.ModelFile;
import io.hopwarden.learn.Provenance;
import io.hopwarden.learn.Recipe;
import io.hopwarden.learn.Roles;
import io.hopwarden.learn.Trainer;
import io.hopwarden.table.Table;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class TorchTest {
  /** No straight line parts these classes. */
  private static Table quadrants(int seed) {
    var random = new Random(seed);
    var rows =
        Stream.generate(() -> List.of(random.nextGaussian(), random.nextGaussian()))
            .map(
                at ->
                    List.of(at.get(0), at.get(1), at.get(0) * at.get(1) > 0 ? "normal" : "attack"))
            .limit(400)
            .toList();
    return Table.of("quadrants", List.of("a", "b", "label"), rows);
  }

  @ParameterizedTest
  @EnumSource(names = {"CNN", "LSTM", "BILSTM"})
  void learnsRepeatablyAndSurvivesSaving(Algorithm algorithm) throws IOException {
    var data = new Dataset(quadrants(1), Roles.INFERRED);
    var trainer = new Trainer(data, Recipe.of(algorithm, 3));
    var file = new ModelFile(Provenance.of(data, List.of()), trainer.train(Progress.NONE));

    var loaded = ModelFile.read(new ByteArrayInputStream(file.bytes()), "saved").model();

    assertThat(Evaluation.on(quadrants(2), loaded).orElseThrow().metrics().confusion().accuracy())
        .isGreaterThan(0.9);
    assertThat(trainer.train(Progress.NONE).parameters()).isDeepEqualTo(loaded.parameters());
    assertThat(algorithm.learner().fits(loaded.parameters(), 3, 5)).isFalse();
  }
}
