package io.hopwarden.compare;

import static java.util.Collections.nCopies;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.hopwarden.chart.Estimate;
import io.hopwarden.compare.Intervals.Count;
import java.util.List;
import java.util.Random;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.statistics.distribution.BetaDistribution;
import org.junit.jupiter.api.Test;

class IntervalsTest {
  @Test
  void withOneNodeInEachRunItIsJeffreysInterval() {
    Estimate share =
        Intervals.share(IntStream.range(0, 20).mapToObj(i -> new Count(i < 7 ? 1 : 0, 1)).toList());

    var jeffreys = BetaDistribution.of(7.5, 13.5);
    assertThat(share.value()).isEqualTo(0.35);
    assertThat(share.low()).isCloseTo(jeffreys.inverseCumulativeProbability(0.025), within(0.007));
    assertThat(share.high()).isCloseTo(jeffreys.inverseCumulativeProbability(0.975), within(0.007));
  }

  @Test
  void runsThatAllAgreeLeaveDoubtWhichMoreRunsLessen() {
    Estimate few = Intervals.share(nCopies(5, new Count(0, 30)));
    Estimate many = Intervals.share(nCopies(100, new Count(0, 30)));

    assertThat(few.low()).isZero();
    assertThat(few.high()).isBetween(0.35, 0.41);
    assertThat(many.high()).isBetween(0.02, 0.03);
    assertThat(Intervals.share(List.of(new Count(0, 0)))).isEqualTo(Estimate.UNKNOWN);
  }

  /** One run in ten goes wrong for 24 of its 30 nodes. */
  @Test
  void itCoversTheTruthWhenTheNodesOfARunShareTheirFate() {
    var random = new Random(5);
    long covering =
        Stream.generate(() -> random.doubles(20).mapToObj(x -> new Count(x < 0.1 ? 24 : 0, 30)))
            .limit(200)
            .map(runs -> Intervals.share(runs.toList()))
            .filter(share -> share.low() <= 0.08 && 0.08 <= share.high())
            .count();
    assertThat(covering).isGreaterThanOrEqualTo(186);
  }

  @Test
  void aMeanHasStudentsInterval() {
    Estimate mean = Intervals.mean(DoubleStream.of(1, 2, Double.NaN, 3));
    assertThat(mean.value()).isEqualTo(2);
    assertThat(mean.high()).isCloseTo(2 + 4.3027 / Math.sqrt(3), within(1e-3));
    assertThat(Intervals.mean(DoubleStream.of(1)).bounded()).isFalse();
  }
}
