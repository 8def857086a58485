package io.hopwarden.monitor.dashboard;

import static io.hopwarden.protocol.Time.SECOND;
import static org.assertj.core.api.Assertions.assertThat;

import io.hopwarden.detect.NodeReport;
import io.hopwarden.detect.Verdict;
import io.hopwarden.monitor.Alert;
import io.hopwarden.monitor.isolate.Block;
import io.hopwarden.view.Event;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import org.junit.jupiter.api.Test;

class JournalTest {
  private static final NodeReport NODE =
      new NodeReport(
          "a",
          List.of(),
          Verdict.MALICIOUS,
          OptionalLong.empty(),
          List.of(),
          Optional.empty(),
          0,
          0);

  private final Journal journal = new Journal();

  @Test
  void blockIsShownOnTheCapturesClockAndEndsWhenItIsLifted() {
    List<Block> blocks = List.of(block(Block.State.IN_FORCE));
    journal.blocked(blocks, 10 * SECOND);

    Event event = journal.events(List.of()).get(0);
    assertThat(event.kind()).isEqualTo("isolated");
    assertThat(event.untilNanos().orElseThrow()).isBetween(3500 * SECOND, 3610 * SECOND);

    journal.blocked(blocks, 10 * SECOND);
    assertThat(journal.events(List.of())).containsExactly(event);

    journal.blocked(List.of(), 20 * SECOND);
    assertThat(journal.events(List.of())).containsExactly(event.until(20 * SECOND));
  }

  @Test
  void blockThatIsNotInForceIsNeverShownAsIsolation() {
    for (var state : List.of(Block.State.DRY_RUN, Block.State.FAILED, Block.State.PENDING)) {
      journal.blocked(List.of(block(state)), 0);
    }

    assertThat(journal.events(List.of())).isNotEmpty().allMatch(e -> e.kind().equals("remark"));
  }

  @Test
  void openAlertOutlastsAFloodOfOthers() {
    Alert open = Alert.of(0, NODE, Verdict.NORMAL);
    for (int i = 0; i < 5000; i++) {
      journal.alerted(Alert.of(i, NODE, Verdict.NORMAL));
    }

    assertThat(journal.events(List.of(open))).hasSize(2000);
    assertThat(journal.awaitsDecision(open.id())).isTrue();
  }

  private static Block block(Block.State state) {
    return new Block(NODE, Instant.now(), Instant.now().plusSeconds(3600), state, List.of("b"));
  }
}
