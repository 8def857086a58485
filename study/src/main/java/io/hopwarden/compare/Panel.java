package io.hopwarden.compare;

import io.hopwarden.detect.Detector;
import io.hopwarden.detect.NodeReport;
import io.hopwarden.input.Batch;
import io.hopwarden.protocol.Time;
import io.hopwarden.protocol.Transmission;
import io.hopwarden.protocol.TransmissionSink;
import io.hopwarden.truth.Truth;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * Several methods that hear one run, which is thus read or simulated only once. They take turns at
 * a batch of transmissions, since reading a thread's CPU time costs more than judging a frame.
 */
public final class Panel implements TransmissionSink {
  private static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();

  /**
   * What one method made of the run.
   *
   * @param lists as {@link Detector#lists}
   */
  public record Opinion(
      List<NodeReport> nodes, Map<String, List<String>> lists, double cpuSeconds) {
    public Score score(Truth truth) {
      return Score.of(truth, Accusation.among(nodes), cpuSeconds);
    }
  }

  private final List<Detector> detectors;
  private final long[] cpuNanos;
  private final Batch batch = new Batch();

  public Panel(List<Detector.Method> methods) {
    detectors = methods.stream().map(method -> method.start(node -> {})).toList();
    cpuNanos = new long[detectors.size()];
  }

  @Override
  public void accept(Transmission transmission) {
    batch.accept(transmission);
    playIfFull();
  }

  @Override
  public void advanceTo(long timeNanos) {
    batch.advanceTo(timeNanos);
    playIfFull();
  }

  @Override
  public void interrupt() {
    batch.interrupt();
    playIfFull();
  }

  /** In the order of the methods. */
  public List<Opinion> opinions() {
    play();
    var opinions = new ArrayList<Opinion>();
    for (int i = 0; i < detectors.size(); i++) {
      long start = THREADS.getCurrentThreadCpuTime();
      List<NodeReport> nodes = detectors.get(i).nodes();
      cpuNanos[i] += THREADS.getCurrentThreadCpuTime() - start;
      opinions.add(new Opinion(nodes, detectors.get(i).lists(), Time.seconds(cpuNanos[i])));
    }
    return opinions;
  }

  private void playIfFull() {
    if (batch.full()) {
      play();
    }
  }

  private void play() {
    for (int i = 0; i < detectors.size(); i++) {
      long start = THREADS.getCurrentThreadCpuTime();
      batch.play(detectors.get(i));
      cpuNanos[i] += THREADS.getCurrentThreadCpuTime() - start;
    }
    batch.clear();
  }
}
