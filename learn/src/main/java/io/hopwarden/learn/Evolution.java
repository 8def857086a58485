package io.hopwarden.learn;

import io.hopwarden.classifier.Progress;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A genetic search over subsets: tournaments, uniform crossover, and one flipped bit a child on
 * average. Every child is a subset not tried before, and the fittest of parents and children
 * survive. Only the fitness is computed in parallel, so chance takes one course.
 */
final class Evolution {
  private static final int TOURNAMENT = 3;

  /** Attempts at each new subset; of few features, there may be none left. */
  private static final int ATTEMPTS = 20;

  private Evolution() {}

  static BitSet search(
      int width,
      ToDoubleFunction<BitSet> fitness,
      Selection settings,
      long seed,
      Progress progress) {
    var random = new SplittableRandom(seed);
    var known = new HashMap<BitSet, Double>();
    Comparator<BitSet> fitter = Comparator.comparing(known::get);
    int size = settings.population();
    List<BitSet> population = List.of();
    for (int generation = 1; generation <= settings.generations(); generation++) {
      List<BitSet> parents = population;
      Supplier<BitSet> birth =
          parents.isEmpty()
              ? () -> founder(width, random)
              : () -> child(winner(parents, random), winner(parents, random), width, random);
      List<BitSet> children =
          Stream.generate(birth)
              .limit((long) ATTEMPTS * size)
              .filter(subset -> !subset.isEmpty() && !known.containsKey(subset))
              .distinct()
              .limit(size)
              .toList();
      double[] scores = children.parallelStream().mapToDouble(fitness).toArray();
      IntStream.range(0, scores.length).forEach(i -> known.put(children.get(i), scores[i]));
      population =
          Stream.concat(parents.stream(), children.stream())
              .sorted(fitter.reversed())
              .limit(size)
              .toList();
      progress.report("generations", generation, settings.generations());
    }
    return population.get(0);
  }

  /** From half of the features to all, since a missing one costs more than a needless one. */
  private static BitSet founder(int width, SplittableRandom random) {
    double share = random.nextDouble(0.5, 1);
    var founder = new BitSet();
    IntStream.range(0, width).forEach(bit -> founder.set(bit, random.nextDouble() < share));
    return founder;
  }

  private static BitSet winner(List<BitSet> fittestFirst, SplittableRandom random) {
    return fittestFirst.get(random.ints(TOURNAMENT, 0, fittestFirst.size()).min().orElseThrow());
  }

  private static BitSet child(BitSet mother, BitSet father, int width, SplittableRandom random) {
    var child = new BitSet();
    for (int bit = 0; bit < width; bit++) {
      child.set(
          bit, (random.nextBoolean() ? mother : father).get(bit) ^ (random.nextInt(width) == 0));
    }
    return child;
  }
}
