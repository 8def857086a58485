package io.hopwarden.learn;

import io.hopwarden.capture.InputException;
import io.hopwarden.classifier.Examples;
import io.hopwarden.classifier.Progress;
import java.util.BitSet;
import java.util.function.UnaryOperator;

/** Runs a recipe's selection method. A subset has a bit for each feature of the encoder. */
record Selector(Distinct rows, Encoder encoder, Recipe recipe) {
  BitSet forAllClasses(Progress progress) throws InputException {
    return select(examples -> examples, progress);
  }

  /** The features that tell one class from all others. */
  BitSet forClass(int positive, Progress progress) throws InputException {
    return select(examples -> examples.against(y -> y == positive), progress);
  }

  private BitSet select(UnaryOperator<Examples> task, Progress progress) throws InputException {
    Selection selection = recipe.selection();
    int width = encoder.features().size();
    return switch (selection.method()) {
      case NONE -> {
        var all = new BitSet();
        all.set(0, width);
        yield all;
      }
      case GA -> {
        var fitness =
            new Fitness(rows, task.apply(rows.encode(encoder)), encoder, recipe.tuning().seed());
        yield Evolution.search(width, fitness, selection, recipe.tuning().seed(), progress);
      }
      case MI -> {
        int count = selection.features() == 0 ? (width + 1) / 2 : selection.features();
        yield MutualInformation.best(count, rows, task.apply(rows.encode(encoder)), encoder);
      }
      case STEPWISE -> Stepwise.select(rows, task, encoder.columns(), progress);
    };
  }
}
