package io.hopwarden.detect;

import io.hopwarden.observe.Conduct;
import io.hopwarden.observe.Packet;
import io.hopwarden.protocol.Rule;
import java.util.HashMap;
import java.util.Map;

/**
 * Rules of one protocol that a node has broken. Each breach comes with the chance that an honest
 * node would seem to commit it, and these multiply.
 */
final class Breaches implements Conduct {
  private static final double PROVEN = 1e-6;
  private static final double ODD = 0.02;

  /** Keeping a rule once multiplies the chance by this, so that stray breaches never add up. */
  private static final double AMENDS = 10;

  private final class Case {
    final Charge charge;
    double honestChance = 1;
    String detail = "";

    Case(Rule rule) {
      charge = new Charge(dossier, () -> Attack.valueOf(rule.aim().name()), () -> summary(rule));
    }

    private String summary(Rule rule) {
      return "sent " + charge.acts() + " " + rule.breach() + " (" + detail + ")";
    }
  }

  private final Dossier dossier;
  private final Map<Rule, Case> cases = new HashMap<>(0);

  Breaches(Dossier dossier) {
    this.dossier = dossier;
  }

  @Override
  public void broke(Rule rule, Packet message, double honestChance, String detail) {
    Case open = cases.computeIfAbsent(rule, Case::new);
    open.honestChance = Math.max(PROVEN, open.honestChance * Math.min(1, honestChance));
    open.detail = detail;
    open.charge.act(message, "one of the " + rule.breach() + ": " + detail);
    if (open.honestChance <= ODD) {
      boolean proven = rule.convicts() && open.honestChance <= PROVEN;
      open.charge.raise(proven ? Verdict.MALICIOUS : Verdict.SUSPECT);
    }
  }

  @Override
  public void kept(Rule rule) {
    Case open = cases.isEmpty() ? null : cases.get(rule);
    if (open != null) {
      open.honestChance = Math.min(1, open.honestChance * AMENDS);
      if (open.honestChance == 1) {
        open.charge.forgive();
      }
    }
  }
}
