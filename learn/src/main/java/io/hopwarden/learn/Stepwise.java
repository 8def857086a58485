package io.hopwarden.learn;

import io.hopwarden.capture.InputException;
import io.hopwarden.classifier.Examples;
import io.hopwarden.classifier.Likelihood;
import io.hopwarden.classifier.Progress;
import java.util.BitSet;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * Forward selection for logistic regression: the feature with the most significant score test
 * enters, until none is significant or the classes are parted. Several classes count as normal
 * against the rest.
 */
final class Stepwise {
  private static final double SIGNIFICANCE = 0.05;

  private Stepwise() {}

  /** A bit for each of the columns. */
  static BitSet select(
      Distinct rows, UnaryOperator<Examples> task, List<String> columns, Progress progress)
      throws InputException {
    Encoder encoder = Regression.encoder(rows, columns);
    if (encoder.inputs() > Likelihood.MAX_INPUTS) {
      throw rows.data.table.refuse(
          "stepwise selection takes at most " + Likelihood.MAX_INPUTS + " numbers and categories");
    }
    Examples examples = task.apply(rows.encode(encoder)).against(y -> y > 0);
    var chosen = new BitSet();
    for (int next = next(examples, encoder, chosen);
        next >= 0;
        next = next(examples, encoder, chosen)) {
      chosen.set(next);
      progress.report("features entered", chosen.cardinality(), columns.size());
    }
    if (chosen.isEmpty()) {
      throw rows.data.table.refuse("stepwise selection found no feature that is significant at 5%");
    }
    var subset = new BitSet();
    encoder.keep(chosen).columns().stream().map(columns::indexOf).forEach(subset::set);
    return subset;
  }

  private static int next(Examples examples, Encoder encoder, BitSet chosen) {
    BitSet fitted = encoder.inputsOf(chosen);
    var fit = new Likelihood(examples.keep(fitted));
    if (fit.separation() == Likelihood.Separation.COMPLETE) {
      return -1;
    }
    Likelihood.Candidates candidates = fit.new Candidates(examples.x());
    int best = -1;
    double bestP = SIGNIFICANCE;
    double bestExcess = Double.POSITIVE_INFINITY;
    for (int f = chosen.nextClearBit(0);
        f < encoder.features().size();
        f = chosen.nextClearBit(f + 1)) {
      var one = new BitSet();
      one.set(f);
      BitSet added = encoder.inputsOf(one);
      added.clear(0);
      Likelihood.Score score = candidates.score(fitted, added);
      double p =
          score.freedom() == 0 ? 1 : Regression.significance(score.chiSquare(), score.freedom());
      // In a large table several p-values underflow to 0.
      double excess = score.chiSquare() - score.freedom();
      if (p < bestP || (p == bestP && excess > bestExcess)) {
        best = f;
        bestP = p;
        bestExcess = excess;
      }
    }
    return best;
  }
}
