package io.hopwarden.classifier;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.stream.IntStream;

/** Gradient-boosted trees. The parameters are the trees, round by round and output by output. */
public final class Boosting implements Learner {
  private static final int ROUNDS = 100;

  @Override
  public float[][] fit(Examples unbalanced, Tuning tuning, Progress progress) {
    Examples examples = unbalanced.balanced(tuning.balance());
    var surface = new Surface(examples, Loss.LOG);
    int outputs = surface.z.length;
    var trees = new ArrayList<float[]>();
    double[] prior = Arrays.stream(examples.classWeights()).map(n -> Math.log(n + 1e-3)).toArray();
    for (int k = 0; k < outputs; k++) {
      float start = (float) (outputs == 1 ? prior[1] - prior[0] : prior[k]);
      Arrays.fill(surface.z[k], start);
      trees.add(new float[] {0, start, 0});
    }
    var data = new Binned(examples.x());
    Tree[] growers = new Tree[outputs];
    Arrays.setAll(
        growers,
        k ->
            new Tree(
                data,
                unbalanced.weight(),
                surface.slope[k],
                surface.curvature[k],
                tuning.seed() + k));
    int rounds = tuning.roundsOr(ROUNDS);
    for (int round = 0; round < rounds; round++) {
      surface.refresh();
      trees.addAll(
          IntStream.range(0, outputs)
              .parallel()
              .mapToObj(k -> growers[k].grow(surface.z[k]))
              .toList());
      progress.report("trees", round + 1, rounds);
    }
    return trees.toArray(float[][]::new);
  }

  @Override
  public float[][] score(float[][] trees, Matrix x, int classes) {
    int outputs = Loss.outputs(classes);
    float[][] scores = new float[classes][x.rows()];
    float[] inputs = new float[x.inputs];
    for (int row = 0; row < x.rows(); row++) {
      Arrays.fill(inputs, 0);
      x.scatter(row, inputs, 0);
      for (int k = 0; k < outputs; k++) {
        float sum = 0;
        for (int t = k; t < trees.length; t += outputs) {
          sum += Tree.value(trees[t], inputs);
        }
        scores[classes - outputs + k][row] = sum;
      }
    }
    return scores;
  }

  @Override
  public boolean fits(float[][] trees, int inputs, int classes) {
    return trees.length > 0 && Arrays.stream(trees).allMatch(tree -> Tree.isSound(tree, inputs));
  }
}
