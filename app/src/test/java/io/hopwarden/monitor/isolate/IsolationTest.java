package io.hopwarden.monitor.isolate;

import static io.hopwarden.detect.Verdict.MALICIOUS;
import static io.hopwarden.detect.Verdict.NORMAL;
import static io.hopwarden.detect.Verdict.SUSPECT;
import static io.hopwarden.protocol.Time.SECOND;
import static org.assertj.core.api.Assertions.assertThat;

import io.hopwarden.detect.NodeReport;
import io.hopwarden.detect.Verdict;
import io.hopwarden.input.SourceStatus;
import io.hopwarden.monitor.Alert;
import io.hopwarden.monitor.Decision;
import io.hopwarden.monitor.Desk;
import io.hopwarden.monitor.Past;
import io.hopwarden.monitor.Situation;
import io.hopwarden.protocol.Address;
import io.hopwarden.protocol.Transmission;
import io.hopwarden.report.Names;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;

/**
 * Router 1 is ours, router 9 is never blocked by its IP address, and two may be blocked at once.
 */
class IsolationTest {
  private static final Rules RULES =
      new Rules(
          Duration.ofSeconds(100), 2, Set.of(Address.ipv4(0x0a000009)), Set.of(Address.mac(1)));

  private final AtomicLong seconds = new AtomicLong(1000);
  private final List<NodeReport> nodes = new ArrayList<>();
  private final Surroundings around = new Surroundings();
  private Isolation isolation = start(Past.NONE, around);

  @Test
  void aBlockExpiresAndEachFurtherOneIsTwiceAsLong() {
    for (int term : new int[] {100, 200, 400}) {
      isolation.alerted(alert(MALICIOUS, 2));
      pass(term - 1);
      assertThat(blocked()).containsExactly(mac(2));
      pass(1);
      assertThat(blocked()).isEmpty();
    }

    assertThat(around.told).hasSize(6).endsWith("isolated " + mac(2), "released " + mac(2));
    assertThat(acts()).containsExactly("+2", "-2", "+2", "-2", "+2", "-2");
    assertThat(RULES.term(5000)).isEqualTo(Rules.LONGEST);
  }

  @Test
  void suspectsOurselvesTheListedAndGroupAddressesAreSpared() {
    isolation.alerted(alert(SUSPECT, 2));
    isolation.alerted(alert(MALICIOUS, 1));
    isolation.alerted(alert(MALICIOUS, 9));
    isolation.alerted(alert(MALICIOUS, 0xffff_ffff_ffffL));

    assertThat(acts()).isEmpty();
    assertThat(around.notes).hasSize(3).allMatch(note -> note.startsWith("not isolating"));
  }

  @Test
  void pastTheCapANodeWaitsItsTurnUnlessItIsDismissed() {
    for (int node = 2; node <= 5; node++) {
      isolation.alerted(alert(MALICIOUS, node));
    }
    isolation.dismissed(alert(MALICIOUS, 4));
    pass(1);
    assertThat(blocked()).containsExactly(mac(2), mac(3));

    pass(99);
    assertThat(blocked()).containsExactly(mac(5));
  }

  @Test
  void aDismissalLiftsTheBlockAndDoesNotLengthenTheNext() {
    isolation.alerted(alert(MALICIOUS, 2));
    isolation.dismissed(alert(MALICIOUS, 2));
    assertThat(blocked()).isEmpty();

    isolation.alerted(alert(MALICIOUS, 2));
    assertThat(isolation.blocks().get(0).until()).isEqualTo(Instant.ofEpochSecond(1100));
  }

  @Test
  void everyRadioIsBlockedAlsoOneThatIsHeardLater() {
    isolation.alerted(alert(MALICIOUS, 5, 6));
    nodes.add(node(MALICIOUS, 4, 5, 6));
    pass(1);

    assertThat(acts()).containsExactly("+5", "+6", "+4", "-4", "-5", "-6");
  }

  @Test
  void aNodeThatTurnsOutToBeListedIsReleased() {
    isolation.alerted(alert(MALICIOUS, 2));
    nodes.add(node(MALICIOUS, 2, 9));
    pass(1);

    assertThat(blocked()).isEmpty();
    assertThat(acts()).containsExactly("+2", "-2");
  }

  @Test
  void itsOtherNeighboursAreNamedOnce() {
    for (int node = 1; node <= 4; node++) {
      nodes.add(node(NORMAL, node));
      var packet = new Transmission();
      packet.kind = Transmission.Kind.PACKET;
      packet.sender = Address.mac(node);
      packet.receiver = Address.mac(node + 1);
      isolation.tap().orElseThrow().accept(packet);
    }
    isolation.alerted(alert(MALICIOUS, 2));
    pass(10);
    pass(10);

    assertThat(isolation.blocks().get(0).neighbours()).containsExactly(mac(3));
    assertThat(around.notes).filteredOn(note -> note.contains("too: 10.0.0.3 (")).hasSize(1);
    isolation.close();
  }

  @Test
  void aRestartServesWhatIsLeftAndRemembersTheCount() {
    List<Alert> alerts = new ArrayList<>(List.of(alert(MALICIOUS, 2), alert(MALICIOUS, 3)));
    seconds.set(2000);
    alerts.addAll(List.of(alert(MALICIOUS, 2), alert(MALICIOUS, 4), alert(MALICIOUS, 5)));
    alerts.add(alert(NORMAL, 5));
    var dismissal = new Past.Ruling(Decision.Kind.DISMISSED, 2001 * SECOND);
    seconds.set(2050);
    isolation.close();
    isolation = start(new Past(alerts, Map.of(alerts.get(3).id(), dismissal)), around);
    isolation.upheld(alerts.get(2));
    isolation.upheld(alerts.get(1));

    assertThat(isolation.blocks())
        .extracting(block -> block.node().id() + " " + block.until().getEpochSecond())
        .containsExactly(mac(2) + " 2200", mac(3) + " 2250");
  }

  @Test
  void aClockThatIsSetBackProlongsNothing() {
    isolation.alerted(alert(MALICIOUS, 2));
    pass(-500);

    assertThat(blocked()).isEmpty();
  }

  @Test
  void aDryRunOnlySpeaks() {
    isolation.close();
    isolation = start(Past.NONE);
    isolation.alerted(alert(MALICIOUS, 2));

    assertThat(isolation.blocks().get(0).state()).isEqualTo(Block.State.DRY_RUN);
    assertThat(around.notes)
        .containsExactly("dry run: isolating 10.0.0.2 (" + mac(2) + ") for 100 s");
    assertThat(around.told).isEmpty();
  }

  private Isolation start(Past past, Barrier... barriers) {
    var started =
        new Isolation(
            RULES, List.of(barriers), Names.NONE, () -> Instant.ofEpochSecond(seconds.get()));
    started.start(around, past);
    return started;
  }

  private void pass(int more) {
    seconds.addAndGet(more);
    isolation.tick(around);
  }

  private List<String> blocked() {
    return isolation.blocks().stream().map(block -> block.node().id()).toList();
  }

  /** Ends the run, and returns all that the barrier was made to do. */
  private List<String> acts() {
    isolation.close();
    return around.acts;
  }

  private Alert alert(Verdict verdict, long... radios) {
    return Alert.of(seconds.get() * SECOND, node(verdict, radios), NORMAL);
  }

  private static NodeReport node(Verdict verdict, long... radios) {
    var addresses = new ArrayList<>(Arrays.stream(radios).mapToObj(IsolationTest::mac).toList());
    Arrays.stream(radios).forEach(radio -> addresses.add("10.0.0." + (radio & 0xff)));
    return new NodeReport(
        mac(radios[0]),
        addresses,
        verdict,
        OptionalLong.empty(),
        List.of(),
        Optional.empty(),
        0,
        0);
  }

  private static String mac(long radio) {
    return Address.mac(radio).toString();
  }

  private final class Surroundings implements Barrier, Desk, Situation {
    final List<String> acts = new CopyOnWriteArrayList<>();
    final List<String> told = new ArrayList<>();
    final List<String> notes = new CopyOnWriteArrayList<>();

    @Override
    public String name() {
      return "the barrier";
    }

    @Override
    public void block(Address link, Duration term) {
      acts.add("+" + link.low());
    }

    @Override
    public void release(Address link) {
      acts.add("-" + link.low());
    }

    @Override
    public void decide(Decision decision) {}

    @Override
    public void isolated(NodeReport node) {
      told.add("isolated " + node.id());
    }

    @Override
    public void released(NodeReport node) {
      told.add("released " + node.id());
    }

    @Override
    public void note(String line) {
      notes.add(line);
    }

    @Override
    public long nowNanos() {
      return 0;
    }

    @Override
    public List<NodeReport> nodes() {
      return nodes;
    }

    @Override
    public Map<String, Double> trust() {
      return Map.of();
    }

    @Override
    public List<Alert> open() {
      return List.of();
    }

    @Override
    public List<String> notes() {
      return notes;
    }

    @Override
    public List<SourceStatus> sources() {
      return List.of();
    }
  }
}
