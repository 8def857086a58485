package io.hopwarden.observe;

import static io.hopwarden.protocol.Time.NEVER;
import static io.hopwarden.protocol.Time.SECOND;
import static io.hopwarden.protocol.Transmission.UNKNOWN;

import io.hopwarden.protocol.Address;

/**
 * What a distance-vector router is held to by its own announcements. They take the place of the
 * routers beyond it, which a capture next door does not hear.
 */
final class Assurances {
  /** A metric that changes by more than this share may be another route's. */
  private static final double DRIFT = 0.1;

  /** The cost of a new link falls until its history is full (RFC 8966, appendix A.1). */
  private static final int HISTORY_HELLOS = 16;

  /**
   * A router has noticed a dead link after 2.5 HELLO intervals (RFC 8966, appendix A.2.1). The rest
   * is for its timers.
   */
  private static final int NOTICING_HELLOS = 4;

  /** After a longer pause, a loss may belong to another outage. */
  private static final int PAUSE_HELLOS = 2;

  /** Answers to the last packets that went on are back within this. */
  private static final long ROUND_TRIP = SECOND;

  /** Answers have stopped after this long: twice the time between Linux's ICMP errors. */
  private static final long SILENCE = 2 * SECOND;

  private Assurances() {}

  static void answered(Radio router, Address from, long now) {
    Lane lane = router.lanes.get(from);
    if (lane != null) {
      lane.answeredNanos = now;
    }
  }

  static void announced(Radio router, Lane lane, int metric, long now) {
    boolean changed = lane.metric != UNKNOWN && Math.abs(metric - lane.metric) > DRIFT * metric;
    boolean settling = changed && metric < lane.metric && hasNewLink(router, now);
    // A change explains no losses that had begun before the announcement before it.
    boolean late = lane.shownNanos() < lane.losingNanos && lane.losingNanos < lane.announcedNanos;
    lane.movedNanos = changed && !settling && !late ? now : lane.movedNanos;
    lane.metric = metric;
    lane.announcedNanos = now;
  }

  /**
   * Whether we overheard the relay use its route, and it has announced the same route ever since.
   * Answers that keep coming out of it show that the packets take a link that we do not hear.
   */
  static boolean routeStands(Duty duty, Network network) {
    Lane lane = duty.lane;
    long shown = lane.shownNanos();
    return lane.metric > 0
        && shown > Math.max(lane.movedNanos, lane.refusedNanos)
        && lane.enteredNanos - shown < ROUND_TRIP
        && network.vantages.overhearPartners(duty.relay)
        && !duty.relay.policy.mayBar(duty)
        && (duty.handed.timeNanos - shown < ROUND_TRIP || answersStopped(duty, network.now));
  }

  /**
   * We may have ceased to hear the relay use its route, as when it sends faster or on another
   * radio. Only the destination's answers, by whatever way they come, tell that from dropping.
   */
  private static boolean answersStopped(Duty duty, long now) {
    Lane back = duty.upstream.lanes.get(duty.destination());
    return back != null
        && duty.lane.shownNanos() - back.answeredNanos < SILENCE
        && now - back.answeredNanos > SILENCE;
  }

  /**
   * Notes a loss that is in no doubt, and returns whether an outage has ceased to explain it: after
   * losing every packet for longer than a failure takes to notice, the relay has announced the
   * route again, and called the link that the packets come by sound.
   */
  static boolean outlastsOutage(Duty lost) {
    Lane lane = lost.lane;
    long handed = lost.handed.timeNanos;
    long interval = lost.upstream.hearing.helloIntervalNanos;
    if (lane.losingNanos <= lane.sentNanos || handed - lane.lostNanos > PAUSE_HELLOS * interval) {
      lane.losingNanos = handed;
    }
    lane.lostNanos = handed;
    if (interval == 0 || lane.announcedNanos <= lane.losingNanos) {
      return false;
    }
    long sound = NEVER;
    for (Address own : lost.upstream.addresses.keySet()) {
      Neighbour link = lost.relay.neighbours.get(own);
      sound = link == null ? sound : Math.max(sound, link.soundNanos());
    }
    return sound - lane.losingNanos > NOTICING_HELLOS * interval;
  }

  private static boolean hasNewLink(Radio router, long now) {
    long since = now - HISTORY_HELLOS * router.hearing.helloIntervalNanos;
    return router.neighbours.values().stream().anyMatch(link -> link.firstNanos > since);
  }
}
