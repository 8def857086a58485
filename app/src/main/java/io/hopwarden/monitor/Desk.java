package io.hopwarden.monitor;

import io.hopwarden.detect.NodeReport;

/** Takes word for the loop from any thread, without blocking. The next tick acts on it. */
public interface Desk {
  /** Every part then hears of the decision, also the one that handed it in. */
  void decide(Decision decision);

  /** The node is cut off: nobody is blamed for losing its packets, and it earns no recovery. */
  void isolated(NodeReport node);

  /**
   * The node is no longer cut off. Its verdict stands, but its evidence is wiped, so that it is
   * accused in a new alert if it resumes.
   */
  void released(NodeReport node);

  /** Tells the operator something, on standard error and in {@link Situation#notes}. */
  void note(String line);
}
