package io.hopwarden.detect;

import static io.hopwarden.protocol.Time.MILLISECOND;

import io.hopwarden.observe.Claim;
import io.hopwarden.observe.Conduct;
import io.hopwarden.observe.Duty;
import io.hopwarden.observe.Radio;
import io.hopwarden.observe.Share;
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

  /** A sinkhole sends on more than this share of what it attracts. */
  static final double FLOWING = 0.2;

  /** A neighbour that has lost more packets than this in a row is no way on. */
  private static final int SWALLOWING = 8;

  private final Share overbids = new Share(16);
  private final Share attracted = new Share(400);
  private final Court court;
  private final Charge charge;
  private final Mixture wealth = new Mixture();
  private final ArrayDeque<Claim> pending = new ArrayDeque<>(0);
  private long invented;
  private long refuted;
  private long groundless;
  private String example = "";

  FalseRoutes(Dossier dossier) {
    court = dossier.court();
    charge = new Charge(dossier, this::attack, this::summary);
  }

  @Override
  public void claimed(Claim claim) {
    if (claim.groundless()) {
      groundless++;
      judge(claim, true, 0, "offers a route that nobody had told it of");
    } else if (claim.original() && pending.size() < MOST_PENDING) {
      pending.add(claim);
    }
    if (claim.direct()) {
      overbids.add(claim.overbids() ? 1 : 0, 1);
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
    if (duty.excuse() == null && (charge.acts() > 0 || overbids.events() > 0)) {
      attracted.add(servedOn(duty) ? 1 : 0, 1);
    }
    Claim claim = duty.claim();
    if (claim != null && duty.testsClaim()) {
      refuted += duty.contradictsClaim() ? 1 : 0;
      judge(
          claim,
          duty.contradictsClaim(),
          duty.confusion(),
          "offers a route, then uses a neighbour that it cannot lead through");
    }
  }

  /**
   * Whether it keeps offering false routes, or ones that outbid their destination. This only names
   * an attack.
   */
  boolean lures() {
    return charge.acts() > 1 || (overbids.events() > 1 && overbids.value() > 0.5);
  }

  /** A sinkhole keeps the traffic that it attracts flowing, and a blackhole does not. */
  Attack attack() {
    return attracted.value() > FLOWING ? Attack.SINKHOLE : Attack.BLACKHOLE;
  }

  /** Whether the packet went on, and not just to an accomplice that swallows everything. */
  private static boolean servedOn(Duty duty) {
    Radio hop = duty.nextHop();
    return duty.fate() != Duty.Fate.LOST
        && !(hop != null
            && hop.conduct() instanceof Dossier next
            && next.tally.lostInARow > SWALLOWING);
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
      judge(claim, claim.invented(), 0, "offers a route with a sequence number that it made up");
    }
  }

  private void judge(Claim claim, boolean untrue, double confusion, String comment) {
    double evidence = wealth.bet(untrue, MISHEARD + confusion, court.now());
    if (untrue) {
      charge.act(claim.reply(), comment);
      charge.weigh(evidence);
    } else {
      charge.pass();
    }
  }

  private String summary() {
    if (groundless > 0) {
      return "offered " + groundless + " routes that nobody had told it of";
    }
    String numbers =
        invented + " routes with a sequence number that it made up (the latest " + example + ")";
    String hops =
        refuted + " routes that it then served through a neighbour that the offer rules out";
    return "offered " + (refuted == 0 ? numbers : invented == 0 ? hops : numbers + " and " + hops);
  }
}
