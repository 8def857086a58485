package io.hopwarden.monitor.store;

import static io.hopwarden.detect.Verdict.MALICIOUS;
import static io.hopwarden.detect.Verdict.NORMAL;
import static io.hopwarden.detect.Verdict.SUSPECT;
import static io.hopwarden.monitor.Decision.Kind.DISMISSED;
import static io.hopwarden.monitor.store.Watching.alert;
import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.hopwarden.detect.NodeReport;
import io.hopwarden.features.Windowing;
import io.hopwarden.monitor.Alert;
import io.hopwarden.monitor.Decision;
import io.hopwarden.monitor.Desk;
import io.hopwarden.monitor.Past;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StoreTest implements Desk {
  private static final Alert FIRST = alert("a", MALICIOUS, 20, "'); DROP TABLE alerts; --\0\n✓");
  private static final Alert SECOND = alert("b", MALICIOUS, 30, "dropped");

  private final BlockingQueue<String> notes = new LinkedBlockingQueue<>();
  private final BlockingQueue<Decision> decisions = new LinkedBlockingQueue<>();
  private Path file;

  @BeforeEach
  void name(@TempDir Path folder) {
    file = folder.resolve("mesh 100% ?mode=ro#'.db");
  }

  private Store start() throws IOException {
    var store = new Store(file, Retention.DEFAULT, Windowing.DEFAULT, true, notes::add);
    store.start(this, store.past());
    return store;
  }

  private List<String> stored() throws Exception {
    try (var other = new Watching(file)) {
      return other.column("SELECT node FROM alerts ORDER BY place");
    }
  }

  @Test
  void restartGetsBackAlertsAndDecisions() throws IOException {
    try (Store store = start()) {
      store.alerted(FIRST);
      store.alerted(SECOND);
      store.decided(new Decision(SECOND.id(), DISMISSED), 99_000_000_000L);
    }
    try (Store store = start()) {
      assertThat(store.past())
          .isEqualTo(
              new Past(
                  List.of(FIRST, SECOND),
                  Map.of(SECOND.id(), new Past.Ruling(DISMISSED, 99_000_000_000L))));
    }
    assertThat(notes).isEmpty();
  }

  @Test
  void pastKeepsAnOldOpenAlertAndDoesNotReopenAClosedOne() throws Exception {
    try (var earlier = new Watching(file)) {
      earlier.raise("open", MALICIOUS, 1);
      earlier.decide(earlier.raise("closed", MALICIOUS, 1), DISMISSED);
      earlier.raise("closed", NORMAL, 2);
      for (int i = 0; i < 300; i++) {
        earlier.raise("busy", i % 2 == 0 ? SUSPECT : NORMAL, i);
      }
    }
    try (Store store = start()) {
      assertThat(store.past().alerts())
          .hasSize(203)
          .extracting(alert -> alert.node().id())
          .startsWith("open", "closed", "closed", "busy");
    }
  }

  @Test
  void decisionOfAnotherConnectionReachesTheLoopOnce() throws Exception {
    var decision = new Decision(FIRST.id(), DISMISSED);
    try (Store store = start()) {
      store.alerted(FIRST);
      try (History history = History.open(file)) {
        history.decide(List.of(decision));
      }
      assertThat(decisions.poll(30, SECONDS)).isEqualTo(decision);
      store.decided(decision, 0);
    }
    start().close();
    assertThat(decisions).isEmpty();
  }

  @Test
  void lockIsToldOnceAndTheWaitingAlertsFollowIt() throws Exception {
    try (Store store = start()) {
      store.alerted(alert("before", MALICIOUS, 1, ""));
      try (var other = new Watching(file)) {
        other.database.script("BEGIN EXCLUSIVE");
        store.alerted(FIRST);
        store.alerted(SECOND);
        assertThat(notes.poll(30, SECONDS)).contains("is locked", "detection goes on");
      }
      assertThat(notes.poll(30, SECONDS)).contains("written again");
      assertThat(stored()).containsExactly("before", "a", "b");
    }
    assertThat(notes).isEmpty();
  }

  @Test
  void storeThatCannotEvenBeReadDoesNotStopTheStart() throws Exception {
    Store store;
    try (var other = new Watching(file)) {
      other.database.script("PRAGMA locking_mode = EXCLUSIVE");
      other.raise("before", MALICIOUS, 1);
      store = start();
      store.alerted(FIRST);
      assertThat(notes.poll()).contains("is locked", "without its past");
    }
    store.close();

    assertThat(stored()).containsExactly("before", "a");
  }

  @Test
  void storeThatIsRemovedBeginsAnew() throws Exception {
    try (Store store = start()) {
      store.alerted(FIRST);
      Files.delete(file);
      assertThat(notes.poll(30, SECONDS)).contains("was removed");
      store.alerted(SECOND);
    }
    assertThat(stored()).containsExactly("b");
  }

  @Test
  void everyFileIsPrivate() throws IOException {
    try (Store store = start()) {
      store.alerted(FIRST);
      for (String suffix : List.of("", "-wal", "-shm", "-lock")) {
        assertThat(Files.getPosixFilePermissions(Path.of(file + suffix)))
            .isEqualTo(PosixFilePermissions.fromString("rw-------"));
      }
    }
  }

  @ParameterizedTest
  @CsvSource({
    "PRAGMA application_id = 0, is not a store",
    "PRAGMA user_version = 2, is a store of version 2"
  })
  void otherDatabaseIsRefusedUntouched(String change, String cause) throws Exception {
    try (var other = new Watching(file)) {
      other.database.script(change);
    }
    byte[] before = Files.readAllBytes(file);

    assertThatThrownBy(this::start).hasMessageContaining(cause);
    assertThatThrownBy(() -> History.open(file)).hasMessageContaining(cause);

    assertThat(file).hasBinaryContent(before);
    assertThat(file.resolveSibling(".").toFile().list()).hasSize(1);
  }

  @Override
  public void decide(Decision decision) {
    decisions.add(decision);
  }

  @Override
  public void note(String line) {
    notes.add(line);
  }

  @Override
  public void isolated(NodeReport node) {}

  @Override
  public void released(NodeReport node) {}
}
