package io.hopwarden.method;

import static io.hopwarden.features.Line.attacker;
import static org.assertj.core.api.Assertions.assertThat;

import io.hopwarden.capture.Exhibit;
import io.hopwarden.detect.Attack;
import io.hopwarden.detect.Blindness;
import io.hopwarden.detect.Detector;
import io.hopwarden.detect.NodeReport;
import io.hopwarden.detect.Verdict;
import io.hopwarden.features.Line;
import io.hopwarden.features.View;
import io.hopwarden.features.Window;
import io.hopwarden.features.Windowing;
import io.hopwarden.protocol.Address;
import io.hopwarden.protocol.Time;
import io.hopwarden.scenario.Scenarios;
import io.hopwarden.sim.Simulation;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MethodsTest {
  private static final Address MIDDLE = Address.mac(3);

  private final List<NodeReport> alarms = new ArrayList<>();

  @ParameterizedTest
  @CsvSource({
    "watchdog, greyhole, GREYHOLE",
    "watchdog, modification, MODIFICATION",
    "pder, greyhole, GREYHOLE",
    "pder, modification, MODIFICATION",
    "ga-svm, greyhole, GREYHOLE",
    "ga-svm, rreq-flood, FLOODING",
    "mlp, hello-flood, FLOODING",
    "mlp, spoofing, SPOOFING",
  })
  void namesTheAttackerAloneWithItsFrames(String method, String kind, Attack attack)
      throws IOException {
    Detector detector = start(method);
    Line.run(detector, attacker(kind, ""), "duration_s=120");

    NodeReport worst = detector.nodes().get(0);
    assertThat(detector.nodes()).filteredOn(n -> n.verdict() == Verdict.MALICIOUS).hasSize(1);
    assertThat(worst.addresses()).containsExactly(MIDDLE.toString(), "10.1.0.3");
    assertThat(worst.attacks()).containsExactly(attack);
    assertThat(worst.firstAlarmNanos().orElseThrow()).isGreaterThan(20 * Time.SECOND);
    assertThat(worst.evidence().get(0).frames())
        .map(Exhibit::timeNanos)
        .isNotEmpty()
        .isSorted()
        .as("from the window in which the attack began")
        .allMatch(nanos -> nanos > 15 * Time.SECOND);
    assertThat(alarms).last().returns(worst.firstAlarmNanos(), NodeReport::firstAlarmNanos);
  }

  @Test
  void ladsFindsTheBlackholeOfItsPaper() throws IOException {
    Detector detector = start("lads");
    var simulation = new Simulation(Scenarios.load("lads", List.of()));
    simulation.feed(detector);
    String blackhole = simulation.run().truth().attackers().get(0).mac();

    assertThat(detector.nodes().get(0))
        .returns(blackhole, NodeReport::id)
        .returns(Verdict.MALICIOUS, NodeReport::verdict)
        .returns(List.of(Attack.BLACKHOLE), NodeReport::attacks);
  }

  @ParameterizedTest
  @ValueSource(strings = {"watchdog", "lads", "pder", "ga-svm", "mlp"})
  void anHonestRelayIsNormalAndAnUnheardOneUnobserved(String method) throws IOException {
    Detector detector = start(method);
    Line.run(detector, "capture.positions=[[0, 20]]");

    assertThat(alarms).noneMatch(node -> node.verdict() == Verdict.MALICIOUS);
    assertThat(of(detector, Address.mac(2)).verdict()).isEqualTo(Verdict.NORMAL);
    assertThat(of(detector, MIDDLE).blindness()).contains(Blindness.NEVER_HEARD);
  }

  @ParameterizedTest
  @CsvSource({"0.12, NORMAL", "0.3, MALICIOUS"})
  void theWatchdogToleratesAFifth(double share, Verdict verdict) throws IOException {
    Detector detector = start("watchdog");
    Line.run(detector, attacker("greyhole", ",share=" + share), "duration_s=200");

    assertThat(of(detector, MIDDLE).verdict()).isEqualTo(verdict);
    assertThat(of(detector, Address.mac(1)).blindness()).contains(Blindness.NOTHING_TO_RELAY);
  }

  @ParameterizedTest
  @CsvSource({
    "x..........., NORMAL,",
    "x.......x..., NORMAL,",
    "x......x...., SUSPECT,",
    "x......xx..., SUSPECT,",
    "x.....xx...., MALICIOUS, 40",
  })
  void threeOfTheLatestEightWindowsConvictAtAQuorumOfThree(
      String flags, Verdict verdict, Long alarmSeconds) throws IOException {
    WindowDetector.Judge judge =
        (windows, docket) -> {
          for (Window window : windows) {
            if (flags.charAt((int) window.period().index()) == 'x') {
              docket.vote(window, Attack.GREYHOLE, 3, "");
            } else {
              docket.pass(window);
            }
          }
        };
    var detector =
        new WindowDetector(
            Windowing.DEFAULT, View.WINDOWS, judge, Blindness.BARELY_HEARD, alarms::add);
    Line.run(detector);

    NodeReport node = of(detector, MIDDLE);
    assertThat(node.verdict()).isEqualTo(verdict);
    assertThat(
            node.firstAlarmNanos().stream()
                .mapToObj(nanos -> nanos / Time.SECOND)
                .findFirst()
                .orElse(null))
        .isEqualTo(alarmSeconds);
  }

  private Detector start(String method) throws IOException {
    return Methods.named(method, MethodSettings.DEFAULT).start(alarms::add);
  }

  private static NodeReport of(Detector detector, Address node) {
    return detector.nodes().stream()
        .filter(report -> report.id().equals(node.toString()))
        .findFirst()
        .orElseThrow();
  }
}
