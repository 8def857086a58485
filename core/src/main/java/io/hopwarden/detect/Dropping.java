package io.hopwarden.detect;

import static io.hopwarden.protocol.Time.NEVER;

import io.hopwarden.observe.Capped;
import io.hopwarden.observe.Claim;
import io.hopwarden.observe.Conduct;
import io.hopwarden.observe.Duty;
import io.hopwarden.protocol.Address;
import io.hopwarden.protocol.Time;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Blackholes and greyholes. Honest loss comes in bursts, so the test asks how often a loss begins
 * and how long it lasts, not how many packets it takes: one outage is one piece of evidence,
 * however heavy the traffic.
 */
final class Dropping implements Conduct {
  /** The share of the stake that is put on spells. */
  private static final double ON_SPELLS = 0.4;

  /** No outage explains losing packets on a route that was forged, so each of them counts. */
  private static final double LURED_LOSS = 0.05;

  private static final double NEARLY_ALL = 0.95;

  /** A relay that drops all packets of fewer sources than this may be picking on them. */
  private static final int MANY_SOURCES = 3;

  private final Baseline baseline;
  private final FalseRoutes routes;
  private final Charge charge;
  private final Mixture shares = new Mixture();
  private final Spells spells = new Spells();
  private final Selection sources = new Selection();
  private final Selection destinations = new Selection();

  /** The same since its latest offence, or old spells would make one of every honest loss. */
  private @Nullable Spells laterSpells;

  private boolean hasRelayed;
  private long keptSinceStart;
  private boolean losing;
  private long lostNanos = NEVER;
  private long onsetNanos = NEVER;
  private long handed;
  private long attracted;
  private long lured;
  private long usurped;

  private final Map<Address, Boolean> victims = new Capped<>(MANY_SOURCES);

  Dropping(Dossier dossier, FalseRoutes routes) {
    this.routes = routes;
    baseline = dossier.baseline;
    charge = new Charge(dossier, this::attack, this::summary);
  }

  @Override
  public void settled(Duty duty) {
    boolean lost = duty.fate() == Duty.Fate.LOST;
    if (charge.acts() == 0) {
      handed = attracted = lured = usurped = 0;
      victims.clear();
    }
    handed++;
    hasRelayed |= !lost;
    if (duty.excuse() != null) {
      return;
    }
    keptSinceStart = hasRelayed ? 0 : keptSinceStart + 1;
    long time = duty.handed().timeNanos();
    Duty.Odds odds = duty.odds();
    double since = Math.max(0, Time.seconds(time - lostNanos));
    double honest = baseline.onset(odds);
    // An outage of the whole relay reaches each destination with that one's next packet.
    boolean begins = !odds.continued() && !(losing && onsetNanos > odds.sentNanos());
    boolean beyondOutage = odds.lured() || duty.beyondQueues(keptSinceStart);
    boolean spellGoesOn = losing && !begins && !beyondOutage;
    if (beyondOutage) {
      honest = LURED_LOSS;
    } else if (!begins) {
      honest = Math.max(honest, baseline.continuation(odds, since));
    }
    if (honest >= 1 && odds.doubted()) {
      return;
    }
    baseline.learn(odds, begins, lost, since);
    losing = lost;
    onsetNanos = lost && begins ? time : onsetNanos;

    record(duty, lost);
    double steady =
        0.35 * shares.bet(lost, honest, time)
            + 0.125 * sources.bet(duty.source(), lost, honest, time)
            + 0.125 * destinations.bet(duty.destination(), lost, honest, time);
    var trial = new Spells.Trial(lost, honest, spellGoesOn, odds.continued(), since, time);
    double wealth = steady + ON_SPELLS * spells.bet(trial);
    double present = laterSpells == null ? wealth : steady + ON_SPELLS * laterSpells.bet(trial);
    if (lost) {
      if (charge.weighPresent(wealth, present)) {
        laterSpells = new Spells();
      }
      if (!hasRelayed && duty.beyondSilence(charge.acts())) {
        charge.raise(Verdict.SUSPECT);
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
    attracted += duty.invited() || (claim != null && claim.direct()) ? 1 : 0;
    lured += duty.odds().lured() ? 1 : 0;
    usurped += duty.usurped() ? 1 : 0;
  }

  private Attack attack() {
    if (routes.lures()) {
      return routes.attack();
    }
    if (2 * usurped > charge.acts()) {
      return Attack.BLACKHOLE;
    }
    if (2 * lured > charge.acts()) {
      return charge.acts() < (1 - FalseRoutes.FLOWING) * charge.trials()
          ? Attack.SINKHOLE
          : Attack.BLACKHOLE;
    }
    boolean indiscriminate = victims.size() == MANY_SOURCES || 2 * attracted > charge.acts();
    return indiscriminate && charge.acts() >= NEARLY_ALL * charge.trials()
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
