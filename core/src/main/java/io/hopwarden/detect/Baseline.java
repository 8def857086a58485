package io.hopwarden.detect;

import io.hopwarden.observe.Duty.Odds;

/** An upper bound on one relay's honest loss, from its peers and from its own past. */
final class Baseline {
  /** An honest relay may be this many times worse than its peers. */
  private static final double MARGIN = 2.5;

  /**
   * The least chance that a loss begins, where receipt and hearing are confirmed, and elsewhere.
   */
  private static final double CONFIRMED_FLOOR = 0.01;

  private static final double FLOOR = 0.04;

  /** A relay that has lost a little for this many duties is allowed to go on so, up to a limit. */
  private static final int HABIT_DUTIES = 300;

  private static final double MOST_HABIT = 0.1;

  /** Until peers have been watched, they are assumed to lose one packet in so many. */
  private static final double PRIOR_DUTIES = 25;

  /** Until peers have lost anything, they are assumed to have lost one lone packet. */
  private static final double PRIOR_OUTAGES = 1;

  /**
   * The longer a burst has lasted, the likelier it is to go on: its chance falls as this power of
   * its length.
   */
  private static final double TAIL = 9;

  /** However slow the traffic, one more lost packet of a burst is never less likely than this. */
  private static final double LEAST_CONTINUATION = 0.3;

  /** Only duties with less honest chance of loss than this show what is usual. */
  private static final double PLAIN = 0.25;

  /** Few, so that a change of weather shows at the peers before it tells against one relay. */
  private static final int REMEMBERED_LOSSES = 16;

  /** Losses further apart than this many seconds say nothing of the time between them. */
  private static final double LONGEST_STEP = 5;

  private final Court court;
  private final Peers.Member onsets;
  private final Peers.Member outages;
  private final Peers.Member bursts;
  private long learnt;
  private double habit;

  Baseline(Court court) {
    this.court = court;
    onsets = court.onsets.join(2 * HABIT_DUTIES);
    outages = court.outages.join(REMEMBERED_LOSSES);
    bursts = court.bursts.join(REMEMBERED_LOSSES);
  }

  /** The chance that a loss begins with this duty. */
  double onset(Odds odds) {
    double peers = MARGIN * onsets.othersRate(1, PRIOR_DUTIES, court.now());
    double usual = Math.max(peers, Math.min(MOST_HABIT, MARGIN * habit));
    return Math.min(1, odds.chance() + Math.max(odds.confirmed() ? CONFIRMED_FLOOR : FLOOR, usual));
  }

  /** The chance that an outage has lasted this much longer. */
  double continuation(Odds odds, double seconds) {
    double peers = MARGIN * outages.othersRate(0, PRIOR_OUTAGES, court.now());
    // A doubt about one destination explains no outage of the whole relay.
    double outage = Math.max(peers, odds.doubted() && !odds.continued() ? 1 : odds.outageSeconds());
    double further = MARGIN * bursts.othersRate(0, PRIOR_OUTAGES, court.now());
    double least = Math.max(LEAST_CONTINUATION, odds.run() / (odds.run() + TAIL));
    double perPacket = Math.max(least, further / (1 + further));
    return Math.max(odds.continued() ? perPacket : 0, Math.exp(-seconds / outage));
  }

  void learn(Odds odds, boolean begins, boolean lost, double secondsSinceLoss) {
    if (odds.chance() >= PLAIN || odds.lured()) {
      return;
    }
    if (begins) {
      onsets.add(lost ? 1 : 0, 1);
      habit = ++learnt % HABIT_DUTIES == 0 ? onsets.ownRate() : habit;
    }
    // A relay that loses nothing is a peer too: the worst quarter of them all is left out.
    if (lost || learnt % HABIT_DUTIES == 1) {
      int longer = lost && odds.continued() ? 1 : 0;
      int begun = lost && !odds.continued() ? 1 : 0;
      outages.add(longer * Math.min(LONGEST_STEP, secondsSinceLoss), begun);
      bursts.add(longer, begun);
    }
  }
}
