package io.hopwarden.classifier;

import java.util.Arrays;
import java.util.stream.IntStream;
import libsvm.svm;
import libsvm.svm_model;
import libsvm.svm_node;
import libsvm.svm_parameter;
import libsvm.svm_problem;

/**
 * An SVM with a radial basis kernel. LIBSVM trains it, a machine for each pair of classes. A class
 * scores its worst result against any other.
 *
 * <p>The parameters are: gamma; the classes in LIBSVM's order; the number of support vectors of
 * each; each pair's offset; one row of coefficients fewer than there are classes; and for each
 * input, its value in every support vector.
 */
public final class Kernel implements Learner {
  /** Training time grows with the square of the rows. */
  public static final int MAX_ROWS = 16_000;

  private static final int HEAD = 4;
  private static final float ABSENT = -1e6f;

  @Override
  public float[][] fit(Examples counted, Tuning tuning, Progress progress) {
    progress.report("fitting", 0, 1);
    Examples all = counted.flattened().balanced(tuning.balance());
    Examples examples = all.represent(all.draw(MAX_ROWS, tuning.seed()));
    double meanWeight = (double) all.size() / examples.size();
    Matrix x = examples.x();
    var problem = new svm_problem();
    problem.l = examples.size();
    problem.y = Arrays.stream(examples.y()).asDoubleStream().toArray();
    problem.x =
        IntStream.range(0, problem.l).mapToObj(row -> nodes(x, row)).toArray(svm_node[][]::new);

    var settings = new svm_parameter();
    settings.svm_type = svm_parameter.C_SVC;
    settings.kernel_type = svm_parameter.RBF;
    settings.gamma = 1 / Math.max(1e-9, variance(all.x()));
    settings.C = tuning.cost() / meanWeight;
    settings.eps = 1e-3;
    settings.cache_size = 200;
    settings.shrinking = 1;
    // LIBSVM weighs classes, not rows, and the rows of a class weigh the same here.
    double[] weights = new double[examples.classes()];
    IntStream.range(0, problem.l)
        .forEach(row -> weights[examples.y()[row]] = examples.weight()[row]);
    settings.weight_label =
        IntStream.range(0, weights.length).filter(k -> weights[k] > 0).toArray();
    settings.weight = IntStream.of(settings.weight_label).mapToDouble(k -> weights[k]).toArray();
    settings.nr_weight = settings.weight.length;
    svm.svm_set_print_string_function(line -> {});
    return parameters(svm.svm_train(problem, settings), x.inputs);
  }

  private static svm_node[] nodes(Matrix x, int row) {
    var nodes = new svm_node[x.start[row + 1] - x.start[row]];
    for (int i = 0; i < nodes.length; i++) {
      nodes[i] = new svm_node();
      nodes[i].index = x.index[x.start[row] + i];
      nodes[i].value = x.value[x.start[row] + i];
    }
    return nodes;
  }

  /** The sum of the inputs' variances. */
  private static double variance(Matrix x) {
    double[] share = new double[x.rows()];
    Arrays.fill(share, 1.0 / x.rows());
    return Arrays.stream(x.gramDiagonal(share)).sum()
        - Arrays.stream(x.transposedTimes(share)).map(mean -> mean * mean).sum();
  }

  private static float[][] parameters(svm_model model, int inputs) {
    int first = HEAD + model.nr_class - 1;
    float[][] parameters = new float[first + inputs][model.l];
    parameters[0] = floats(model.param.gamma);
    parameters[1] = floats(IntStream.of(model.label).asDoubleStream().toArray());
    parameters[2] = floats(IntStream.of(model.nSV).asDoubleStream().toArray());
    parameters[3] = floats(model.rho);
    for (int k = HEAD; k < first; k++) {
      parameters[k] = floats(model.sv_coef[k - HEAD]);
    }
    for (int v = 0; v < model.l; v++) {
      for (svm_node node : model.SV[v]) {
        parameters[first + node.index][v] = (float) node.value;
      }
    }
    return parameters;
  }

  private static float[] floats(double... values) {
    float[] rounded = new float[values.length];
    for (int i = 0; i < values.length; i++) {
      rounded[i] = (float) values[i];
    }
    return rounded;
  }

  @Override
  public float[][] score(float[][] parameters, Matrix x, int classes) {
    float[] labels = parameters[1];
    int first = HEAD + labels.length - 1;
    float[] norms = new float[parameters[first].length];
    for (int input = 0; input < x.inputs; input++) {
      for (int v = 0; v < norms.length; v++) {
        norms[v] += parameters[first + input][v] * parameters[first + input][v];
      }
    }
    float[][] scores = new float[classes][x.rows()];
    Arrays.stream(scores).forEach(ofClass -> Arrays.fill(ofClass, ABSENT));
    for (int row = 0; row < x.rows(); row++) {
      float[] kernel = norms.clone();
      float own = 0;
      for (int e = x.start[row]; e < x.start[row + 1]; e++) {
        own += x.value[e] * x.value[e];
        Layer.add(kernel, -2 * x.value[e], parameters[first + x.index[e]]);
      }
      for (int v = 0; v < kernel.length; v++) {
        kernel[v] = (float) Math.exp(-parameters[0][0] * Math.max(0, kernel[v] + own));
      }
      float[] worst = contests(parameters, kernel);
      for (int k = 0; k < labels.length; k++) {
        scores[(int) labels[k]][row] = worst[k] / 2;
      }
    }
    return scores;
  }

  @Override
  public boolean fits(float[][] parameters, int inputs, int classes) {
    int present = parameters.length - inputs - HEAD + 1;
    if (present < 1
        || present > classes
        || parameters[0].length != 1
        || !Layer.haveLength(parameters, 1, 3, present)
        || parameters[3].length != present * (present - 1) / 2) {
      return false;
    }
    int vectors = parameters[HEAD].length;
    long counted = 0;
    for (int k = 0; k < present; k++) {
      if (!(parameters[1][k] >= 0 && parameters[1][k] < classes && parameters[2][k] >= 0)) {
        return false;
      }
      counted += (int) parameters[2][k];
    }
    return counted == vectors && Layer.haveLength(parameters, HEAD, parameters.length, vectors);
  }

  private static float[] contests(float[][] parameters, float[] kernel) {
    int present = parameters[1].length;
    // What the support vectors of each class add against each other class.
    float[][] sums = new float[present][present];
    for (int k = 0, from = 0; k < present; k++) {
      int to = from + (int) parameters[2][k];
      for (int other = 0; other < present - 1; other++) {
        float sum = 0;
        for (int v = from; v < to; v++) {
          sum += parameters[HEAD + other][v] * kernel[v];
        }
        sums[k][other < k ? other : other + 1] = sum;
      }
      from = to;
    }
    float[] worst = new float[present];
    Arrays.fill(worst, -ABSENT);
    for (int a = 0, pair = 0; a < present; a++) {
      for (int b = a + 1; b < present; b++) {
        float decision = sums[a][b] + sums[b][a] - parameters[3][pair++];
        worst[a] = Math.min(worst[a], decision);
        worst[b] = Math.min(worst[b], -decision);
      }
    }
    return worst;
  }
}
