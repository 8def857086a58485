package io.hopwarden.monitor.store;

import io.hopwarden.capture.InputException;
import io.hopwarden.detect.Detector;
import io.hopwarden.features.Windowing;
import io.hopwarden.monitor.Alert;
import io.hopwarden.monitor.Decision;
import io.hopwarden.monitor.Desk;
import io.hopwarden.monitor.Part;
import io.hopwarden.monitor.Past;
import io.hopwarden.monitor.Situation;
import io.hopwarden.protocol.Address;
import io.hopwarden.protocol.Time;
import io.hopwarden.protocol.TransmissionSink;
import io.hopwarden.report.Text;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A watch's side of the store. The loop only hands rows over, but for one wait: an alert is
 * committed before it is printed, unless the operator has been told that the store is failing.
 */
public final class Store implements Part {
  private static final Duration COMMIT_WAIT = Duration.ofSeconds(3);
  private static final Duration CLOSING_WAIT = Duration.ofSeconds(15);
  private static final long CENSUS_NANOS = 5 * Time.SECOND;

  private final Path file;
  private final Retention retention;
  private final Windowing windowing;
  private final Consumer<String> notes;
  private final Trouble trouble;
  private final FileChannel claim;
  private final Legacy legacy;
  private final Backlog backlog = new Backlog();
  private final long session = System.currentTimeMillis();

  private @Nullable Collector collector;
  private @Nullable Thread scribe;
  private @Nullable Situation situation;
  private Supplier<Set<Address>> blocked;
  private Set<Address> savedBlocks;
  private long censusDue = System.nanoTime();

  /**
   * Opens the file, or makes it. Refuses one that is not a store or that another watch has. A full
   * disk or a lock is only noted.
   *
   * @param withStretches whether {@link #stretches} is wanted, which takes time
   * @param notes hears what is said before the loop starts and after it ends
   */
  public Store(
      Path file,
      Retention retention,
      Windowing windowing,
      boolean withStretches,
      Consumer<String> notes)
      throws IOException {
    this.file = file;
    this.retention = retention;
    this.windowing = windowing;
    this.notes = notes;
    trouble = new Trouble(file, notes);
    claim = StoreFile.claim(file);
    try {
      legacy = recall(withStretches);
    } catch (IOException e) {
      claim.close();
      throw e;
    }
    blocked = legacy::blocked;
    savedBlocks = legacy.blocked();
  }

  private Legacy recall(boolean withStretches) throws IOException {
    try (Database database = StoreFile.read(file, Scribe.LOCK_WAIT_MILLIS)) {
      return Legacy.read(database, withStretches);
    } catch (SQLException e) {
      InputException failure = Database.worded(file, e);
      if (!Database.isPassing(e)) {
        throw failure;
      }
      trouble.began(
          new InputException(failure.getMessage() + ", so this watch begins without its past"));
      return Legacy.NONE;
    }
  }

  @Override
  public Past past() {
    return legacy.past();
  }

  /** What earlier watches saw of the nodes. */
  public List<Stretch> stretches() {
    return legacy.stretches();
  }

  /** Keeps a record of the blocked addresses from now on, and returns the last watch's. */
  public Set<Address> followBlocks(Supplier<Set<Address>> present) {
    blocked = present;
    return legacy.blocked();
  }

  private void saveBlocks() {
    Set<Address> links = blocked.get();
    if (!links.equals(savedBlocks)) {
      savedBlocks = links;
      backlog.add((database, now) -> BlockRows.replace(database, links));
    }
  }

  @Override
  public Detector wrap(Detector detector) {
    collector = new Collector(windowing, detector.ledger(), backlog);
    return detector;
  }

  @Override
  public Optional<TransmissionSink> tap() {
    return Optional.ofNullable(collector);
  }

  @Override
  public void start(Desk desk, Past past) {
    trouble.tellThrough(desk::note);
    scribe =
        new Thread(
            new Scribe(file, session, retention, backlog, trouble, legacy.heard(), desk::decide),
            "store");
    scribe.setDaemon(true);
    scribe.start();
  }

  @Override
  public void alerted(Alert alert) {
    backlog.add((database, now) -> AlertRows.insert(database, session, alert, now));
    if (!backlog.awaitCommit(COMMIT_WAIT)) {
      backlog.failing(true);
      trouble.began(new InputException(file + ": its disk does not answer"));
    }
  }

  @Override
  public void decided(Decision decision, long nowNanos) {
    backlog.add((database, now) -> DecisionRows.fromWatch(database, decision, nowNanos, now));
  }

  @Override
  public void dismissed(Alert alert) {
    trouble.tell("alert " + alert.id() + " is dismissed, and " + alert.node().id() + " is cleared");
  }

  @Override
  public void tick(Situation present) {
    situation = present;
    saveBlocks();
    backlog.latestNanos = present.nowNanos();
    if (System.nanoTime() - censusDue >= 0 && present.nowNanos() != Time.NEVER) {
      censusDue = System.nanoTime() + CENSUS_NANOS;
      backlog.nodes = present.nodes();
    }
  }

  @Override
  public void close() {
    if (collector != null) {
      collector.finish();
    }
    if (situation != null) {
      backlog.nodes = situation.nodes();
    }
    saveBlocks();
    backlog.close();
    try (claim) {
      if (scribe != null) {
        scribe.join(CLOSING_WAIT.toMillis());
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    } catch (IOException e) {
      notes.accept(InputException.of(file.toString(), e).getMessage());
    }
    report(backlog.unsavedEntries(), backlog.unsavedWindows());
  }

  private void report(long entries, long windows) {
    if (entries == 0 && !backlog.failing()) {
      trouble.ended();
    }
    if (entries > 0) {
      notes.accept(file + ": lacks " + entries + " of this watch's alerts and decisions");
    }
    if (windows > 0) {
      notes.accept(
          file + ": lacks " + Text.count(windows, "window") + " that it could not take in time");
    }
  }
}
