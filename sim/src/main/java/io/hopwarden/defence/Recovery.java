package io.hopwarden.defence;

import io.hopwarden.measure.Delivery;
import java.util.List;

/**
 * How a defended run fared after its first alarm, beside the same network with no attacker and no
 * defence. Packets count from the start of the second in which the alarm fell. Those from or for an
 * attacker count in neither run, since isolation is meant to stop them. NaN is undefined.
 *
 * @param delivery the share of those packets that arrived
 * @param baselineDelivery the same without the attackers
 * @param recoverySeconds from the alarm until a spell of five seconds begins in which delivery is
 *     95% of the baseline's
 */
public record Recovery(
    double alarmSeconds, double delivery, double baselineDelivery, double recoverySeconds) {
  private static final double RECOVERED = 0.95;
  private static final int SPELL_SECONDS = 5;

  /** Takes both runs second by second. */
  static Recovery of(double alarmSeconds, List<Delivery> defended, List<Delivery> baseline) {
    int first = (int) alarmSeconds;
    List<Delivery> ours = defended.subList(first, defended.size());
    List<Delivery> theirs = baseline.subList(first, baseline.size());
    double recovery = Double.NaN;
    for (int i = 0; i + SPELL_SECONDS <= ours.size() && Double.isNaN(recovery); i++) {
      double target = RECOVERED * delivery(theirs.subList(i, i + SPELL_SECONDS));
      if (target > 0 && delivery(ours.subList(i, i + SPELL_SECONDS)) >= target) {
        recovery = Math.max(0, first + i - alarmSeconds);
      }
    }
    return new Recovery(alarmSeconds, delivery(ours), delivery(theirs), recovery);
  }

  /** Delivery as a share of the baseline's. */
  public double share() {
    return baselineDelivery > 0 ? delivery / baselineDelivery : Double.NaN;
  }

  private static double delivery(List<Delivery> seconds) {
    return (double) seconds.stream().mapToLong(Delivery::delivered).sum()
        / (double) seconds.stream().mapToLong(Delivery::sent).sum();
  }
}
