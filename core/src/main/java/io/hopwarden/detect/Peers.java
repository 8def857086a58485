package io.hopwarden.detect;

import static io.hopwarden.protocol.Time.NEVER;
import static io.hopwarden.protocol.Time.SECOND;

import io.hopwarden.observe.Capped;
import io.hopwarden.observe.Share;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * How often something happens at the other nodes. The quarter with the highest rates is left out,
 * so that attackers cannot make their own behaviour look usual.
 */
final class Peers {
  private static final int MOST = 512;

  /** With fewer nodes than this, leaving one out would leave too little to compare with. */
  private static final int FEWEST_TO_TRIM = 3;

  private final Map<Share, Boolean> members = new Capped<>(MOST);
  private final Set<Share> counted = new HashSet<>();
  private double events;
  private double trials;
  private long pooledNanos = NEVER;

  /** Adds to one node's record. */
  void add(Share own, double newEvents, double newTrials) {
    double eventsBefore = own.events();
    double trialsBefore = own.trials();
    own.add(newEvents, newTrials);
    members.put(own, true);
    if (counted.contains(own)) {
      events += own.events() - eventsBefore;
      trials += own.trials() - trialsBefore;
    }
  }

  /** The rate of all but this node, as if a prior's events and trials had been seen as well. */
  double rate(Share own, double priorEvents, double priorTrials, long now) {
    if (now - pooledNanos > SECOND) {
      pool(now);
    }
    int self = counted.contains(own) ? 1 : 0;
    return (events - self * own.events() + priorEvents)
        / (trials - self * own.trials() + priorTrials);
  }

  private void pool(long now) {
    pooledNanos = now;
    List<Share> ranked = new ArrayList<>(members.keySet());
    ranked.sort(Comparator.comparingDouble(Share::value));
    int trimmed = ranked.size() < FEWEST_TO_TRIM ? 0 : (ranked.size() + 1) / 4;
    counted.clear();
    events = trials = 0;
    for (Share share : ranked.subList(0, ranked.size() - trimmed)) {
      counted.add(share);
      events += share.events();
      trials += share.trials();
    }
  }
}
