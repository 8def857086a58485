package io.hopwarden.monitor;

import io.hopwarden.detect.Detector;
import io.hopwarden.detect.NodeReport;
import io.hopwarden.input.Feed;
import io.hopwarden.input.SourceStatus;
import io.hopwarden.report.Text;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Consumer;

/** One live run. The thread that calls {@link #run} owns the detector; others use the desk. */
public final class Monitor implements Desk, Situation {
  /** So many link addresses fit a 256 MB heap in the detector and in every part. */
  public static final int MOST_ADDRESSES = 4000;

  private static final int NOTES_KEPT = 50;

  private final Queue<Runnable> errands = new ConcurrentLinkedQueue<>();
  private final ArrayDeque<String> latestNotes = new ArrayDeque<>();
  private final Feed feed;
  private final List<Part> parts;
  private final AlertLog log;
  private final Consumer<String> operator;
  private final Past past;
  private final Warden warden;
  private final Pulse pulse;

  /**
   * Prepares a run. The parts stay the caller's to close.
   *
   * @param recoveryNanos how long a node must be seen to behave to recover for the first time
   * @param opening says that the run has begun
   * @param operator takes the notes, from any thread
   */
  public Monitor(
      Feed feed,
      Detector.Method method,
      long recoveryNanos,
      List<Part> parts,
      AlertLog log,
      String opening,
      Consumer<String> operator) {
    this.feed = feed;
    this.parts = parts;
    this.log = log;
    this.operator = operator;
    past = pastOf(parts);
    warden = new Warden(method, recoveryNanos, past, parts, this::print);
    pulse = new Pulse(opening + inherited(warden.open()), operator, this::tell, System.nanoTime());
  }

  private static Past pastOf(List<Part> parts) {
    var alerts = new ArrayList<Alert>();
    var decisions = new HashMap<String, Past.Ruling>();
    for (Part part : parts) {
      Past own = part.past();
      alerts.addAll(own.alerts());
      decisions.putAll(own.decisions());
    }
    return new Past(alerts, decisions);
  }

  private static String inherited(List<Alert> open) {
    return open.isEmpty()
        ? ""
        : "; still open and not repeated: " + Text.count(open.size(), "earlier alert");
  }

  /** Returns when the feed has ended or was stopped, or nobody reads the alerts any more. */
  public void run() throws IOException {
    parts.forEach(part -> part.start(this, past));
    feed.run(warden, this::tick, this::tell);
    runErrands();
    pulse.end(this, warden.notes());
    log.finish();
  }

  private void print(Alert alert) {
    pulse.count(alert);
    log.add(alert, this::tell);
  }

  private void tick() {
    runErrands();
    parts.forEach(part -> part.tick(this));
    log.flush(this::tell);
    if (log.abandoned()) {
      feed.stop();
    }
    pulse.beat(this, warden::notes, System.nanoTime());
  }

  private void runErrands() {
    for (Runnable errand = errands.poll(); errand != null; errand = errands.poll()) {
      errand.run();
    }
  }

  private void tell(String line) {
    operator.accept(line);
    keep(line);
  }

  private void keep(String line) {
    if (latestNotes.size() == NOTES_KEPT) {
      latestNotes.remove();
    }
    latestNotes.add(line);
  }

  @Override
  public void decide(Decision decision) {
    errands.add(() -> warden.decide(decision));
  }

  @Override
  public void isolated(NodeReport node) {
    errands.add(() -> warden.isolate(node, true));
  }

  @Override
  public void released(NodeReport node) {
    errands.add(() -> warden.isolate(node, false));
  }

  @Override
  public void note(String line) {
    operator.accept(line);
    errands.add(() -> keep(line));
  }

  @Override
  public long nowNanos() {
    return warden.nowNanos();
  }

  @Override
  public List<NodeReport> nodes() {
    return warden.nodes();
  }

  @Override
  public Map<String, Double> trust() {
    return warden.trust();
  }

  @Override
  public List<Alert> open() {
    return warden.open();
  }

  @Override
  public List<SourceStatus> sources() {
    return feed.status();
  }

  @Override
  public List<String> notes() {
    return List.copyOf(latestNotes);
  }
}
