package io.hopwarden.learn;

import io.hopwarden.capture.InputException;
import io.hopwarden.classifier.Examples;
import io.hopwarden.classifier.Linear;
import io.hopwarden.classifier.Tuning;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.ToDoubleFunction;

/** A subset's worth: a linear SVM's cross-validated macro-F1, less a little for each feature. */
final class Fitness implements ToDoubleFunction<BitSet> {
  private static final int FOLDS = 3;
  private static final int MAX_ROWS = 30_000;

  /** What keeping every feature costs. */
  private static final double PRICE = 0.001;

  private final Encoder encoder;
  private final int classes;
  private final List<Split> splits = new ArrayList<>();

  private record Split(Examples training, Examples test) {}

  Fitness(Distinct rows, Examples all, Encoder encoder, Tuning tuning) throws InputException {
    this.encoder = encoder;
    classes = all.classes();
    var folds = new Folds(rows.data, rows.rows, FOLDS, tuning.seed());
    int[] drawn = all.draw(MAX_ROWS, tuning.seed());
    Examples sample = all.represent(drawn);
    for (int f = 0; f < FOLDS; f++) {
      int fold = f;
      IntPredicate inside = i -> folds.of(rows.rows[drawn[i]]) == fold;
      var split = new Split(sample.where(inside.negate()), sample.where(inside));
      if (split.training.size() == 0) {
        throw rows.data.table.refuse(
            "the genetic search needs training rows from two groups or more");
      }
      splits.add(split);
    }
  }

  @Override
  public double applyAsDouble(BitSet subset) {
    BitSet inputs = encoder.inputsOf(subset);
    double[][] confusion = new double[classes][classes];
    for (Split split : splits) {
      Examples test = split.test.keep(inputs);
      float[][] scores =
          Linear.SVM.score(Linear.roughSvm(split.training.keep(inputs)), test.x(), classes);
      for (int row = 0; row < test.size(); row++) {
        confusion[test.y()[row]][Predictions.likeliest(scores, row, -1)] += test.weight()[row];
      }
    }
    return new Confusion(confusion).macroF1()
        - PRICE * subset.cardinality() / encoder.features().size();
  }
}
