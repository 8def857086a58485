package io.hopwarden.compare;

import io.hopwarden.chart.Estimate;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.ToLongFunction;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/**
 * One method's scores, added up.
 *
 * @param draws the scores in groups that are independent of each other: a run, or the runs that
 *     share a seed
 */
public record Tally(List<List<Score>> draws) {
  /** Of runs that are independent of each other. */
  public static Tally of(List<Score> scores) {
    return new Tally(scores.stream().map(List::of).toList());
  }

  /** The attackers of this kind, and the honest nodes of the runs that have one. */
  public Tally under(String attack) {
    var kept = new ArrayList<List<Score>>();
    for (List<Score> draw : draws) {
      kept.add(draw.stream().map(score -> only(attack, score)).toList());
    }
    return new Tally(kept).where(score -> !score.attackers().isEmpty());
  }

  public Tally where(Predicate<Score> test) {
    return new Tally(draws.stream().map(draw -> draw.stream().filter(test).toList()).toList());
  }

  public long runs() {
    return scores().count();
  }

  public long failed() {
    return scores().filter(Score::failed).count();
  }

  public long attackers() {
    return outcomes().count();
  }

  public long found() {
    return outcomes().filter(Score.Attacker::found).count();
  }

  public long named() {
    return outcomes().filter(Score.Attacker::named).count();
  }

  public long honest() {
    return scores().mapToLong(Score::honest).sum();
  }

  public long accused() {
    return scores().mapToLong(score -> score.accused().size()).sum();
  }

  /** Misses and false accusations. */
  public long errors() {
    return attackers() - found() + accused();
  }

  public Estimate foundShare() {
    return share(Tally::found, Tally::attackers);
  }

  public Estimate accusedShare() {
    return share(Tally::accused, Tally::honest);
  }

  /** Each attacker's time to alarm where it is known, in order. A miss is infinite. */
  public DoubleStream delaysSeconds() {
    return outcomes()
        .mapToDouble(Score.Attacker::delaySeconds)
        .filter(delay -> !Double.isNaN(delay))
        .sorted();
  }

  /** Over the attackers that were found. */
  public double medianDelaySeconds() {
    return median(delaysSeconds().filter(Double::isFinite).toArray());
  }

  /** Over all attackers, so infinite unless more than half were found. */
  public double medianDelayOfAllSeconds() {
    return median(delaysSeconds().toArray());
  }

  /** Per run that did not fail. */
  public double meanCostSeconds() {
    var ran = scores().filter(score -> !score.failed());
    return ran.mapToDouble(Score::costSeconds).average().orElse(Double.NaN);
  }

  private Estimate share(ToLongFunction<Tally> part, ToLongFunction<Tally> whole) {
    return Intervals.share(
        draws.stream()
            .map(Tally::of)
            .map(draw -> new Intervals.Count(part.applyAsLong(draw), whole.applyAsLong(draw)))
            .toList());
  }

  private Stream<Score> scores() {
    return draws.stream().flatMap(List::stream);
  }

  private Stream<Score.Attacker> outcomes() {
    return scores().flatMap(score -> score.attackers().stream());
  }

  private static Score only(String attack, Score score) {
    var attackers = score.attackers().stream().filter(one -> one.attack().equals(attack)).toList();
    return new Score(
        attackers, score.honest(), score.accused(), score.costSeconds(), score.failure());
  }

  private static double median(double[] sorted) {
    int count = sorted.length;
    return count == 0 ? Double.NaN : (sorted[(count - 1) / 2] + sorted[count / 2]) / 2;
  }
}
