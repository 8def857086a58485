package io.hopwarden.detect;

import io.hopwarden.observe.Capped;
import io.hopwarden.observe.Conduct;
import io.hopwarden.observe.Duty;
import io.hopwarden.protocol.Address;
import java.util.Map;

/** A relay that loses most of what it takes, and always has its own word for an excuse. */
final class StagedExcuses implements Conduct {
  /** More than a broken route costs while the news spreads. */
  private static final int MANY = 50;

  private static final double MOST = 0.8;

  /** One broken route is ordinary. */
  private static final int SEVERAL = 2;

  private final Map<Address, Boolean> destinations = new Capped<>(SEVERAL);

  private final Charge charge;

  StagedExcuses(Dossier dossier) {
    charge = new Charge(dossier, () -> Attack.GREYHOLE, this::summary);
  }

  @Override
  public void settled(Duty duty) {
    if (duty.fate() != Duty.Fate.LOST) {
      charge.pass();
    } else if (duty.pleaded()) {
      charge.act(duty.handed(), "handed to it while it said that it has no route or next hop");
      destinations.put(duty.destination(), true);
      if (charge.acts() >= MANY
          && charge.acts() > MOST * charge.trials()
          && destinations.size() == SEVERAL) {
        charge.raise(Verdict.SUSPECT);
      }
    }
  }

  private String summary() {
    return "lost "
        + charge.acts()
        + " of "
        + charge.trials()
        + " packets while saying that it has no route or cannot reach the next hop,"
        + " which may be true or staged";
  }
}
