package io.hopwarden.detect;

import static io.hopwarden.protocol.Time.NEVER;

import io.hopwarden.observe.Capped;
import io.hopwarden.observe.Claim;
import io.hopwarden.observe.Conduct;
import io.hopwarden.observe.Duty;
import io.hopwarden.observe.Share;
import io.hopwarden.protocol.Address;
import io.hopwarden.protocol.Time;
import java.util.Map;

/**
 * Blackholes and greyholes. Honest loss comes in bursts, so the test asks how often a loss begins
 * and how long it lasts, not how many packets it takes: one outage is one piece of evidence,
 * however heavy the traffic.
 */
final class Dropping implements Conduct {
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

  /** A few long outages at other relays do not yet make them usual. */
  private static final double PRIOR_OUTAGES = 10;

  /** However slow the traffic, one more lost packet of a burst is never less likely than this. */
  private static final double LEAST_CONTINUATION = 0.1;

  /** How long an attacker that works in spells is taken to keep one up. */
  private static final double SPELL_SECONDS = 8;

  /** No outage explains losing packets on a route that was forged, so each of them counts. */
  private static final double LURED_LOSS = 0.05;

  /** Only duties with less honest chance of loss than this show what is usual. */
  private static final double PLAIN = 0.25;

  private static final double NEARLY_ALL = 0.95;

  /** A relay that drops all packets of fewer sources than this may be picking on them. */
  private static final int MANY_SOURCES = 3;

  private final Court court;
  private final Charge charge;
  private final Mixture shares = new Mixture();
  private final Wealth spells = new Wealth();
  private final Selection sources = new Selection();
  private final Selection destinations = new Selection();
  private final Share onsets = new Share(2000);
  private final Share outages = new Share(100);
  private boolean losing;
  private long lostNanos = NEVER;
  private long onsetNanos = NEVER;
  private long handed;
  private long attracted;
  private long lured;
  private long learnt;
  private double habit;
  private final Map<Address, Boolean> victims = new Capped<>(MANY_SOURCES);

  Dropping(Dossier dossier) {
    court = dossier.court();

    charge = new Charge(dossier, this::attack, this::summary);
  }

  @Override
  public void settled(Duty duty) {
    boolean lost = duty.fate() == Duty.Fate.LOST;
    if (charge.acts() == 0) {
      handed = attracted = lured = 0;
      victims.clear();
    }
    handed++;
    if (duty.excuse() != null) {
      return;
    }
    long time = duty.handed().timeNanos();
    Duty.Odds odds = duty.odds();
    double since = Math.max(0, Time.seconds(time - lostNanos));
    double honest = Math.min(1, odds.chance() + usualOnset(odds));
    // An outage of the whole relay reaches each destination with that one's next packet.
    boolean begins = !odds.continued() && !(losing && onsetNanos > odds.sentNanos());
    double inSpell = honest;
    if (odds.lured()) {
      honest = inSpell = LURED_LOSS;
    } else if (!begins) {
      honest = Math.max(honest, continuation(odds, since));
      inSpell = losing ? Math.exp(-since / SPELL_SECONDS) : honest;
    }
    if (honest >= 1 && Double.isInfinite(odds.outageSeconds())) {
      return;
    }
    learn(odds, begins, lost, since);
    losing = lost;
    onsetNanos = lost && begins ? time : onsetNanos;

    record(duty, lost);
    double wealth =
        0.4 * shares.bet(lost, honest, time)
            + 0.3 * spells.bet(lost, honest, inSpell, time)
            + 0.15 * sources.bet(duty.source(), lost, honest, time)
            + 0.15 * destinations.bet(duty.destination(), lost, honest, time);
    if (lost) {
      charge.weigh(wealth);
    }
  }

  private double usualOnset(Duty.Odds odds) {
    double usual = court.onsets.rate(onsets, 1, PRIOR_DUTIES, court.now());
    return Math.max(
        Math.max(odds.confirmed() ? CONFIRMED_FLOOR : FLOOR, MARGIN * usual),
        Math.min(MOST_HABIT, MARGIN * habit));
  }

  /** The chance that an honest outage has lasted this much longer. */
  private double continuation(Duty.Odds odds, double seconds) {
    boolean otherLane = !odds.continued() && Double.isInfinite(odds.outageSeconds());
    double usual = MARGIN * court.outages.rate(outages, 0, PRIOR_OUTAGES, court.now());
    double outage = Math.max(usual, otherLane ? 1 : odds.outageSeconds());
    return Math.max(odds.continued() ? LEAST_CONTINUATION : 0, Math.exp(-seconds / outage));
  }

  private void learn(Duty.Odds odds, boolean begins, boolean lost, double since) {
    if (charge.verdict() != Verdict.NORMAL) {
      court.onsets.exclude(onsets);
      court.outages.exclude(outages);
    } else if (odds.chance() < PLAIN && !odds.lured()) {
      if (begins) {
        court.onsets.add(onsets, lost ? 1 : 0, 1);
        habit = ++learnt % HABIT_DUTIES == 0 ? onsets.value() : habit;
      }
      if (lost) {
        court.outages.add(
            outages, odds.continued() ? Math.min(1, since) : 0, odds.continued() ? 0 : 1);
      }
    }
  }

  private void record(Duty duty, boolean lost) {
    if (!lost) {
      charge.pass();
      return;
    }
    lostNanos = duty.handed().timeNanos();
    charge.act(duty.handed(), "handed to it to relay, and never sent on");
    victims.put(duty.source(), true);
    Claim claim = duty.claim();
    attracted += claim != null && claim.direct() ? 1 : 0;
    lured += duty.odds().lured() || duty.usurped() ? 1 : 0;
  }

  private Attack attack() {
    boolean indiscriminate = victims.size() == MANY_SOURCES || 2 * attracted > charge.acts();
    return 2 * lured > charge.acts()
            || (indiscriminate && charge.acts() >= NEARLY_ALL * charge.trials())
        ? Attack.BLACKHOLE
        : Attack.GREYHOLE;
  }

  private String summary() {
    long sent = charge.trials() - charge.acts();
    long excused = handed - charge.trials();
    return "took "
        + charge.trials()
        + " packets to relay and "
        + (sent == 0 ? "sent on none" : "dropped " + charge.acts() + " of them")
        + (excused > 0
            ? ", not counting " + excused + " that it may have had a reason to lose"
            : "");
  }
}
