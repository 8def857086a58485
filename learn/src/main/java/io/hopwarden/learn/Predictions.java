package io.hopwarden.learn;

/**
 * A class for each row, and how far the row leans to it.
 *
 * @param scores where there is a normal class, or only two, one series: the likeliest other class's
 *     lead over class 0, less the cut. Otherwise each class's lead over its best rival
 */
@SuppressWarnings("ArrayRecordComponent")
public record Predictions(int[] classes, float[][] scores) {
  static Predictions blank(Labelling labelling, int rows) {
    int classes = labelling.classes().size();
    return new Predictions(
        new int[rows],
        new float[labelling.normal().isPresent() || classes == 2 ? 1 : classes][rows]);
  }

  /** Above 0 for an attack; without a normal class, the predicted class's lead. */
  public float score(int row) {
    return scores[scores.length == 1 ? 0 : classes[row]][row];
  }

  /** The first class of {@code order} that passes the cut wins; failing that, the likeliest. */
  void decide(int row, float[][] raw, int at, float cut, int[] order) {
    for (int k = 0; k < scores.length; k++) {
      scores[k][row] = raw[k][at] - raw[likeliest(raw, at, k)][at];
    }
    if (scores.length > 1) {
      classes[row] = likeliest(raw, at, -1);
      return;
    }
    scores[0][row] = -scores[0][row] - cut;
    classes[row] = scores[0][row] > 0 ? likeliest(raw, at, 0) : 0;
    for (int k : order) {
      if (raw[k][at] - raw[0][at] > cut) {
        classes[row] = k;
        return;
      }
    }
  }

  static int likeliest(float[][] raw, int at, int except) {
    int best = except == 0 ? 1 : 0;
    for (int k = best + 1; k < raw.length; k++) {
      best = k != except && raw[k][at] > raw[best][at] ? k : best;
    }
    return best;
  }

  Predictions select(int[] rows) {
    var chosen = new Predictions(new int[rows.length], new float[scores.length][rows.length]);
    for (int i = 0; i < rows.length; i++) {
      copy(rows[i], chosen, i);
    }
    return chosen;
  }

  /** Copies these, in order, to the given rows of others. */
  void copyTo(Predictions all, int[] rows) {
    for (int i = 0; i < rows.length; i++) {
      copy(i, all, rows[i]);
    }
  }

  private void copy(int row, Predictions target, int place) {
    target.classes[place] = classes[row];
    for (int k = 0; k < scores.length; k++) {
      target.scores[k][place] = scores[k][row];
    }
  }
}
