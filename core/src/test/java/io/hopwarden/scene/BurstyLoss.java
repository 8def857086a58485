package io.hopwarden.scene;

import java.util.Random;

/** A Gilbert-Elliott channel that loses everything in its bad state and nothing in its good one. */
public final class BurstyLoss {
  private final double ends;
  private final double begins;
  private final Random random;
  private boolean bad;

  /** Loses this share of packets, in runs of this mean length. */
  public BurstyLoss(double share, double run, Random random) {
    ends = 1 / run;
    begins = ends * share / (1 - share);
    this.random = random;
  }

  /** Whether the next packet is lost. */
  public boolean next() {
    bad ^= random.nextDouble() < (bad ? ends : begins);
    return bad;
  }
}
