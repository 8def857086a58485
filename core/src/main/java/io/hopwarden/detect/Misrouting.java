package io.hopwarden.detect;

import io.hopwarden.observe.Conduct;
import io.hopwarden.observe.Duty;
import io.hopwarden.observe.NextHops;
import io.hopwarden.protocol.Time;

/** A next hop that keeps changing within one flow. Load sharing keeps each flow on one path. */
final class Misrouting implements Conduct {
  /** The least honest chance of a change between two packets, however close. */
  private static final double FLOOR = 0.02;

  /** How often an honest route may change with no routing message that we heard. */
  private static final double CHANGES_PER_SECOND = 0.3;

  private static final double MARGIN = 2.5;

  private final Court court;
  private final Charge charge;
  private final Mixture wealth = new Mixture();
  private final NextHops nextHops = new NextHops();
  private final Peers.Member changes;

  Misrouting(Dossier dossier) {
    court = dossier.court();
    changes = dossier.among(court.hopChanges, 2000);
    charge = new Charge(dossier, () -> Attack.MISROUTING, this::summary);
  }

  @Override
  public void settled(Duty duty) {
    NextHops.Step step = nextHops.step(duty);
    if (step == null) {
      return;
    }
    boolean changed = step.changed();
    double usual = Math.max(FLOOR, MARGIN * changes.othersRate(0, 20, court.now()));
    double steady = Math.exp(-CHANGES_PER_SECOND * Time.seconds(step.nanos()));
    double evidence =
        wealth.bet(changed, Math.min(1, usual + 1 - steady), duty.handed().timeNanos());
    if (charge.verdict() == Verdict.NORMAL) {
      changes.add(changed ? 1 : 0, 1);
    }
    if (changed) {
      charge.act(duty.handed(), "passed on to another neighbour than the packet before it");
      charge.weigh(evidence);
    } else {
      charge.pass();
    }
  }

  private String summary() {
    return "changed the next hop for "
        + charge.acts()
        + " of "
        + charge.trials()
        + " packets within their flows, with no routing message to explain it";
  }
}
