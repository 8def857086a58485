package io.hopwarden.defence;

import io.hopwarden.measure.Figures;
import io.hopwarden.measure.Measurement;
import io.hopwarden.protocol.Time;
import java.util.List;

/**
 * How a defended run fared after its first alarm, beside the same network with no attacker and no
 * defence. Packets count from the start of the second in which the alarm fell. NaN is undefined.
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

  static Recovery of(double alarmSeconds, Measurement defended, Measurement baseline) {
    List<Figures> ours = after(alarmSeconds, defended);
    List<Figures> theirs = after(alarmSeconds, baseline);
    double recovery = Double.NaN;
    for (int i = 0; i + SPELL_SECONDS <= ours.size() && Double.isNaN(recovery); i++) {
      double target = RECOVERED * delivery(theirs.subList(i, i + SPELL_SECONDS));
      if (target > 0 && delivery(ours.subList(i, i + SPELL_SECONDS)) >= target) {
        recovery = Math.max(0, Time.seconds(ours.get(i).startNanos()) - alarmSeconds);
      }
    }
    return new Recovery(alarmSeconds, delivery(ours), delivery(theirs), recovery);
  }

  /** Delivery as a share of the baseline's. */
  public double share() {
    return baselineDelivery > 0 ? delivery / baselineDelivery : Double.NaN;
  }

  private static List<Figures> after(double seconds, Measurement run) {
    return run.overTime().stream()
        .filter(second -> Time.seconds(second.endNanos()) > seconds)
        .toList();
  }

  private static double delivery(List<Figures> seconds) {
    return (double) seconds.stream().mapToLong(second -> second.data().delivered()).sum()
        / (double) seconds.stream().mapToLong(second -> second.data().sent()).sum();
  }
}
