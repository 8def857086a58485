package io.hopwarden.monitor.store;

import static io.hopwarden.detect.Verdict.MALICIOUS;
import static io.hopwarden.detect.Verdict.NORMAL;
import static io.hopwarden.detect.Verdict.SUSPECT;
import static io.hopwarden.monitor.Decision.Kind.CONFIRMED;
import static io.hopwarden.monitor.Decision.Kind.DISMISSED;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import io.hopwarden.features.WindowColumn;
import io.hopwarden.monitor.Alert;
import io.hopwarden.protocol.Time;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Duration;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** How windows are labelled, and what retention keeps. */
class RowsTest {
  private static final long DAY_S = 86_400;

  private Watching store;

  @BeforeEach
  void open(@TempDir Path folder) throws IOException, SQLException {
    store = new Watching(folder.resolve("store.db"));
  }

  @AfterEach
  void close() throws SQLException {
    store.close();
  }

  /** A letter for each window: greyhole, normal, or a dash for none. */
  private String labels(String node) throws SQLException {
    return store.windowsOf(node).stream()
        .map(window -> (window.label() + "-").substring(0, 1))
        .collect(joining());
  }

  @Test
  void confirmationLabelsTheWindowsFromTheOnsetToTheRecovery() throws SQLException {
    store.windows("a", 10);
    store.windows("bystander", 10);
    Alert alert = store.raise("a", MALICIOUS, 20);
    store.raise("a", NORMAL, 40);
    assertThat(labels("a")).isEqualTo("----------");

    store.decide(alert, CONFIRMED);

    assertThat(labels("a")).isEqualTo("--gggggg--");
    assertThat(labels("bystander")).isEqualTo("nnnnnnnnnn");
  }

  @Test
  void dismissalClearsTheSuspicionBeforeItButNoOtherAccusation() throws SQLException {
    store.windows("a", 12);
    store.raise("a", SUSPECT, 15);
    Alert alert = store.raise("a", MALICIOUS, 20);
    store.decide(alert, CONFIRMED);
    store.decide(alert, DISMISSED);
    assertThat(labels("a")).isEqualTo("nnnnnnnnnnnn");

    store.raise("a", MALICIOUS, 50);

    assertThat(labels("a")).isEqualTo("--nnnnnnnn--");
  }

  @Test
  void decisionHoldsForTheAlertsThatRepeatIt() throws SQLException {
    store.windows("a", 8);
    Alert first = store.raise("a", MALICIOUS, 15);
    Alert again = Watching.alert("a", MALICIOUS, 30, "");
    AlertRows.insert(store.database, 1, Alert.of(again.timeNanos(), again.node(), MALICIOUS), 0);

    store.decide(first, CONFIRMED);
    assertThat(labels("a")).isEqualTo("-ggggggg");
    assertThat(AlertRows.read(store.database, false, AlertRows.OPEN)).hasSize(1);

    store.decide(first, DISMISSED);
    assertThat(AlertRows.read(store.database, false, AlertRows.OPEN)).isEmpty();
  }

  @Test
  void featureThatTheStoreLacksIsUnknown() throws SQLException {
    store.windows("a", 1);
    store.database.script("ALTER TABLE windows DROP COLUMN pmmr");

    assertThat(store.windowsOf("a").get(0).value(WindowColumn.PMMR)).isNaN();
    assertThat(store.windowsOf("a").get(0).value(WindowColumn.PDER)).isEqualTo(0.7);
  }

  @Test
  void ageSparesWhatIsOpenOrDecided() throws SQLException {
    for (String node : new String[] {"open", "decided", "closed", "bystander"}) {
      store.windows(node, 10);
    }
    store.raise("open", MALICIOUS, 20);
    store.decide(store.raise("decided", MALICIOUS, 20), CONFIRMED);
    store.raise("decided", NORMAL, 30);
    store.raise("closed", MALICIOUS, 20);
    store.raise("closed", NORMAL, 30);
    store.nowSeconds = 2 * DAY_S;
    store.windows("young", 3);

    Retention.DEFAULT.expire(store.database, 31 * DAY_S);

    assertThat(store.column("SELECT node || ' ' || verdict FROM alerts ORDER BY place"))
        .containsExactly("open malicious", "decided malicious", "decided normal");
    assertThat(store.column("SELECT node || ' ' || count(*) FROM windows GROUP BY node"))
        .containsExactly("decided 4", "open 8", "young 3");
    assertThat(store.column("SELECT id FROM nodes")).containsExactly("decided", "open");
    assertThat(store.database.number("SELECT count(*) FROM frames")).isEqualTo(2);
  }

  @Test
  void sizeTakesWhatIsWorthLeastFirst() throws SQLException {
    store.windows("decided", 1000);
    store.decide(store.raise("decided", MALICIOUS, 10), DISMISSED);
    store.windows("open", 1000);
    store.raise("open", MALICIOUS, 10);
    store.windows("older", 3000);
    store.windows("newer", 3000);
    String counts = "SELECT DISTINCT node FROM windows ORDER BY node";

    shrinkTo(1_500_000);
    assertThat(store.column(counts)).containsExactly("decided", "newer", "open");
    assertThat(store.windowsOf("open")).hasSize(1000);

    shrinkTo(400_000);
    assertThat(store.column(counts)).containsExactly("decided");
    assertThat(store.column("SELECT node FROM alerts")).containsOnly("decided", "open");
  }

  @Test
  void floodOfAccusedAddressesStaysWithinTheSizeAndKeepsDecisions() throws SQLException {
    store.decide(store.raise("decided", MALICIOUS, 10), DISMISSED);
    for (int i = 0; i < 2000; i++) {
      store.raise("forged" + i, SUSPECT, 10);
    }

    shrinkTo(400_000);

    assertThat(store.column("SELECT node FROM alerts"))
        .contains("decided", "forged1999")
        .doesNotContain("forged0");
  }

  private void shrinkTo(long bytes) throws SQLException {
    new Retention(Duration.ofDays(1), bytes).shrink(store.database, () -> {});
    assertThat(Retention.used(store.database)).isBetween(bytes / 2, bytes);
  }

  @Test
  void stretchesSumEveryWindowOnce() throws SQLException {
    store.windows("a", 1200);

    assertThat(Stretch.read(store.database))
        .hasSize(120)
        .extracting(Stretch::node, Stretch::handed, Stretch::sentOn)
        .containsOnly(tuple("a", 40L, 30L));
    assertThat(Stretch.read(store.database).get(119).endNanos()).isEqualTo(6000 * Time.SECOND);
  }
}
