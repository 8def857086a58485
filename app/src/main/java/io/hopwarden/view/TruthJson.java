package io.hopwarden.view;

import static java.util.stream.Collectors.joining;

import io.hopwarden.Report;
import io.hopwarden.defence.Trial;
import io.hopwarden.detect.NodeReport;
import io.hopwarden.detect.Verdict;
import io.hopwarden.measure.Delivery;
import io.hopwarden.measure.Figures;
import io.hopwarden.protocol.Time;
import io.hopwarden.report.Text;
import io.hopwarden.report.TrialStory;
import io.hopwarden.scenario.Position;
import io.hopwarden.truth.Truth;
import java.util.List;
import java.util.Set;
import java.util.function.ToLongFunction;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;

/** What really happened in a simulated run, to stand beside its verdicts. */
record TruthJson(Fields out, Snapshot.Simulated run) {
  void write(Report report) {
    Trial trial = run.trial();
    Set<String> accused =
        report.nodes().stream()
            .filter(node -> node.verdict() == Verdict.MALICIOUS)
            .map(NodeReport::id)
            .collect(Collectors.toSet());
    out.text("score", score(accused));
    out.text(
        "defence",
        trial.defended() ? new TrialStory(trial).recovery().lines().collect(joining(" ")) : "");
    out.number("step_s", Time.seconds(run.stepNanos()));
    List<Figures> seconds = trial.measurement().overTime();
    out.json().writeName("times");
    out.row(fromZero(seconds.stream().mapToDouble(second -> Time.seconds(second.endNanos()))));
    totals("sent", Delivery::sent);
    totals("delivered", Delivery::delivered);
    out.object(
        "nodes",
        () -> {
          for (int number = 0; number < run.paths().size(); number++) {
            node(number, accused);
          }
        });
  }

  private String score(Set<String> accused) {
    Truth truth = run.trial().truth();
    int attackers = truth.attackers().size();
    long found = truth.attackers().stream().filter(node -> accused.contains(node.mac())).count();
    long honest =
        truth.nodes().stream().filter(node -> accused.contains(node.mac())).count() - found;
    return "Against the truth: found %s of %s, and accused %s of %s."
        .formatted(
            found,
            Text.count(attackers, "attacker"),
            honest,
            Text.count(truth.nodes().size() - attackers, "honest node"));
  }

  private void totals(String name, ToLongFunction<Delivery> count) {
    double[] totals =
        fromZero(
            run.trial().measurement().overTime().stream()
                .mapToDouble(second -> (double) count.applyAsLong(second.data())));
    for (int i = 1; i < totals.length; i++) {
      totals[i] += totals[i - 1];
    }
    out.json().writeName(name);
    out.row(totals);
  }

  private static double[] fromZero(DoubleStream values) {
    return DoubleStream.concat(DoubleStream.of(0), values).toArray();
  }

  private void node(int number, Set<String> accused) {
    Truth.Node node = run.trial().truth().nodes().get(number);
    out.object(
        node.mac(),
        () -> {
          boolean hidden = !node.scored() && !accused.contains(node.mac());
          String excuse = hidden ? " The captures show too little of it." : "";
          out.text("text", "node " + number + ", " + conduct(node) + "." + excuse);
          out.json().writeBooleanProperty("attacker", node.attacker());
          if (node.attacker() != accused.contains(node.mac())) {
            out.text("mismatch", node.attacker() ? "missed attacker" : "wrongly accused");
          }
          out.json().writeArrayPropertyStart("path");
          for (Position place : run.paths().get(number)) {
            out.row(Math.rint(place.x() * 10) / 10, Math.rint(place.y() * 10) / 10);
          }
          out.json().writeEndArray();
        });
  }

  private static String conduct(Truth.Node node) {
    if (!node.attacker()) {
      return node.behaviour().isEmpty() ? "honest" : "honest (" + node.behaviour() + ")";
    }
    return "an attacker (%s) from %s, with %s"
        .formatted(
            node.behaviour(),
            Text.elapsed(Math.round(node.startSeconds() * Time.SECOND)),
            Text.count(node.acts(), "act"));
  }
}
