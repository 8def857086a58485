package io.hopwarden.observe;

import io.hopwarden.observe.Duty.Fate;
import io.hopwarden.protocol.Transmission.Log;
import io.hopwarden.protocol.Transmission.Receipt;

/** Decides when a relay has had its time, and hands each duty to the tests in the order given. */
final class Settlement {
  private static final int MOST_WAITING = 4096;

  private final Network network;
  private final Excuses excuses;
  private final Doubts doubts;

  Settlement(Network network) {
    this.network = network;
    var reach = new Reach(network);
    excuses = new Excuses(network, reach);
    doubts = new Doubts(network, reach);
  }

  void settleDue(Radio relay) {
    for (Duty duty = relay.duties.peek(); duty != null && due(duty); duty = relay.duties.peek()) {
      settle(relay.duties.remove());
    }
  }

  /** Settles what has been seen to go on, and abandons the rest. */
  void abandon(Radio relay) {
    for (Duty duty = relay.duties.poll(); duty != null; duty = relay.duties.poll()) {
      duty.excuse = Duty.Excuse.NOT_HEARD;
      duty.fate = duty.fate == Fate.LOST ? Fate.LOST : Fate.SENT;
      relay.conduct.settled(duty);
    }
  }

  private boolean due(Duty duty) {
    long age = network.now - duty.handed.timeNanos;
    if (age < duty.relay.pace.grace * (duty.relay.hearing.awaitsFrames() ? 2 : 1)) {
      return false;
    }
    return duty.fate == Fate.SENT
        || duty.heardFromRelay()
        || age > duty.relay.pace.patience
        || duty.relay.duties.size() > MOST_WAITING;
  }

  /** A relay that blocks a node discards what comes from it, and has no route to it. */
  private boolean blocked(Duty duty) {
    long time = duty.handed.timeNanos;
    return network.isolated(duty.upstream, time) || network.isolated(duty.destination(), time);
  }

  private void settle(Duty duty) {
    if (duty.fate == Fate.LOST && blocked(duty)) {
      duty.lane.latest = duty.lane.latest == duty ? null : duty.lane.latest;
      return;
    }
    Packet sequel = duty.sequel;
    if (duty.fate == Fate.TUNNELLED && sequel != null && duty.nextHop != null) {
      duty.relay.detours.explain(duty, duty.nextHop, sequel, network);
    } else if (duty.fate != Fate.SENT && network.strays.preceded(duty)) {
      duty.fate = Fate.SENT;
      duty.nextHop = null;
    } else if (duty.fate == Fate.ALTERED) {
      duty.confusion = confusion(duty);
    }
    // Under a protocol whose messages a log does not spell out, the source may pick each hop.
    boolean unexplainable = duty.log != Log.NONE && duty.relay.style == null;
    if ((unexplainable || duty.relay.hearing.disordered(duty.handed.timeNanos))
        && duty.fate == Fate.SENT) {
      duty.nextHop = null;
    }
    duty.excuse = excuses.of(duty);
    if (duty.excuse == null) {
      duty.odds = duty.relay.pace == Pace.SLOW ? MoteDoubts.odds(duty) : doubts.odds(duty);
    }
    duty.pleaded = duty.fate == Fate.LOST && doubts.restOnItsWord(duty);
    Lane lane = duty.lane;
    lane.latest = lane.latest == duty ? null : lane.latest;
    if (duty.fate != Fate.LOST) {
      if (duty.claim != null && duty.nextHop != null && duty.fate == Fate.SENT) {
        duty.claim.test(duty, duty.nextHop);
      }
      duty.relay.policy.passed(duty);
      duty.relay.detours.passed();
      lane.sentNanos = duty.handed.timeNanos;
      lane.nextHop = duty.nextHop;
      lane.lostInARow = 0;
      if (duty.receipt != Receipt.YES) {
        duty.relay.losingFrom.remove(duty.upstream);
      }
    } else if (duty.excuse == null) {
      duty.relay.policy.lost(duty);
      lane.lostInARow += Doubts.lengthensOutage(duty) ? 1 : 0;
      if (duty.receipt != Receipt.YES) {
        duty.relay.losingFrom.put(duty.upstream, true);
      }
    }
    duty.relay.conduct.settled(duty);
  }

  /** Without a packet id, a missed handover and a missed sequel together look like one change. */
  private static double confusion(Duty duty) {
    if (duty.handed.numbered) {
      return 0;
    }
    Radio relay = duty.relay;
    double missed = relay.hearing.missed.value() + duty.upstream.hearing.missed.value();
    return Math.min(1, 2 * (missed + relay.unexplained.value()));
  }
}
