package io.hopwarden.detect;

/**
 * Wealth from how long losses last. It is bet only within a run of losses, so good behaviour does
 * not wear it down.
 */
final class Spells {
  /** How long an attacker that works in spells is taken to keep one up. */
  private static final double LONG_SECONDS = 8;

  private static final double SHORT_SECONDS = 2;

  /**
   * One packet that a relay was handed.
   *
   * @param honest the chance that an honest relay loses it
   * @param inSpell whether it follows a loss, at any destination
   * @param inRun whether it follows a loss at its own destination
   */
  record Trial(
      boolean lost,
      double honest,
      boolean inSpell,
      boolean inRun,
      double secondsSinceLoss,
      long timeNanos) {}

  private final Wealth longSpells = new Wealth();
  private final Wealth shortSpells = new Wealth();

  /** For an attacker that picks on several flows, none of which would convict it alone. */
  private final Wealth runs = new Wealth();

  /** Returns the average wealth. */
  double bet(Trial trial) {
    double inRun = trial.inRun ? Mixture.nearlyAlways(trial.honest) : trial.honest;
    return 0.5 * bet(longSpells, trial, LONG_SECONDS)
        + 0.25 * bet(shortSpells, trial, SHORT_SECONDS)
        + 0.25 * runs.bet(trial.lost, trial.honest, inRun, trial.timeNanos);
  }

  private static double bet(Wealth wealth, Trial trial, double spellSeconds) {
    double chance = trial.inSpell ? Math.exp(-trial.secondsSinceLoss / spellSeconds) : trial.honest;
    return wealth.bet(trial.lost, trial.honest, chance, trial.timeNanos);
  }
}
