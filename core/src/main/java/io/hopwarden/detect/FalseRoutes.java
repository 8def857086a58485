package io.hopwarden.detect;

import io.hopwarden.observe.Claim;
import io.hopwarden.observe.Conduct;
import io.hopwarden.observe.Duty;
import org.jspecify.annotations.Nullable;

/**
 * Routes claimed without grounds. Honest nodes repeat a forged route, and we may not have heard
 * them being sent it, so a claim counts only once the node itself has shown it false.
 */
final class FalseRoutes implements Conduct {
  /** The honest chance that a route changes between its claim and its first packet. */
  private static final double CHANGED = 0.01;

  /** The honest chance of seeming to be the source of a number that cannot be right. */
  private static final double MISHEARD = 0.02;

  private final Charge charge;
  private final Mixture uses = new Mixture();
  private final Mixture numbers = new Mixture();
  private @Nullable Claim latest;

  FalseRoutes(Dossier dossier) {
    charge = new Charge(dossier, () -> Attack.BLACKHOLE, this::summary);
  }

  @Override
  public void claimed(Claim claim) {
    if (claim.grounds() != Claim.Grounds.OFFERED && claim.novel()) {
      boolean forged = claim.grounds() == Claim.Grounds.INFLATED;
      judge(claim, forged, numbers.bet(forged, MISHEARD, claim.reply().timeNanos()));
    }
  }

  @Override
  public void settled(Duty duty) {
    Claim claim = duty.claim();
    if (claim != null && duty.testsClaim()) {
      boolean refuted = duty.contradictsClaim();
      judge(claim, refuted, uses.bet(refuted, CHANGED, duty.handed().timeNanos()));
    }
  }

  private void judge(Claim claim, boolean untrue, double wealth) {
    if (!untrue) {
      charge.pass();
      return;
    }
    latest = claim;
    charge.act(claim.reply(), "offers a route that it does not have");
    charge.weigh(wealth / 2);
  }

  private String summary() {
    String count = "offered " + charge.acts() + " routes that it had no grounds for";
    if (latest == null) {
      return count;
    }
    return count
        + ", the latest to "
        + latest.destination()
        + (latest.grounds() == Claim.Grounds.INFLATED
            ? " with a sequence number " + latest.excess() + " above the destination's own"
            : ", whose packets it then passed to a node that had offered it no such route");
  }
}
