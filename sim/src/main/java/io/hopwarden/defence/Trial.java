package io.hopwarden.defence;

import io.hopwarden.detect.Detector;
import io.hopwarden.measure.Measurement;
import io.hopwarden.scenario.Admission;
import io.hopwarden.scenario.Scenario;
import io.hopwarden.sim.Outcome;
import io.hopwarden.sim.Simulation;
import io.hopwarden.truth.Truth;
import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.DoubleConsumer;
import java.util.stream.IntStream;

/**
 * One run of a scenario, with its admission and perhaps a defence, and what came of it.
 *
 * @param recovery present once {@link #withRecovery} has measured it, if an alarm was raised
 * @param notes the limits that the detector met
 */
public record Trial(
    Scenario scenario,
    Outcome outcome,
    boolean defended,
    List<Isolation> isolations,
    Optional<Recovery> recovery,
    Optional<Admissions> admissions,
    List<String> notes) {

  /** Runs a simulation of the scenario, to which the caller may have added captures or sinks. */
  public static Trial run(
      Scenario scenario,
      Simulation simulation,
      Optional<Detector.Method> method,
      DoubleConsumer progress)
      throws IOException {
    Set<Integer> keyless = keyless(scenario.admission(), simulation.attackers());
    Optional<Gates> gates = gates(scenario, simulation, keyless);
    Optional<Deployment> deployment =
        method.isEmpty()
            ? Optional.empty()
            : Optional.of(new Deployment(scenario, simulation, method.get(), keyless));
    Outcome outcome = simulation.run(progress);
    return new Trial(
        scenario,
        outcome,
        method.isPresent(),
        deployment.map(Deployment::isolations).orElse(List.of()),
        Optional.empty(),
        gates.map(Gates::tally),
        deployment.map(Deployment::notes).orElse(List.of()));
  }

  /** If there was an alarm, runs the network once more, without attackers or defence. */
  public Trial withRecovery(DoubleConsumer progress) throws IOException {
    if (isolations.isEmpty()) {
      return this;
    }
    var simulation = new Simulation(scenario);
    simulation.switchOffAttackers();
    gates(scenario, simulation, keyless(scenario.admission(), List.of()));
    var measured =
        Recovery.of(
            isolations.get(0).startSeconds(),
            outcome.amongHonest(),
            simulation.run(progress).amongHonest());
    return new Trial(
        scenario, outcome, defended, isolations, Optional.of(measured), admissions, notes);
  }

  private static Set<Integer> keyless(Admission admission, List<Integer> attackers) {
    Set<Integer> keyless = new HashSet<>(admission.keyless());
    keyless.addAll(admission.attackersHaveKey() ? List.of() : attackers);
    return admission.enabled() ? keyless : Set.of();
  }

  private static Optional<Gates> gates(
      Scenario scenario, Simulation simulation, Set<Integer> keyless) {
    return scenario.admission().enabled()
        ? Optional.of(new Gates(simulation, keyless, scenario.seed()))
        : Optional.empty();
  }

  public Measurement measurement() {
    return outcome.figures();
  }

  /** Its nodes are in the order of their numbers. */
  public Truth truth() {
    return outcome.truth();
  }

  /** The numbers of the nodes that attack. */
  public List<Integer> attackers() {
    return IntStream.range(0, truth().nodes().size())
        .filter(node -> truth().nodes().get(node).attacker())
        .boxed()
        .toList();
  }

  /** Whether the node had not turned malicious when it was isolated. */
  public boolean unjust(Isolation isolation) {
    return !truth().nodes().get(isolation.node()).maliciousAt(isolation.startSeconds());
  }

  public long honestIsolated() {
    return isolations.stream().filter(this::unjust).map(Isolation::node).distinct().count();
  }

  public long attackersIsolated() {
    return isolations.stream()
        .filter(isolation -> !unjust(isolation))
        .map(Isolation::node)
        .distinct()
        .count();
  }

  /** From an attacker's first act, or else its start, to the alarm; NaN if there was none. */
  public double detectionSeconds(int attacker) {
    Truth.Node node = truth().nodes().get(attacker);
    return isolations.stream()
        .filter(isolation -> isolation.node() == attacker && !unjust(isolation))
        .mapToDouble(Isolation::startSeconds)
        .map(
            alarm ->
                alarm
                    - (node.firstActSeconds() <= alarm
                        ? node.firstActSeconds()
                        : node.startSeconds()))
        .findFirst()
        .orElse(Double.NaN);
  }

  /** The mean over the attackers that were detected. */
  public double detectionSeconds() {
    return attackers().stream()
        .mapToDouble(this::detectionSeconds)
        .filter(Double::isFinite)
        .average()
        .orElse(Double.NaN);
  }
}
