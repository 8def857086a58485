package io.hopwarden.learn;

import io.hopwarden.capture.InputException;
import io.hopwarden.classifier.Examples;
import io.hopwarden.classifier.Linear;
import java.util.BitSet;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/** A subset's worth: a linear SVM's cross-validated macro-F1, less a little for each feature. */
final class Fitness implements ToDoubleFunction<BitSet> {
  private static final int FOLDS = 3;
  private static final int MAX_ROWS = 30_000;

  /** What keeping every feature costs. */
  private static final double PRICE = 0.0001;

  /**
   * A row won by a smaller lead than this counts partly for the runner-up. Otherwise the search
   * chases the few rows that happen to fall on the right side in these folds.
   */
  private static final double CLEAR_LEAD = 0.15;

  private final Encoder encoder;
  private final Examples sample;
  private final int[] foldOfRow;
  private final List<int[]> training;

  Fitness(Distinct rows, Examples all, Encoder encoder, long seed) throws InputException {
    this.encoder = encoder;
    var folds = new Folds(rows.data, rows.rows, FOLDS, seed);
    int[] drawn = all.draw(MAX_ROWS, seed);
    sample = all.represent(drawn);
    foldOfRow = IntStream.of(drawn).map(i -> folds.of(rows.rows[i])).toArray();
    training =
        IntStream.range(0, FOLDS)
            .mapToObj(
                fold ->
                    IntStream.range(0, drawn.length).filter(i -> foldOfRow[i] != fold).toArray())
            .toList();
    if (training.stream().anyMatch(part -> part.length == 0)) {
      throw rows.data.table.refuse(
          "the genetic search needs two or more " + rows.data.units() + " to train on");
    }
  }

  @Override
  public double applyAsDouble(BitSet subset) {
    float[][] scores = Linear.outOfFold(sample.keep(encoder.inputsOf(subset)), training, foldOfRow);
    double[][] confusion = new double[sample.classes()][sample.classes()];
    for (int row = 0; row < sample.size(); row++) {
      int first = Predictions.likeliest(scores, row, -1);
      int second = Predictions.likeliest(scores, row, first);
      double doubt = Math.max(0, 1 - (scores[first][row] - scores[second][row]) / CLEAR_LEAD) / 2;
      confusion[sample.y()[row]][first] += (1 - doubt) * sample.weight()[row];
      confusion[sample.y()[row]][second] += doubt * sample.weight()[row];
    }
    return new Confusion(confusion).macroF1()
        - PRICE * subset.cardinality() / encoder.features().size();
  }
}
