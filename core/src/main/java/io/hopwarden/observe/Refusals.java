package io.hopwarden.observe;

import static io.hopwarden.protocol.Time.MILLISECOND;
import static io.hopwarden.protocol.Time.NEVER;
import static io.hopwarden.protocol.Time.SECOND;
import static io.hopwarden.protocol.Transmission.UNKNOWN;

/** One radio's word that it has no route: when that excuses a loss, and when it looks staged. */
final class Refusals {
  /** Close to RFC 3561's RERR_RATELIMIT, above which a node drops without a word. */
  private static final int PER_SECOND = 8;

  /** Less than the two HELLO intervals after which a silent neighbour is given up. */
  private static final long WORKING = 1500 * MILLISECOND;

  private static final double WELL_HEARD = 0.1;

  /** After so many errors that it went back on, the next is not believed either. */
  static final int HABITUAL = 3;

  private final Radio radio;
  private final Spans speechless = new Spans();
  private long secondNanos = NEVER;
  private long latestNanos = NEVER;
  private int count;

  Refusals(Radio radio) {
    this.radio = radio;
  }

  void add(Lane lane, Host destination, long now) {
    if (lane.latest != null && unprovoked(lane, destination, now)) {
      lane.latest.blamed = true;
    }
    lane.refusedNanos = now;
    lane.metric = UNKNOWN;
    if (now - secondNanos > SECOND) {
      secondNanos = now;
      count = 0;
    }
    // One message may name several destinations.
    if (now > latestNanos && ++count >= PER_SECOND) {
      speechless.add(now, now + SECOND);
    }
    latestNanos = now;
  }

  /** Whether the route worked a moment ago, and we would have heard of anything that broke it. */
  private boolean unprovoked(Lane lane, Host destination, long now) {
    Radio hop = lane.relayedTo;
    long worked = lane.relayedNanos;
    if (hop == null || now - worked >= WORKING || !radio.hearing.exact() || !hop.hearing.exact()) {
      return false;
    }
    Lane onward = hop.lanes.get(destination.address);
    return Math.max(Math.max(lane.refusedNanos, lane.offeredNanos), destination.requestedNanos)
            < worked
        && radio.unicasts.failedNanos < worked - WORKING
        && (onward == null || onward.refusedNanos < worked - WORKING)
        && hop.hearing.missed.value() < WELL_HEARD
        && !radio.hearing.gaps.overlaps(worked, now);
  }

  /** Not if it went on to claim or use the route, nor if nothing had broken that. */
  boolean excuse(Duty lost) {
    Lane lane = lost.lane;
    boolean habitual =
        lane.recantations >= HABITUAL && lane.resumedNanos > lost.handed.timeNanos - SECOND;
    boolean recanted = habitual || (lane.recantations > 0 && lane.resumedNanos > lane.refusedNanos);
    return !lost.blamed
        && ((cover(lost) && !recanted)
            || speechless.overlaps(lost.handed.timeNanos, lost.handed.timeNanos));
  }

  /** Whether the relay's word, around that time, was that it has no route. */
  static boolean cover(Duty duty) {
    Lane lane = duty.lane;
    return lane.refusing()
        || duty.refusedWhenHanded
        || duty.handed.timeNanos - lane.refusedNanos < duty.relay.pace.forwarding;
  }
}
