package io.hopwarden.neural;

import ai.djl.Model;
import ai.djl.engine.Engine;
import ai.djl.ndarray.NDArray;
import ai.djl.ndarray.NDList;
import ai.djl.ndarray.NDManager;
import ai.djl.ndarray.types.DataType;
import ai.djl.ndarray.types.Shape;
import ai.djl.nn.Activation;
import ai.djl.nn.Block;
import ai.djl.nn.Parameter;
import ai.djl.nn.SequentialBlock;
import ai.djl.nn.core.Linear;
import ai.djl.training.DefaultTrainingConfig;
import ai.djl.training.GradientCollector;
import ai.djl.training.ParameterStore;
import ai.djl.training.Trainer;
import ai.djl.training.loss.Loss;
import ai.djl.training.optimizer.Optimizer;
import io.hopwarden.classifier.Examples;
import io.hopwarden.classifier.Learner;
import io.hopwarden.classifier.Matrix;
import io.hopwarden.classifier.Progress;
import io.hopwarden.classifier.Tuning;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/**
 * Trains and runs a body followed by two dense layers. The parameters are its tensors, in order.
 *
 * @param steps how many equal slices a row is cut into
 */
record Network(int steps, Supplier<Block> body) implements Learner {
  private static final int BATCH = 128;
  private static final int SCORED_AT_ONCE = 512;
  private static final int DENSE = 64;
  private static final float RATE = 0.005f;

  /** Rows shown in all, unless that would be too few or too many epochs. */
  private static final int SHOWINGS = 300_000;

  /** The engine's random numbers and gradient tape are global. */
  private static final Object ENGINE = new Object();

  @Override
  public float[][] fit(Examples counted, Tuning tuning, Progress progress) {
    Examples examples = counted.flattened().balanced(tuning.balance());
    int size = examples.size();
    int epochs = tuning.roundsOr(Math.max(2, Math.min(40, SHOWINGS / size)));
    int batch = Math.min(BATCH, 1 + size / 10);
    int batches = (size + batch - 1) / batch;
    float updates = (float) epochs * batches;
    var adam =
        Optimizer.adam()
            .optLearningRateTracker((id, update) -> RATE * (1 - update / (updates + 1)));
    var random = new SplittableRandom(tuning.seed());
    synchronized (ENGINE) {
      Engine.getInstance().setRandomSeed(random.nextInt(Integer.MAX_VALUE));
      try (Model model = Model.newInstance("network")) {
        model.setBlock(block(examples.classes()));
        var config =
            new DefaultTrainingConfig(Loss.softmaxCrossEntropyLoss()).optOptimizer(adam.build());
        try (Trainer trainer = model.newTrainer(config)) {
          trainer.initialize(shape(1, examples.x().inputs()));
          for (int epoch = 0; epoch < epochs; epoch++) {
            int[] order = Examples.shuffled(size, random);
            for (int b = 0; b < batches; b++) {
              learn(
                  trainer,
                  examples,
                  Arrays.copyOfRange(order, b * batch, Math.min(size, (b + 1) * batch)));
              progress.report("epoch " + (epoch + 1) + " of " + epochs, b + 1, batches);
            }
          }
          return model.getBlock().getParameters().values().stream()
              .map(tensor -> tensor.getArray().toFloatArray())
              .toArray(float[][]::new);
        }
      }
    }
  }

  private void learn(Trainer trainer, Examples examples, int[] rows) {
    float[][] targets = new float[rows.length][examples.classes()];
    for (int i = 0; i < rows.length; i++) {
      targets[i][examples.y()[rows[i]]] = -examples.weight()[rows[i]] / rows.length;
    }
    try (NDManager memory = trainer.getManager().newSubManager();
        GradientCollector tape = trainer.newGradientCollector()) {
      NDArray outputs = trainer.forward(tensor(memory, examples.x(), rows)).head();
      tape.backward(outputs.logSoftmax(1).mul(memory.create(targets)).sum());
    }
    trainer.step();
  }

  @Override
  public float[][] score(float[][] parameters, Matrix x, int classes) {
    float[][] scores = new float[classes][x.rows()];
    synchronized (ENGINE) {
      try (NDManager weights = NDManager.newBaseManager()) {
        Block block = block(classes);
        List<Parameter> tensors = block.getParameters().values();
        for (int i = 0; i < tensors.size(); i++) {
          float[] values = parameters[i];
          tensors.get(i).setInitializer((manager, shape, type) -> manager.create(values, shape));
        }
        block.initialize(weights, DataType.FLOAT32, shape(1, x.inputs()));
        block.freezeParameters(true);
        for (int from = 0; from < x.rows(); from += SCORED_AT_ONCE) {
          int[] rows = IntStream.range(from, Math.min(x.rows(), from + SCORED_AT_ONCE)).toArray();
          try (NDManager memory = weights.newSubManager()) {
            float[] outputs =
                block
                    .forward(new ParameterStore(memory, false), tensor(memory, x, rows), false)
                    .head()
                    .toFloatArray();
            for (int i = 0; i < outputs.length; i++) {
              scores[i % classes][from + i / classes] = outputs[i];
            }
          }
        }
      }
    }
    return scores;
  }

  @Override
  public boolean fits(float[][] parameters, int inputs, int classes) {
    synchronized (ENGINE) {
      try (NDManager weights = NDManager.newBaseManager()) {
        Block block = block(classes);
        block.initialize(weights, DataType.FLOAT32, shape(1, inputs));
        return Arrays.equals(
            block.getParameters().values().stream()
                .mapToLong(tensor -> tensor.getArray().size())
                .toArray(),
            Arrays.stream(parameters).mapToLong(values -> values.length).toArray());
      }
    }
  }

  private Block block(int classes) {
    return new SequentialBlock()
        .add(body.get())
        .add(Linear.builder().setUnits(DENSE).build())
        .add(Activation::relu)
        .add(Linear.builder().setUnits(classes).build());
  }

  private int width(int inputs) {
    return (inputs + steps - 1) / steps;
  }

  private Shape shape(int rows, int inputs) {
    return new Shape(rows, steps, width(inputs));
  }

  private NDList tensor(NDManager memory, Matrix x, int[] rows) {
    int length = steps * width(x.inputs());
    float[] dense = new float[rows.length * length];
    for (int i = 0; i < rows.length; i++) {
      x.scatter(rows[i], dense, i * length);
    }
    return new NDList(memory.create(dense, shape(rows.length, x.inputs())));
  }
}
