package io.hopwarden.learn;

import static io.hopwarden.classifier.Progress.NONE;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.hopwarden.table.Table;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * A layout has a letter a column: rate, bytes, two alike of noise, a flag, an id, the label, a
 * label that is always 1, and _ for an empty column.
 */
class PositionsTest {
  @TempDir Path folder;

  private Table table(String layout, int rows) throws IOException {
    var random = new Random(rows);
    var text = new StringBuilder();
    for (int row = 0; row < rows; row++) {
      int label = layout.contains("1") ? 1 : row % 2;
      Map<Character, Object> cells =
          Map.of(
              'r',
              label + random.nextDouble(),
              'b',
              random.nextInt(40, 1500),
              'x',
              random.nextGaussian(),
              'y',
              random.nextGaussian(),
              'f',
              random.nextInt(2),
              'i',
              row + 1,
              'L',
              label,
              '1',
              1,
              '_',
              "");
      text.append(
          layout.chars().mapToObj(c -> "" + cells.get((char) c)).collect(joining(",", "", "\n")));
    }
    return Table.read(Files.writeString(folder.resolve("table"), text));
  }

  private Model savedModel(String layout) throws IOException {
    var data = new Dataset(table(layout, 300), Roles.INFERRED);
    Model model = new Trainer(data, Recipe.of(Algorithm.SVM, 0)).train(NONE);
    byte[] bytes = new ModelFile(Provenance.of(data, List.of()), model).bytes();
    return ModelFile.read(new ByteArrayInputStream(bytes), "saved").model();
  }

  @ParameterizedTest
  @CsvSource({
    "rbxyL, bxyL, a column too few",
    "rbxyL, rbxL, a column too few",
    "rbxfL, rxfL, a column too few",
    "rbxfL, irbxf, a column too many",
    "rbxfL, Lrbxf, a column too many",
    "rbxyL, irbxyL, 6 columns",
    "rbxyL, rbx, 3 columns"
  })
  void shiftedColumnsAreRefused(String training, String test, String cause) throws IOException {
    Model model = savedModel(training);
    Table table = table(test, 20);

    assertThatThrownBy(() -> model.predict(table)).hasMessageContainingAll("no header", cause);
  }

  @ParameterizedTest
  @CsvSource({"rbxyL, 50", "rbxy, 50", "rbxy_, 50", "rbxy1, 50", "rbxyL_, 50", "rbxy, 1"})
  void columnsInPlacePassInSilence(String test, int rows) throws IOException {
    assertThat(savedModel("rbxyL").check(table(test, rows))).isEmpty();
  }

  @Test
  void whatCannotBeToldIsSaid() throws IOException {
    assertThat(savedModel("rbxfL").check(table("rbxL", 20)))
        .singleElement()
        .asString()
        .contains("if that is the label, a column is missing");
    assertThat(savedModel("rbxyL").check(table("bxyL", 1))).hasSize(1);
  }
}
