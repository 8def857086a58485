package io.hopwarden.view;

import static io.hopwarden.protocol.Time.NEVER;

import io.hopwarden.Report;
import io.hopwarden.detect.Detector;
import io.hopwarden.detect.Ledger;
import io.hopwarden.detect.NodeReport;
import io.hopwarden.protocol.Address;
import io.hopwarden.protocol.Transmission;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * Stands in front of a detector, and keeps the links and the course of the run in bounded memory.
 * It only reads from the detector, so the verdicts are the same without it.
 */
public final class Recorder implements Detector {
  private final Detector detector;
  private final Supplier<Map<String, Double>> trust;
  private final Links links = new Links();
  private final Samples samples = new Samples();
  private long frames;
  private long startNanos = NEVER;
  private long nowNanos = NEVER;
  private long dueNanos = NEVER;

  /** A sample costs time for each node, so in a crowd it waits for as many frames. */
  private long dueFrames;

  /** The supplier gives the trust in each node by id, where it is below 1. */
  public Recorder(Detector detector, Supplier<Map<String, Double>> trust) {
    this.detector = detector;
    this.trust = trust;
  }

  @Override
  public void accept(Transmission transmission) {
    reach(transmission.timeNanos);
    frames++;
    links.accept(transmission);
    detector.accept(transmission);
  }

  @Override
  public void advanceTo(long timeNanos) {
    reach(timeNanos);
    detector.advanceTo(timeNanos);
  }

  private void reach(long timeNanos) {
    nowNanos = Math.max(nowNanos, timeNanos);
    if (nowNanos >= dueNanos && frames >= dueFrames) {
      record();
    }
  }

  /** A silence gets a sample at each end, or what came before would be spread over it. */
  private void record() {
    List<Sample.Point> points = points();
    long step = samples.stepOf(nowNanos);
    if (startNanos == NEVER) {
      startNanos = nowNanos;
    } else if (dueNanos < step && dueFrames == 0) {
      samples.add(new Sample(dueNanos, frames, points));
    }
    samples.add(new Sample(step, frames, points));
    dueNanos = samples.nextStep(nowNanos);
    dueFrames = points.size() > Sample.MOST_NODES ? frames + points.size() : 0;
  }

  /** For a live run's ticks: keeps its latest minutes in detail, however long it has lasted. */
  public void recordRecent() {
    if (startNanos != NEVER && samples.wantsRecent(nowNanos)) {
      samples.addRecent(new Sample(nowNanos, frames, points()));
    }
  }

  private List<Sample.Point> points() {
    Map<String, Double> doubted = trust.get();
    return detector.relaying().stream()
        .map(
            node ->
                new Sample.Point(
                    node.id(), node.handed(), node.sentOn(), doubted.getOrDefault(node.id(), 1.0)))
        .toList();
  }

  long nowNanos() {
    return nowNanos;
  }

  /** A report on what has passed through here, with these standings. Times are 0 before a frame. */
  public Report report(List<NodeReport> nodes, List<String> notes) {
    boolean begun = startNanos != NEVER;
    return new Report(
        List.of(), frames, begun ? startNanos : 0, begun ? nowNanos : 0, nodes, notes, lists());
  }

  /** The run so far. */
  public Snapshot snapshot(String title, Report report, List<Event> events) {
    List<Sample> course =
        startNanos == NEVER ? List.of() : samples.list(new Sample(nowNanos, frames, points()));
    return new Snapshot(title, report, links.list(), course, events, Optional.empty());
  }

  @Override
  public void interrupt() {
    detector.interrupt();
  }

  @Override
  public List<NodeReport> nodes() {
    return detector.nodes();
  }

  @Override
  public List<String> notes() {
    return detector.notes();
  }

  @Override
  public Ledger ledger() {
    return detector.ledger();
  }

  @Override
  public Map<String, List<String>> lists() {
    return detector.lists();
  }

  @Override
  public void member(Address address) {
    detector.member(address);
  }
}
