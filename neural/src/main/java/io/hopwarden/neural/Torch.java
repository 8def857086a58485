package io.hopwarden.neural;

import ai.djl.ndarray.NDList;
import ai.djl.ndarray.types.Shape;
import ai.djl.nn.Activation;
import ai.djl.nn.Block;
import ai.djl.nn.Blocks;
import ai.djl.nn.ParallelBlock;
import ai.djl.nn.SequentialBlock;
import ai.djl.nn.convolutional.Conv1d;
import ai.djl.nn.recurrent.LSTM;
import io.hopwarden.classifier.Learner;
import io.hopwarden.classifier.Networks;
import java.util.List;

/** The three architectures. A table's row is no sequence, so they read its inputs as one. */
public final class Torch implements Networks {
  private static final int STEPS = 8;
  private static final int STATE = 48;

  static {
    // No usage report and no download; and one thread, so that sums are always made in one order.
    System.setProperty("OPT_OUT_TRACKING", "true");
    System.setProperty("ai.djl.offline", "true");
    System.setProperty("ai.djl.pytorch.num_threads", "1");
    System.setProperty("ai.djl.pytorch.num_interop_threads", "1");
  }

  /** For the service loader. */
  public Torch() {}

  @Override
  public Learner cnn() {
    return new Network(
        1,
        () ->
            new SequentialBlock()
                .add(convolution(8, 1))
                .add(Activation::relu)
                .add(convolution(16, 2))
                .add(Activation::relu)
                .add(Blocks.batchFlattenBlock()));
  }

  private static Block convolution(int filters, int stride) {
    return Conv1d.builder()
        .setFilters(filters)
        .setKernelShape(new Shape(3))
        .optPadding(new Shape(1))
        .optStride(new Shape(stride))
        .build();
  }

  /** DJL's own bidirectional option gives wrong results, so a second LSTM reads the row flipped. */
  @Override
  public Learner lstm(boolean bidirectional) {
    return new Network(
        STEPS,
        () ->
            bidirectional
                ? new ParallelBlock(
                    ends -> new NDList(ends.get(0).head().concat(ends.get(1).head(), 1)),
                    List.of(
                        lastState(),
                        new SequentialBlock()
                            .add(steps -> new NDList(steps.head().flip(1)))
                            .add(lastState())))
                : lastState());
  }

  private static Block lastState() {
    return new SequentialBlock()
        .add(
            LSTM.builder()
                .setStateSize(STATE)
                .setNumLayers(1)
                .optBatchFirst(true)
                .optReturnState(false)
                .build())
        .addSingleton(states -> states.get(":, -1, :"));
  }
}
