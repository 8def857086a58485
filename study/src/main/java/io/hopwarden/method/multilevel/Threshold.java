package io.hopwarden.method.multilevel;

import java.util.Collection;

/** The score above which a node is flagged (step 3), with the feedback of step 5. */
final class Threshold {
  /** In the first window, and wherever there are too few scores to take a spread from. */
  private static final double BASE = 0.3;

  private static final int FEWEST_SCORES = 3;

  /** How far one window's outcomes can move it, and all of them. */
  private static final double STEP = 0.01;

  private static final double MOST_FEEDBACK = 0.1;

  private final MultilevelSettings settings;
  private boolean started;
  private double feedback;

  Threshold(MultilevelSettings settings) {
    this.settings = settings;
  }

  double among(Collection<Profile> nodes) {
    if (!started || nodes.size() < FEWEST_SCORES || !settings.has(Stage.ADAPTATION)) {
      return BASE + feedback;
    }
    double mean = nodes.stream().mapToDouble(node -> node.score).sum() / nodes.size();
    double squares = nodes.stream().mapToDouble(node -> Math.pow(node.score - mean, 2)).sum();
    return mean + settings.alpha() * Math.sqrt(squares / nodes.size()) + feedback;
  }

  /** Ends a window, with how many of its flags the filter dropped and upheld. */
  void learn(int dropped, int upheld) {
    started = true;
    if (settings.has(Stage.FEEDBACK) && dropped + upheld > 0) {
      double moved = feedback + STEP * (dropped - upheld) / (dropped + upheld);
      feedback = Math.max(0, Math.min(MOST_FEEDBACK, moved));
    }
  }
}
