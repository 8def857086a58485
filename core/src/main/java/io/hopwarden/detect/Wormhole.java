package io.hopwarden.detect;

import io.hopwarden.observe.Conduct;
import io.hopwarden.observe.Duty;
import io.hopwarden.observe.Packet;
import io.hopwarden.observe.Radio;
import io.hopwarden.protocol.Address;

/** Packets that enter one node and leave another, while the first provably sent nothing. */
final class Wormhole implements Conduct {
  /** The honest chance: an acknowledgement or a packet that we took for another. */
  private static final double MISTAKEN = 0.01;

  private final Charge entrance;
  private final Charge exit;
  private final Mixture entered = new Mixture();
  private final Mixture left = new Mixture();
  private Address outlet = Address.NONE;
  private Address inlet = Address.NONE;

  Wormhole(Dossier dossier) {
    entrance = new Charge(dossier, () -> Attack.WORMHOLE, this::entranceSummary);
    exit = new Charge(dossier, () -> Attack.WORMHOLE, this::exitSummary);
  }

  @Override
  public void settled(Duty duty) {
    Radio other = duty.nextHop();
    if (duty.fate() == Duty.Fate.TUNNELLED && other != null) {
      outlet = other.address();
      tunnelled(duty, entrance, entered);
    } else if (duty.fate() != Duty.Fate.LOST) {
      entrance.pass();
      exit.pass();
      entered.bet(false, MISTAKEN, duty.handed().timeNanos());
      left.bet(false, MISTAKEN, duty.handed().timeNanos());
    }
  }

  @Override
  public void emerged(Duty duty, Radio other) {
    inlet = other.address();
    tunnelled(duty, exit, left);
  }

  private static void tunnelled(Duty duty, Charge charge, Mixture wealth) {
    charge.act(duty.handed(), "the packet enters the tunnel");
    Packet sequel = duty.sequel();
    if (sequel != null) {
      charge.show(sequel, "the same packet leaves the tunnel");
    }
    charge.weigh(
        wealth.bet(true, MISTAKEN, duty.handed().timeNanos()) / 2,
        duty.crossedOneRouter() ? Verdict.SUSPECT : Verdict.MALICIOUS);
  }

  private String entranceSummary() {
    return "took "
        + entrance.acts()
        + " packets that came out of "
        + outlet
        + " without crossing the air";
  }

  private String exitSummary() {
    return "sent on "
        + exit.acts()
        + " packets that reached it from "
        + inlet
        + " without crossing the air";
  }
}
