package io.hopwarden.report;

import static java.util.stream.Collectors.joining;

import io.hopwarden.chart.Block;
import io.hopwarden.chart.Cell;
import io.hopwarden.chart.Table;
import io.hopwarden.compare.Case;
import io.hopwarden.compare.Comparison;
import io.hopwarden.compare.Score;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;

/** A comparison case by case: what went wrong, and the rows behind every figure. */
public final class CaseTables {
  private CaseTables() {}

  /** A line for each case that was left out, and for each method that failed. */
  public static List<String> complaints(Comparison comparison) {
    var lines = new ArrayList<String>();
    comparison.refusals().forEach(refusal -> lines.add("left out " + refusal));
    for (String method : comparison.methods()) {
      var failed =
          comparison.runs().stream().filter(run -> comparison.score(run, method).failed()).toList();
      if (!failed.isEmpty()) {
        lines.add(
            method
                + " failed on "
                + failed.size()
                + " of "
                + Text.count(comparison.runs().size(), "case")
                + ", first on "
                + failed.get(0).subject().name()
                + ": "
                + comparison.score(failed.get(0), method).failure());
      }
    }
    return lines;
  }

  /** What was simulated, besides the swept values. Nothing for labelled cases. */
  static List<Block> origin(Comparison comparison) {
    if (!(comparison.runs().get(0).subject() instanceof Case.Simulated first)) {
      return List.of();
    }
    var words = new StringJoiner(" ", "Simulated ", ".");
    words.add(comparison.keys().contains("scenario") ? "each scenario" : first.source());
    first.overrides().stream()
        .filter(
            override -> first.swept().stream().noneMatch(one -> override.equals(one.toString())))
        .forEach(words::add);
    long seeds =
        comparison.runs().stream()
            .filter(run -> run.subject().swept().equals(first.swept()))
            .count();
    words.add("with " + Text.count(seeds, "seed") + " from " + first.seed());
    return List.of(new Block.Prose(words.toString()));
  }

  static List<Block> troubles(Comparison comparison) {
    var blocks = new ArrayList<Block>();
    complaints(comparison).forEach(line -> blocks.add(new Block.Prose(line)));
    if (blocks.size() > comparison.refusals().size()) {
      blocks.add(
          new Block.Prose(
              "Where a method failed, it missed every attacker and cleared no honest node."));
    }
    if (!blocks.isEmpty()) {
      blocks.add(0, new Block.Heading("Failures"));
    }
    return blocks;
  }

  static List<Block> data(Comparison comparison) {
    var cases = new ArrayList<List<Cell>>();
    var attackers = new ArrayList<List<Cell>>();
    for (Comparison.Run run : comparison.runs()) {
      Cell name = Cell.of(run.subject().name());
      for (String method : comparison.methods()) {
        Score score = comparison.score(run, method);
        var missed = score.attackers().stream().filter(attacker -> !attacker.found()).toList();
        cases.add(
            List.of(
                name,
                Cell.of(method),
                Cell.outOf(score.attackers().size() - missed.size(), score.attackers().size()),
                Cell.outOf(score.accused().size(), score.honest()),
                Cell.of(score.costSeconds() * 1000, 0),
                Cell.of(missed.stream().map(Score.Attacker::address).collect(joining(" "))),
                Cell.of(String.join(" ", score.accused())),
                Cell.of(score.failure())));
        for (Score.Attacker attacker : score.attackers()) {
          attackers.add(
              List.of(
                  name,
                  Cell.of(method),
                  Cell.of(attacker.address()),
                  Cell.of(attacker.attack()),
                  Cell.of(attacker.found() ? 1 : 0),
                  Cell.of(attacker.named() ? 1 : 0),
                  Cell.of(attacker.delaySeconds(), 1)));
        }
      }
    }
    return List.of(
        data(
            "cases",
            cases,
            "Case,Method,Found,Accused,Cost (ms),Missed nodes,Accused nodes,Failure"),
        data("attackers", attackers, "Case,Method,Node,Attack,Found,Named right,Alarm (s)"));
  }

  private static Block data(String name, List<List<Cell>> rows, String columns) {
    return new Block.Data(new Table(name, "", List.of(columns.split(",", -1)), rows));
  }
}
