package io.hopwarden.method.multilevel;

import java.util.Locale;

/** The parts of the method that can be switched off. */
public enum Stage {
  /** The first level: a node's traffic against the network's. */
  TRAFFIC,
  /** The second: its dealings against its neighbours'. */
  NEIGHBOURS,
  /**
   * The third: its behaviour against its own history, and whether its neighbours' moves with it.
   */
  PATTERNS,
  /** The threshold follows the scores. Without this it stays at its base. */
  ADAPTATION,
  /** Trust scores, and so the list of trusted nodes. */
  TRUST,
  /** Slight and familiar flags are dropped. */
  FILTER,
  /** Dropped flags raise the threshold, and upheld ones lower it again. */
  FEEDBACK;

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
