package io.hopwarden.learn;

import io.hopwarden.classifier.Progress;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A genetic search over subsets: one elite, tournaments, uniform crossover, and one flipped bit a
 * child on average. Only the fitness is computed in parallel, so chance takes one course.
 */
final class Evolution {
  private static final int TOURNAMENT = 3;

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
    var everything = new BitSet();
    everything.set(0, width);
    List<BitSet> population =
        Stream.generate(() -> child(everything, new BitSet(), width, random))
            .limit(settings.population())
            .toList();
    for (int generation = 1; ; generation++) {
      List<BitSet> untried =
          population.stream().distinct().filter(subset -> !known.containsKey(subset)).toList();
      double[] scores = untried.parallelStream().mapToDouble(fitness).toArray();
      IntStream.range(0, scores.length).forEach(i -> known.put(untried.get(i), scores[i]));
      progress.report("generations", generation, settings.generations());
      BitSet best = Collections.max(population, fitter);
      if (generation == settings.generations()) {
        return best;
      }
      var children = new ArrayList<>(List.of(best));
      while (children.size() < population.size()) {
        children.add(
            child(
                winner(population, fitter, random),
                winner(population, fitter, random),
                width,
                random));
      }
      population = children;
    }
  }

  private static BitSet winner(
      List<BitSet> population, Comparator<BitSet> fitter, SplittableRandom random) {
    return random
        .ints(TOURNAMENT, 0, population.size())
        .mapToObj(population::get)
        .max(fitter)
        .orElseThrow();
  }

  /** Never empty. */
  private static BitSet child(BitSet mother, BitSet father, int width, SplittableRandom random) {
    var child = new BitSet();
    for (int bit = 0; bit < width; bit++) {
      child.set(
          bit, (random.nextBoolean() ? mother : father).get(bit) ^ (random.nextInt(width) == 0));
    }
    if (child.isEmpty()) {
      child.set(random.nextInt(width));
    }
    return child;
  }
}
