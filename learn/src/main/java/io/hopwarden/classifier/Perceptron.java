package io.hopwarden.classifier;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;

/**
 * A multilayer perceptron with rectified hidden layers, trained by backpropagation. The rate falls
 * to zero over the epochs, and the epoch that does best on a tenth of the rows, held out, is kept.
 *
 * <p>The parameters are the rows of each layer's weights, one layer after another.
 */
public enum Perceptron implements Learner {
  CLASSIFIER,

  /** Learns to reproduce its input. Class 1 scores the logarithm of the mean squared error. */
  AUTOENCODER;

  private static final int BATCH = 128;
  private static final double RATE = 0.005;
  private static final double DECAY = 0.01;

  /** Rows shown in all, unless that would be too few or too many epochs. */
  private static final int SHOWINGS = 700_000;

  /** With fewer rows, a tenth is too few to judge by. */
  private static final int VALIDATED_FROM = 500;

  /** A row whose outputs are this close to right teaches next to nothing, and is not propagated. */
  private static final double LEARNT = 1e-3;

  @Override
  public float[][] fit(Examples counted, Tuning tuning, Progress progress) {
    Examples examples = counted.flattened().balanced(tuning.balance());
    var random = new SplittableRandom(tuning.seed());
    Matrix x = examples.x();
    var layers = new ArrayList<Layer>();
    int inputs = x.inputs;
    for (int width : hidden(tuning, x.inputs)) {
      layers.add(Layer.random(inputs, width, random));
      inputs = width + 1;
    }
    layers.add(Layer.random(inputs, this == AUTOENCODER ? x.inputs : examples.classes(), random));
    var network = new Network(layers, this == AUTOENCODER);

    int[] order = Examples.shuffled(examples.size(), random);
    int held = order.length < VALIDATED_FROM ? 0 : order.length / 10;
    int size = order.length - held;
    int epochs = tuning.roundsOr(Math.max(5, Math.min(200, SHOWINGS / size)));
    int batch = Math.min(BATCH, 1 + size / 10);
    double best = Double.POSITIVE_INFINITY;
    float[][] kept = network.parameters();
    for (int epoch = 0, step = 0; epoch < epochs; epoch++) {
      int[] turn = Examples.shuffled(size, random);
      for (int from = 0; from < size; from += batch) {
        for (int i = from; i < Math.min(size, from + batch); i++) {
          network.learn(examples, order[turn[i]]);
        }
        double rate = RATE * (1 - (epoch + (double) from / size) / epochs);
        step++;
        for (Layer layer : layers) {
          layer.update(step, rate, DECAY);
        }
      }
      double loss = 0;
      for (int i = size; i < order.length; i++) {
        loss += examples.weight()[order[i]] * network.loss(x, order[i], examples.y()[order[i]]);
      }
      if (loss <= best) {
        best = loss;
        kept = network.parameters();
      }
      progress.report("epochs", epoch + 1, epochs);
    }
    return kept;
  }

  /** An autoencoder narrows to at most half its inputs, or it could copy them, and widens again. */
  private List<Integer> hidden(Tuning tuning, int inputs) {
    List<Integer> widths = tuning.hidden();
    if (this == CLASSIFIER) {
      return widths;
    }
    var mirrored = new ArrayList<>(widths.subList(0, widths.size() - 1));
    mirrored.add(Math.min(widths.get(widths.size() - 1), Math.max(2, inputs / 2)));
    for (int i = widths.size() - 2; i >= 0; i--) {
      mirrored.add(widths.get(i));
    }
    return mirrored;
  }

  @Override
  public float[][] score(float[][] parameters, Matrix x, int classes) {
    var layers = new ArrayList<Layer>();
    for (int from = 0, inputs = x.inputs; from < parameters.length; ) {
      layers.add(new Layer(Arrays.copyOfRange(parameters, from, from + inputs)));
      from += inputs;
      inputs = parameters[from - 1].length + 1;
    }
    var network = new Network(layers, this == AUTOENCODER);
    float[][] scores = new float[classes][x.rows()];
    for (int row = 0; row < x.rows(); row++) {
      if (this == AUTOENCODER) {
        scores[1][row] = (float) Math.log(1e-12 + network.loss(x, row, 0));
      } else {
        float[] output = network.forward(x, row);
        for (int k = 0; k < classes; k++) {
          scores[k][row] = output[k];
        }
      }
    }
    return scores;
  }

  @Override
  public boolean fits(float[][] parameters, int inputs, int classes) {
    int width = 0;
    for (int from = 0, rows = inputs; from < parameters.length; from += rows, rows = width + 1) {
      width = parameters[from].length;
      if (!Layer.haveLength(parameters, from, from + rows, width)) {
        return false;
      }
    }
    return width == (this == AUTOENCODER ? inputs : classes);
  }

  private static final class Network {
    private final Layer[] layers;
    private final Layer top;
    private final boolean reproduces;
    private final double[][] scratch;

    Network(List<Layer> layers, boolean reproduces) {
      this.layers = layers.toArray(Layer[]::new);
      top = layers.get(layers.size() - 1);
      this.reproduces = reproduces;
      scratch = new double[3][top.output.length];
    }

    float[] forward(Matrix x, int row) {
      layers[0].forward(x, row);
      for (int i = 1; i < layers.length; i++) {
        layers[i].forward(layers[i - 1]);
      }
      return top.output;
    }

    /** Leaves the loss's derivatives in the top layer. */
    double loss(Matrix x, int row, int y) {
      float[] output = forward(x, row);
      float[] slope = top.slope;
      double loss = 0;
      if (reproduces) {
        Arrays.fill(slope, 0);
        x.scatter(row, slope, 0);
        for (int j = 0; j < output.length; j++) {
          slope[j] = output[j] - slope[j];
          loss += slope[j] * slope[j];
        }
        return loss / output.length;
      }
      for (int k = 0; k < output.length; k++) {
        scratch[0][k] = output[k];
      }
      loss = Loss.LOG.of(scratch[0], y, scratch[1], scratch[2]);
      for (int k = 0; k < output.length; k++) {
        slope[k] = (float) scratch[1][k];
      }
      return loss;
    }

    void learn(Examples examples, int row) {
      float weight = examples.weight()[row];
      if (loss(examples.x(), row, examples.y()[row]) * weight < LEARNT && !reproduces) {
        return;
      }
      for (int k = 0; k < top.slope.length; k++) {
        top.slope[k] *= weight;
      }
      for (int i = layers.length - 1; i > 0; i--) {
        layers[i].accumulate();
        layers[i].backward(layers[i - 1]);
      }
      layers[0].accumulate();
    }

    float[][] parameters() {
      return Arrays.stream(layers)
          .flatMap(layer -> Arrays.stream(layer.weights))
          .map(float[]::clone)
          .toArray(float[][]::new);
    }
  }
}
