package io.hopwarden.learn;

import static io.hopwarden.classifier.Progress.NONE;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.BitSet;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.ToDoubleFunction;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EvolutionTest {
  @ParameterizedTest
  @CsvSource({"1, 1", "3, 7", "30, 600"})
  void findsTheBestSubsetWithinItsBudgetAndTriesNoneTwice(int width, int trials) {
    var tried = new ConcurrentLinkedQueue<BitSet>();
    ToDoubleFunction<BitSet> fitness =
        subset -> {
          tried.add(subset);
          return subset.stream().map(bit -> bit % 2 == 0 ? 1 : -1).sum();
        };

    BitSet best = Evolution.search(width, fitness, Selection.by(Selection.Method.GA), 0, NONE);

    assertThat(best.stream()).hasSize((width + 1) / 2).allMatch(bit -> bit % 2 == 0);
    assertThat(tried).hasSize(trials).doesNotHaveDuplicates();
  }
}
