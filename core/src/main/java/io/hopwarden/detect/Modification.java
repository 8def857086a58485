package io.hopwarden.detect;

import io.hopwarden.observe.Conduct;
import io.hopwarden.observe.Duty;
import io.hopwarden.observe.Packet;

/** Packets that leave a relay with other content than they arrived with. */
final class Modification implements Conduct {
  /** The honest chance of a difference: damage that no checksum caught, or a NAT helper. */
  private static final double DAMAGED = 0.005;

  private final Charge charge;
  private final Mixture wealth = new Mixture();

  Modification(Dossier dossier) {
    charge = new Charge(dossier, () -> Attack.MODIFICATION, this::summary);
  }

  @Override
  public void settled(Duty duty) {
    if (duty.fate() == Duty.Fate.LOST) {
      return;
    }
    Packet sequel = duty.sequel();
    boolean altered = duty.fate() == Duty.Fate.ALTERED;
    double honest = Math.min(1, DAMAGED + duty.confusion());
    double evidence = wealth.bet(altered, honest, duty.handed().timeNanos());
    if (altered && sequel != null) {
      charge.act(duty.handed(), "the packet as it was handed over");
      charge.show(sequel, "the same packet as it was sent on, with other content");
      charge.weigh(evidence);
    } else {
      charge.pass();
    }
  }

  private String summary() {
    return "changed the content of "
        + charge.acts()
        + " of "
        + charge.trials()
        + " packets that it relayed";
  }
}
