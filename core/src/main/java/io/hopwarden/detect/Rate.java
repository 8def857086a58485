package io.hopwarden.detect;

import static io.hopwarden.protocol.Time.NEVER;
import static io.hopwarden.protocol.Time.SECOND;

/** Holds a node's rate against a limit and against its peers: it must be far beyond both. */
final class Rate {
  private static final double FAR_BEYOND = 4;

  private final Court court;
  private final Charge charge;
  private final Overrun overrun = new Overrun();

  /** Events per second in which there were any. */
  private final Peers.Member perSecond;

  private double usual;
  private long secondNanos = NEVER;
  private int count;

  Rate(Court court, Peers peers, Charge charge) {
    this.court = court;
    perSecond = charge.dossier.among(peers, 60);
    this.charge = charge;
  }

  /** Counts one event, and says whether it is one too many. */
  boolean exceeds(double limit) {
    countForPeers();
    boolean over = overrun.add(court.now(), Math.max(limit, FAR_BEYOND * usual));
    if (overrun.calm()) {
      charge.forgive();
    }
    return over;
  }

  /** Counts an event that shows what is usual, and is not held against the node. */
  void countForPeers() {
    if (court.now() - secondNanos >= SECOND) {
      if (count > 0 && charge.verdict() == Verdict.NORMAL) {
        perSecond.add(count, 1);
      }
      usual = perSecond.othersRate(0, 0, court.now());
      secondNanos = court.now();
      count = 0;
    }
    count++;
  }

  /** With no peer to compare it with, a fast node is only odd. */
  void judge() {
    judge(Verdict.MALICIOUS);
  }

  void judge(Verdict worst) {
    if (overrun.sustained()) {
      charge.raise(usual > 0 ? worst : Verdict.SUSPECT);
    }
  }

  int peak() {
    return overrun.peak();
  }
}
