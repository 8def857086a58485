package io.hopwarden.trial;

import io.hopwarden.detect.Analysis;
import io.hopwarden.detect.NodeReport;
import io.hopwarden.detect.Readings;
import io.hopwarden.detect.Settings;
import io.hopwarden.detect.Verdict;
import io.hopwarden.protocol.Time;
import io.hopwarden.scenario.Scenario;
import io.hopwarden.scenario.Scenarios;
import io.hopwarden.sim.Simulation;
import io.hopwarden.truth.Truth;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Optional;

/** What {@code detect} says of one node in one drawn run, beside the truth. */
record Trial(int seed, List<String> conditions, Truth.Node truth, Optional<NodeReport> report) {
  /** Simulates the scenario of this seed, and judges its captures in memory. */
  static List<Trial> run(int seed) {
    try {
      var draw = new Draw(seed);
      Scenario scenario = Scenarios.parse(draw.toml(), "seed " + seed, List.of());
      var analysis =
          new Analysis(
              scenario
                  .readings()
                  .map(
                      readings ->
                          Settings.DEFAULT.withReadings(Readings.parse(readings.offset() + ":f32")))
                  .orElse(Settings.DEFAULT));
      var simulation = new Simulation(scenario);
      simulation.feed(analysis);
      Truth truth = simulation.run().truth();
      List<NodeReport> reports = analysis.nodes();
      return truth.nodes().stream()
          .map(
              node ->
                  new Trial(
                      seed,
                      draw.conditions,
                      node,
                      reports.stream().filter(report -> node.owns(report.addresses())).findFirst()))
          .toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  boolean is(Verdict verdict) {
    return report.filter(said -> said.verdict() == verdict).isPresent();
  }

  boolean acted() {
    return truth.attacker() && truth.acts() > 0;
  }

  boolean scored() {
    return truth.attacker() && truth.scored();
  }

  boolean found() {
    return is(Verdict.MALICIOUS) && truth.maliciousAt(alarmSeconds());
  }

  /** An alarm before an attacker turned is false too. */
  boolean falselyAccused() {
    return is(Verdict.MALICIOUS) && !found();
  }

  boolean named() {
    return found() && report.orElseThrow().attacks().get(0).name().equalsIgnoreCase(truth.attack());
  }

  /** From its first act; infinite for a miss. */
  double delaySeconds() {
    return found() ? alarmSeconds() - truth.firstActSeconds() : Double.POSITIVE_INFINITY;
  }

  private double alarmSeconds() {
    return Time.seconds(report.orElseThrow().firstAlarmNanos().orElseThrow());
  }

  @Override
  public String toString() {
    String said =
        report
            .map(
                node ->
                    node.verdict()
                        + " "
                        + node.attacks()
                        + ", sent on "
                        + node.sentOn()
                        + " of "
                        + node.handed())
            .orElse("not listed");
    return "seed %d %s %s %s, %d acts, %d captured: %s"
        .formatted(
            seed,
            conditions,
            truth.ip(),
            truth.attacker() ? truth.behaviour() : "honest",
            truth.acts(),
            truth.actsCaptured(),
            said);
  }
}
