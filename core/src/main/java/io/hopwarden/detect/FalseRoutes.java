package io.hopwarden.detect;

import static io.hopwarden.protocol.Time.MILLISECOND;

import io.hopwarden.observe.Claim;
import io.hopwarden.observe.Conduct;
import io.hopwarden.observe.Duty;
import io.hopwarden.protocol.Address;
import io.hopwarden.protocol.Transmission;
import java.util.ArrayDeque;

/**
 * Routes claimed without grounds: with a sequence number that the destination never issued, or
 * through a neighbour that never spoke of one. The second catches a node that only lures packets to
 * an accomplice.
 */
final class FalseRoutes implements Conduct {
  /**
   * The honest chance of seeming to do either: an offer that we missed, or a route that changed.
   */
  private static final double MISHEARD = 0.005;

  /** Time for the destination's next HELLO to show its real number. */
  private static final long DISPROOF = 1200 * MILLISECOND;

  private static final int MOST_PENDING = 64;

  private final Court court;
  private final Charge charge;
  private final Mixture wealth = new Mixture();
  private final ArrayDeque<Claim> pending = new ArrayDeque<>(0);
  private long invented;
  private long refuted;
  private String example = "";

  FalseRoutes(Dossier dossier) {
    court = dossier.court();
    charge = new Charge(dossier, () -> Attack.BLACKHOLE, this::summary);
  }

  @Override
  public void claimed(Claim claim) {
    if (claim.original() && pending.size() < MOST_PENDING) {
      pending.add(claim);
    }
    checkNumbers();
  }

  @Override
  public void greeted(Address identity, double mostPerSecond, Transmission hello) {
    checkNumbers();
  }

  @Override
  public void settled(Duty duty) {
    checkNumbers();
    Claim claim = duty.claim();
    if (claim != null && duty.testsClaim()) {
      refuted += duty.contradictsClaim() ? 1 : 0;
      judge(claim, duty.contradictsClaim(), "offers a route, then uses a neighbour that has none");
    }
  }

  private void checkNumbers() {
    while (!pending.isEmpty() && court.now() - pending.getFirst().reply().timeNanos() > DISPROOF) {
      Claim claim = pending.remove();
      if (claim.mayHaveUnheardSource() || (claim.excess() > 0 && !claim.invented())) {
        continue;
      }
      if (claim.invented()) {
        invented++;
        example = claim.excess() + " too high for " + claim.destination();
      }
      judge(claim, claim.invented(), "offers a route with a sequence number that it made up");
    }
  }

  private void judge(Claim claim, boolean untrue, String comment) {
    double evidence = wealth.bet(untrue, MISHEARD, court.now());
    if (untrue) {
      charge.act(claim.reply(), comment);
      charge.weigh(evidence);
    } else {
      charge.pass();
    }
  }

  private String summary() {
    String numbers =
        invented + " routes with a sequence number that it made up (the latest " + example + ")";
    String hops = refuted + " routes that it then served through a neighbour that had offered none";
    return "offered " + (refuted == 0 ? numbers : invented == 0 ? hops : numbers + " and " + hops);
  }
}
