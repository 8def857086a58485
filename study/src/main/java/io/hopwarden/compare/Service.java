package io.hopwarden.compare;

import io.hopwarden.defence.Trial;
import io.hopwarden.measure.Figures;
import io.hopwarden.protocol.Time;

/**
 * How well a simulated network served its users.
 *
 * @param defence the entrant that defended it, {@link #NO_DEFENCE} or {@link #NO_ATTACK}
 * @param trafficJoules the part of the energy that went into transmitting and receiving
 * @param lifetimeSeconds until the first node died, or the whole run if none did
 */
public record Service(
    String defence,
    double deliveryRatio,
    double delaySeconds,
    double energyJoules,
    double trafficJoules,
    double lifetimeSeconds,
    long honestIsolated) {
  public static final String NO_DEFENCE = "no defence";
  public static final String NO_ATTACK = "no attack";

  static Service of(String defence, Trial trial) {
    Figures figures = trial.measurement().overall();
    long runNanos = figures.endNanos() - figures.startNanos();
    return new Service(
        defence,
        figures.data().ratio(),
        figures.data().meanDelaySeconds(),
        figures.energyJoules(),
        figures.trafficJoules(),
        Time.seconds(trial.measurement().lifetimeNanos().orElse(runNanos)),
        trial.honestIsolated());
  }
}
