package io.hopwarden.classifier;

import java.util.List;

/**
 * The settings of the algorithms; each uses those that apply to it.
 *
 * @param cost the weight of errors against the size of coefficients, C
 * @param balance from 0, where every row weighs the same, to 1, where every class does
 * @param hidden the widths of a perceptron's hidden layers
 * @param rounds epochs or boosting rounds, or 0 to let the algorithm choose
 */
public record Tuning(long seed, double cost, double balance, List<Integer> hidden, int rounds) {
  public static final List<Integer> HIDDEN = List.of(64, 32, 16);

  public Tuning {
    hidden = List.copyOf(hidden);
    if (!(cost >= 1e-6 && cost <= 1e6)) {
      throw new IllegalArgumentException("the cost must be from 0.000001 to 1000000");
    }
    if (!(balance >= 0 && balance <= 1)) {
      throw new IllegalArgumentException("the balance must be from 0 to 1");
    }
    if (hidden.isEmpty() || hidden.size() > 8 || hidden.stream().anyMatch(w -> w < 1 || w > 2048)) {
      throw new IllegalArgumentException("give 1 to 8 hidden layers of 1 to 2048 units");
    }
    if (rounds < 0 || rounds > 100_000) {
      throw new IllegalArgumentException("the rounds must be from 1 to 100000");
    }
  }

  public int roundsOr(int usual) {
    return rounds == 0 ? usual : rounds;
  }
}
