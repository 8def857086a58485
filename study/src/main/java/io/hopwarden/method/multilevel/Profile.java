package io.hopwarden.method.multilevel;

import static io.hopwarden.features.WindowColumn.ENERGY_MW;
import static io.hopwarden.features.WindowColumn.FRAMES_PER_S;
import static io.hopwarden.features.WindowColumn.INCOMING_PER_S;

import io.hopwarden.features.Window;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** All that the method keeps of one node. */
final class Profile {
  /** What the past weighs in a rate, against the latest window. */
  private static final double RATE_MEMORY = 0.5;

  /** And in trust. */
  private static final double TRUST_MEMORY = 0.75;

  private static final double FIRST_TRUST = 0.5;
  private static final double TRUSTED = 0.7;

  /** How many windows of activity are correlated. */
  private static final int ACTIVITY_WINDOWS = 8;

  final Pattern pattern = new Pattern();
  final double[] behaviour = new double[Signal.ALL.size()];
  private final double[] activity = new double[ACTIVITY_WINDOWS];
  Window window;
  double score;
  double trust = FIRST_TRUST;
  boolean falseAlarm;
  boolean malicious;
  private double anomalyRate;
  private double lost;
  private double incoming;

  Profile(Window first) {
    window = first;
  }

  void observe(Window latest) {
    long index = latest.period().index();
    for (long silent = Math.max(window.period().index() + 1, index - ACTIVITY_WINDOWS);
        silent < index;
        silent++) {
      activity[(int) (silent % ACTIVITY_WINDOWS)] = 0;
    }
    activity[(int) (index % ACTIVITY_WINDOWS)] = latest.value(FRAMES_PER_S);
    window = latest;
    Arrays.setAll(behaviour, i -> Signal.ALL.get(i).of(latest));
    lost = RATE_MEMORY * lost + Signal.lost(latest);
    incoming = RATE_MEMORY * incoming + latest.count(INCOMING_PER_S);
  }

  /** Step 3, given how anomalous the latest window is. */
  void rate(double anomaly, MultilevelSettings.Weights weights) {
    anomalyRate = RATE_MEMORY * anomalyRate + (1 - RATE_MEMORY) * anomaly;
    double drift = pattern.energyDrift(window.value(ENERGY_MW));
    score = weights.score(anomalyRate, drift, lost / (incoming + Signal.PRIOR_PACKETS));
  }

  /** Forgets its recent anomalies, and keeps what is usual for it. */
  void pardon() {
    anomalyRate = lost = incoming = score = 0;
    trust = Math.max(trust, FIRST_TRUST);
    malicious = false;
  }

  void learn() {
    pattern.learn(behaviour, window.value(ENERGY_MW));
  }

  /** Step 4, given how like its history the latest window is, from 0 to 1. */
  void entrust(double similarity) {
    trust = TRUST_MEMORY * trust + (1 - TRUST_MEMORY) * similarity;
  }

  boolean trusted() {
    return trust >= TRUSTED && !malicious;
  }

  /** Pearson's correlation of its recent activity with that of these others together, or 0. */
  double correlation(List<Profile> others) {
    double[] theirs = new double[ACTIVITY_WINDOWS];
    Arrays.setAll(theirs, i -> others.stream().mapToDouble(other -> other.activity[i]).sum());
    double scale = Math.sqrt(covariance(activity, activity) * covariance(theirs, theirs));
    return scale > 0 ? covariance(activity, theirs) / scale : 0;
  }

  private static double covariance(double[] a, double[] b) {
    double meanA = Arrays.stream(a).sum() / a.length;
    double meanB = Arrays.stream(b).sum() / b.length;
    return IntStream.range(0, a.length).mapToDouble(i -> (a[i] - meanA) * (b[i] - meanB)).sum();
  }
}
