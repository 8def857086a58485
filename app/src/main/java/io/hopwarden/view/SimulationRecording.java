package io.hopwarden.view;

import static io.hopwarden.protocol.Time.SECOND;

import io.hopwarden.Report;
import io.hopwarden.defence.Isolation;
import io.hopwarden.defence.Trial;
import io.hopwarden.detect.Blindness;
import io.hopwarden.detect.Detector;
import io.hopwarden.detect.NodeReport;
import io.hopwarden.detect.Verdict;
import io.hopwarden.scenario.Defence;
import io.hopwarden.scenario.Position;
import io.hopwarden.scenario.Scenario;
import io.hopwarden.sim.Node;
import io.hopwarden.sim.Simulation;
import io.hopwarden.truth.Truth;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Records one simulated run without changing it. The verdicts are those of a central defence, or
 * else those that the method would give on the run's captures.
 */
public final class SimulationRecording {
  private static final int MOVES = 60;

  private final Recording recording;
  private final Optional<Detector.Method> defence;
  private final long stepNanos;

  /** All nodes' positions at each step. */
  private final List<List<Position>> steps = new ArrayList<>();

  SimulationRecording(
      Scenario scenario, Simulation simulation, Detector.Method method, boolean defended) {
    recording = new Recording(method);
    boolean central = defended && scenario.defence().mode() == Defence.Mode.CENTRAL;
    defence = defended ? Optional.of(central ? recording : method) : Optional.empty();
    if (!central) {
      simulation.feed(recording.start(node -> {}));
    }
    stepNanos = nanos(scenario.durationSeconds()) / MOVES;
    for (int step = 0; step <= MOVES; step++) {
      simulation.at(
          step * stepNanos,
          () -> steps.add(simulation.nodes().stream().map(Node::position).toList()));
    }
  }

  /** What to defend the run with. */
  public Optional<Detector.Method> defence() {
    return defence;
  }

  Snapshot snapshot(Trial trial) {
    List<Truth.Node> truth = trial.truth().nodes();
    Recorder recorder = recording.recorder();
    Report heard = recorder.report(withUnheard(recorder.nodes(), truth), recorder.notes());
    long endNanos = nanos(trial.scenario().durationSeconds());
    var report =
        new Report(
            List.of(), heard.frames(), 0, endNanos, heard.nodes(), heard.notes(), heard.lists());
    List<Event> events =
        Stream.concat(
                trial.truth().attackers().stream().map(SimulationRecording::attack),
                trial.isolations().stream().map(each -> isolation(trial, each)))
            .toList();
    List<List<Position>> paths = IntStream.range(0, truth.size()).mapToObj(this::path).toList();
    return recording
        .snapshot(trial.scenario().name() + ", seed " + trial.scenario().seed(), report)
        .with(new Snapshot.Simulated(trial, stepNanos, paths), events);
  }

  private List<Position> path(int node) {
    List<Position> path = steps.stream().map(all -> all.get(node)).toList();
    return path.stream().distinct().count() == 1 ? path.subList(0, 1) : path;
  }

  private static List<NodeReport> withUnheard(List<NodeReport> heard, List<Truth.Node> truth) {
    Set<String> ids = heard.stream().map(NodeReport::id).collect(Collectors.toSet());
    Stream<NodeReport> unheard =
        truth.stream()
            .filter(node -> !ids.contains(node.mac()))
            .map(
                node ->
                    new NodeReport(
                        node.mac(),
                        node.addresses(),
                        Verdict.UNOBSERVED,
                        OptionalLong.empty(),
                        List.of(),
                        Optional.of(Blindness.NEVER_HEARD),
                        0,
                        0));
    return Stream.concat(heard.stream(), unheard).toList();
  }

  private static Event attack(Truth.Node node) {
    return Event.of(
        nanos(node.startSeconds()), node.mac(), "attack", "truth: " + node.behaviour() + " begins");
  }

  private static Event isolation(Trial trial, Isolation isolation) {
    List<Truth.Node> nodes = trial.truth().nodes();
    String accuser =
        isolation.accuser().isPresent()
            ? nodes.get(isolation.accuser().getAsInt()).ip()
            : "the central detector";
    return Event.isolation(
            nanos(isolation.startSeconds()),
            nodes.get(isolation.node()).mac(),
            (trial.unjust(isolation) ? "honest, yet isolated by " : "isolated by ") + accuser,
            List.of())
        .until(nanos(isolation.endSeconds()));
  }

  private static long nanos(double seconds) {
    return Math.round(seconds * SECOND);
  }
}
