package io.hopwarden.report;

import static io.hopwarden.report.NetworkFigure.plain;

import io.hopwarden.defence.Recovery;
import io.hopwarden.defence.Trial;
import io.hopwarden.measure.Delivery;
import io.hopwarden.measure.Figures;
import io.hopwarden.protocol.Time;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** The figures of simulated runs: those that {@code stats} gives, and the defence's. */
final class TrialFigures {
  private static final Recovery NO_ALARM =
      new Recovery(Double.NaN, Double.NaN, Double.NaN, Double.NaN);

  private TrialFigures() {}

  static List<NetworkFigure> overall(Trial trial) {
    Recovery recovery = trial.recovery().orElse(NO_ALARM);
    List<NetworkFigure> figures = new ArrayList<>(NetworkFigure.of(trial.measurement(), Set.of()));
    figures.addAll(onAir(trial.measurement().overall().data()));
    figures.addAll(
        List.of(
            plain("alarm_s", "alarm s", "%,.1f", recovery.alarmSeconds()),
            plain("time_to_detection_s", "detection s", "%,.1f", trial.detectionSeconds()),
            plain("time_to_recovery_s", "recovery s", "%,.1f", recovery.recoverySeconds()),
            percent("delivery_after_alarm", "after alarm", recovery.delivery()),
            percent("baseline_delivery_after_alarm", "baseline", recovery.baselineDelivery()),
            percent("recovered_share", "recovered", recovery.share()),
            plain("attackers_isolated", "caught", "%,.2f", (double) trial.attackersIsolated()),
            plain("honest_isolated", "wronged", "%,.2f", (double) trial.honestIsolated())));
    return figures;
  }

  static List<NetworkFigure> stretch(Figures part) {
    List<NetworkFigure> figures = new ArrayList<>();
    figures.add(plain("from_s", "", "", Time.seconds(part.startNanos())));
    figures.add(plain("to_s", "", "", Time.seconds(part.endNanos())));
    figures.addAll(NetworkFigure.of(part, Set.of()));
    figures.addAll(onAir(part.data()));
    return figures;
  }

  /** What a capture can show, and so what {@code stats} gives under the plain names. */
  private static List<NetworkFigure> onAir(Delivery data) {
    return List.of(
        plain("sent_on_air", "", "%,.0f", (double) data.aired()),
        percent("delivery_ratio_on_air", "", data.airRatio()),
        new NetworkFigure("mean_delay_on_air_s", "", "%,.1f", 1e3, data.meanAirDelaySeconds()));
  }

  /** Each over the runs in which it is defined. */
  static List<NetworkFigure> means(List<Trial> trials) {
    List<List<NetworkFigure>> runs = trials.stream().map(TrialFigures::overall).toList();
    return IntStream.range(0, runs.get(0).size())
        .mapToObj(
            i -> {
              NetworkFigure first = runs.get(0).get(i);
              double mean =
                  runs.stream()
                      .mapToDouble(run -> run.get(i).value())
                      .filter(Double::isFinite)
                      .average()
                      .orElse(Double.NaN);
              return new NetworkFigure(
                  first.key(), first.title(), first.pattern(), first.scale(), mean);
            })
        .toList();
  }

  static NetworkFigure percent(String key, String title, double share) {
    return new NetworkFigure(key, title, "%.1f%%", 100, share);
  }
}
