package io.hopwarden.monitor.dashboard;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.hopwarden.capture.InputException;
import io.hopwarden.detect.Detector;
import io.hopwarden.monitor.Alert;
import io.hopwarden.monitor.Decision;
import io.hopwarden.monitor.Desk;
import io.hopwarden.monitor.Part;
import io.hopwarden.monitor.Past;
import io.hopwarden.monitor.Situation;
import io.hopwarden.monitor.isolate.Block;
import io.hopwarden.monitor.store.Stretch;
import io.hopwarden.report.Names;
import io.hopwarden.view.Recorder;
import io.hopwarden.view.Sample;
import io.hopwarden.view.Snapshot;
import io.hopwarden.view.SnapshotJson;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Records a live run, and shows it to browsers. */
public final class Dashboard implements Part {
  private final Names names;
  private final List<Sample> earlier;
  private final Supplier<List<Block>> blocks;
  private final Journal journal = new Journal();
  private final Latest latest = new Latest();
  private final Server server;
  private @Nullable Recorder recorder;
  private @Nullable Situation run;
  private volatile @Nullable Desk desk;

  /**
   * Starts to listen, so that a port in use stops the run before it begins.
   *
   * @param earlier what the store knows of earlier runs
   * @param blocks who is cut off at present; asked on the loop's thread
   */
  public Dashboard(Access access, Names names, List<Stretch> earlier, Supplier<List<Block>> blocks)
      throws InputException {
    this.names = names;
    this.earlier = EarlierRuns.samples(earlier);
    this.blocks = blocks;
    server = new Server(access, this::state, this::decide);
  }

  @Override
  public Detector wrap(Detector detector) {
    recorder = new Recorder(detector, () -> run == null ? detector.ledger().trust() : run.trust());
    return recorder;
  }

  @Override
  public void start(Desk desk, Past past) {
    this.desk = desk;
    journal.restore(past);
    desk.note("the dashboard is at " + server.url());
  }

  @Override
  public void alerted(Alert alert) {
    journal.alerted(alert);
  }

  @Override
  public void decided(Decision decision, long nowNanos) {
    journal.decided(decision.alertId(), decision.kind(), nowNanos);
  }

  @Override
  public void tick(Situation situation) {
    run = situation;
    Recorder record = Objects.requireNonNull(recorder);
    record.recordRecent();
    journal.blocked(blocks.get(), situation.nowNanos());
    latest.offer(
        () ->
            record
                .snapshot(
                    "live",
                    record.report(situation.nodes(), situation.notes()),
                    journal.events(situation.open()))
                .live(situation.sources(), earlier));
  }

  private Optional<byte[]> state(String node) {
    return latest.await().map(snapshot -> json(snapshot, node));
  }

  /** One at a time, which bounds the memory and the cores that browsers take from the run. */
  private synchronized byte[] json(Snapshot snapshot, String node) {
    return SnapshotJson.format(List.of(snapshot), names, node::equals).getBytes(UTF_8);
  }

  private boolean decide(Decision decision) {
    Desk loop = desk;
    if (loop == null || !journal.awaitsDecision(decision.alertId())) {
      return false;
    }
    loop.decide(decision);
    return true;
  }

  @Override
  public void close() {
    server.close();
  }
}
