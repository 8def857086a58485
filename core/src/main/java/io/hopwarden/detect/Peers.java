package io.hopwarden.detect;

import static io.hopwarden.protocol.Time.NEVER;
import static io.hopwarden.protocol.Time.SECOND;

import io.hopwarden.observe.Share;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * How often something happens at the other nodes. The quarter with the highest rates is left out,
 * so that attackers cannot make their own behaviour look usual.
 */
final class Peers {
  /** Past this, the half that has added nothing for longest is dropped. */
  private static final int MOST = 512;

  /** With fewer nodes than this, leaving one out would leave too little to compare with. */
  private static final int FEWEST_TO_TRIM = 3;

  private final List<Member> members = new ArrayList<>();
  private double events;
  private double trials;
  private long additions;
  private long pooledNanos = NEVER;

  /** One node's own record, and its view of the others. */
  final class Member {
    private final Share own;
    private long latestAddition;
    private boolean listed;
    private boolean counted;

    private Member(double memory) {
      own = new Share(memory);
    }

    double ownRate() {
      return own.value();
    }

    void add(double newEvents, double newTrials) {
      if (!listed) {
        enlist(this);
      }
      latestAddition = ++additions;
      count(-1);
      own.add(newEvents, newTrials);
      count(1);
    }

    /** The rate of all the others, as if a prior's events and trials had been seen as well. */
    double othersRate(double priorEvents, double priorTrials, long now) {
      if (now - pooledNanos > SECOND) {
        pooledNanos = now;
        pool();
      }
      int self = counted ? 1 : 0;
      double otherTrials = Math.max(0, trials - self * own.trials());
      return otherTrials + priorTrials == 0
          ? 0
          : Math.max(0, events - self * own.events() + priorEvents) / (otherTrials + priorTrials);
    }

    private void count(int sign) {
      if (counted) {
        events += sign * own.events();
        trials += sign * own.trials();
      }
    }
  }

  /** A record that remembers about this many trials. */
  Member join(double memory) {
    return new Member(memory);
  }

  private void enlist(Member member) {
    if (members.size() == MOST) {
      members.sort(Comparator.comparingLong(other -> -other.latestAddition));
      List<Member> stale = members.subList(MOST / 2, MOST);
      stale.forEach(other -> other.listed = other.counted = false);
      stale.clear();
      pooledNanos = NEVER;
    }
    member.listed = true;
    members.add(member);
  }

  private void pool() {
    members.sort(Comparator.comparingDouble(Member::ownRate));
    int kept = members.size() - (members.size() < FEWEST_TO_TRIM ? 0 : (members.size() + 1) / 4);
    events = trials = 0;
    for (int rank = 0; rank < members.size(); rank++) {
      members.get(rank).counted = rank < kept;
      members.get(rank).count(1);
    }
  }
}
