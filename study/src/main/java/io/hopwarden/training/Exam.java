package io.hopwarden.training;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import io.hopwarden.method.Classifier;
import io.hopwarden.method.Learned;
import io.hopwarden.method.Recent;
import io.hopwarden.protocol.Time;
import io.hopwarden.truth.Truth;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Chooses a cut and a quorum by a model's scores on runs that it was not trained on. */
final class Exam {
  private static final int CUTS = 40;

  /** One node's windows, in order, and whether it is an attacker that the method should find. */
  record Candidate(Truth.Node node, boolean wanted, List<Mark> marks) {}

  record Mark(double endSeconds, float score) {}

  record Result(float cut, int quorum, long found, long wanted, long accused, long honest) {
    /** How many more it must find to reach two thirds. */
    long shortfall() {
      return Math.max(0, (2 * wanted + 2) / 3 - found);
    }

    long errors() {
      return wanted - found + accused;
    }
  }

  private Exam() {}

  static List<Candidate> candidates(Learned method, Classifier classifier, Lesson run) {
    Map<Truth.Node, List<Classifier.Opinion>> opinions =
        classifier.judge(run.windows()).stream()
            .collect(groupingBy(opinion -> run.owner(opinion.window()), toList()));
    var candidates = new ArrayList<Candidate>();
    for (Truth.Node node : run.truth().nodes()) {
      String attack = node.attack();
      List<Mark> marks =
          opinions.getOrDefault(node, List.of()).stream()
              .map(o -> new Mark(Time.seconds(o.window().period().endNanos()), o.score()))
              .toList();
      candidates.add(
          new Candidate(
              node, attack != null && node.scored() && Lesson.isFor(method, attack), marks));
    }
    return candidates;
  }

  /** Cuts that flag from 30% down to 0.03% of the honest nodes' windows. */
  static List<Float> cuts(List<Candidate> candidates) {
    List<Float> scores =
        candidates.stream()
            .filter(candidate -> !candidate.node.attacker())
            .flatMap(candidate -> candidate.marks.stream().map(Mark::score))
            .sorted(Comparator.reverseOrder())
            .toList();
    return IntStream.rangeClosed(0, CUTS)
        .mapToObj(i -> scores.get((int) (scores.size() * 0.3 * Math.pow(1e-3, (double) i / CUTS))))
        .toList();
  }

  /**
   * The fewest misses plus false accusations, and among equals the fewest of the latter; but first
   * it must find enough, or a weak method would do best by accusing nobody.
   */
  static Result best(List<Candidate> candidates, List<Float> cuts) {
    return cuts.stream()
        .flatMap(
            cut -> IntStream.rangeClosed(1, Recent.WINDOWS).mapToObj(k -> sit(candidates, cut, k)))
        .min(
            Comparator.comparingLong(Result::shortfall)
                .thenComparingLong(Result::errors)
                .thenComparingLong(Result::accused))
        .orElseThrow();
  }

  static Result sit(List<Candidate> candidates, float cut, int quorum) {
    long found = 0;
    long accused = 0;
    for (Candidate candidate : candidates) {
      double alarm = alarmSeconds(candidate.marks, cut, quorum);
      if (!Double.isNaN(alarm)) {
        boolean right = candidate.node.maliciousAt(alarm);
        found += right && candidate.wanted ? 1 : 0;
        accused += right ? 0 : 1;
      }
    }
    return new Result(
        cut,
        quorum,
        found,
        candidates.stream().filter(Candidate::wanted).count(),
        accused,
        candidates.stream().filter(candidate -> !candidate.node.attacker()).count());
  }

  private static double alarmSeconds(List<Mark> marks, float cut, int quorum) {
    Recent recent = Recent.NONE;
    for (Mark mark : marks) {
      recent = recent.then(mark.score > cut);
      if (recent.flagged() >= quorum) {
        return mark.endSeconds;
      }
    }
    return Double.NaN;
  }
}
