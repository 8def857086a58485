package io.hopwarden.learn;

import io.hopwarden.capture.InputException;
import io.hopwarden.classifier.Learner;
import io.hopwarden.classifier.Matrix;
import io.hopwarden.table.Table;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * All that is needed to classify rows.
 *
 * @param stages a cascade's machines in the order in which they are asked; else empty
 * @param positions present if the training table had no header
 * @param cut present if it was set for a share of false alarms; else the cut is 0
 */
@SuppressWarnings("ArrayRecordComponent")
public record Model(
    Recipe recipe,
    Labelling labelling,
    Encoder encoder,
    List<Stage> stages,
    Optional<Positions> positions,
    Optional<Cut> cut,
    float[][] parameters) {
  private static final int BLOCK = 8192;

  /** The machine for one class, given by its position, and the columns that it reads. */
  public record Stage(int target, List<String> columns) {}

  /** The score above which a row is an attack, and how many held-out normal rows exceed it. */
  public record Cut(float level, int heldOut, int flagged) {}

  Model with(Cut chosen) {
    return new Model(
        recipe, labelling, encoder, stages, positions, Optional.of(chosen), parameters);
  }

  /** Whether its parts agree, as they do in any model that was trained. */
  boolean isSound() throws InputException {
    int classes = labelling.classes().size();
    List<String> columns = encoder.columns();
    return classes >= 2
        && classes <= Labelling.MAX_CLASSES
        && encoder.inputs() <= Matrix.MAX_INPUTS
        && Set.copyOf(columns).size() == columns.size()
        && stages.stream().allMatch(stage -> stage.target > 0 && stage.target < classes)
        && positions.stream().allMatch(Positions::isSound)
        && recipe.algorithm().learner().fits(parameters, encoder.inputs(), classes);
  }

  /** Refuses a table that does not fit, and returns what is doubtful about one that does. */
  public List<String> check(Table table) throws InputException {
    var notes = new ArrayList<String>();
    if (positions.isPresent() && table.isPositional()) {
      notes.addAll(positions.get().check(table));
    }
    notes.addAll(encoder.check(table));
    return notes;
  }

  public Predictions predict(Table table) throws InputException {
    check(table);
    var repeats = new Repeats(table, encoder.columns());
    return predict(table, repeats.distinct).select(repeats.kind);
  }

  Predictions predict(Table table, int[] rows) throws InputException {
    Learner learner = recipe.algorithm().learner();
    Encoding encoding = encoder.on(table);
    int classes = labelling.classes().size();
    var predictions = Predictions.blank(labelling, rows.length);
    int[] order = stages.stream().mapToInt(Stage::target).toArray();
    float level = cut.map(Cut::level).orElse(0f);
    IntStream.range(0, (rows.length + BLOCK - 1) / BLOCK)
        .parallel()
        .forEach(
            block -> {
              int from = block * BLOCK;
              int[] part = Arrays.copyOfRange(rows, from, Math.min(rows.length, from + BLOCK));
              float[][] scores = learner.score(parameters, encoding.encode(part), classes);
              for (int i = 0; i < part.length; i++) {
                predictions.decide(from + i, scores, i, level, order);
              }
            });
    return predictions;
  }
}
