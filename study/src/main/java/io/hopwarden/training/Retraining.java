package io.hopwarden.training;

import io.hopwarden.capture.InputException;
import io.hopwarden.chart.Document;
import io.hopwarden.classifier.Progress;
import io.hopwarden.features.WindowColumn;
import io.hopwarden.learn.Model;
import io.hopwarden.learn.ModelFile;
import io.hopwarden.learn.Recipe;
import io.hopwarden.method.Learned;
import io.hopwarden.training.Reviewed.Basis;
import java.io.IOException;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.LongStream;

/**
 * Trains a learned method on an operator's windows, and sets the new model against the old one.
 *
 * <p>Simulated runs are trained on too, or the model would know no attack but those that this
 * network has seen. Whether a window is held out follows from its time stamp alone. So no earlier
 * retraining has seen it either, however the store has grown, and neither has a second replay of
 * the same capture. Nothing is chosen by the held-out windows.
 */
public final class Retraining {
  public static final int MOST_SIMULATED = Rebuild.TRAINING_RUNS;

  /** Time is cut into stretches of this many windows, and one stretch in as many is held out. */
  private static final int STRETCH = 3;

  /** Of decided windows. Nine in a row always give as many. */
  private static final int FEWEST_TAUGHT = 6;

  private static final int FEWEST_HELD_OUT = 3;

  /** Of each basis, which bounds time and memory. */
  private static final int MOST_TAUGHT = 10_000;

  /** Decided windows are repeated until they are one row in this many, or they would drown. */
  private static final int ROWS_PER_DECIDED = 10;

  /** The model, and how it compares. */
  public record Result(ModelFile file, Document report) {}

  private final Learned method;
  private final long seed;
  private final SplittableRandom random;
  private final Map<Basis, List<List<Object>>> taught = new EnumMap<>(Basis.class);
  private final Map<Basis, Long> offered = new EnumMap<>(Basis.class);
  private long decidedHeldOut;

  public Retraining(Learned method, long seed) {
    this.method = method;
    this.seed = seed;
    random = new SplittableRandom(seed);
  }

  /**
   * Serves once.
   *
   * @param source what a refusal calls the windows
   * @param simulated how many simulated runs to train on; a third as many others are scored
   */
  public Result run(
      String source, Reviewed.Source windows, Model old, int simulated, Progress progress)
      throws IOException {
    progress.report("reading", 0, 1);
    windows.forEach(this::offer);
    var decided = new ArrayList<>(taught(Basis.CONFIRMED));
    decided.addAll(taught(Basis.DISMISSED));
    if (decided.size() < FEWEST_TAUGHT || decidedHeldOut < FEWEST_HELD_OUT) {
      throw new InputException(
          ("%s: too little to learn from: %s needs %d windows under confirmed or dismissed alerts"
                  + " to train on and %d to test on, and has %d and %d; decide more alerts")
              .formatted(
                  source, method, FEWEST_TAUGHT, FEWEST_HELD_OUT, decided.size(), decidedHeldOut));
    }
    if (simulated == 0 && taught(Basis.CONFIRMED).isEmpty()) {
      throw new InputException(
          source + ": too little to learn from: no attack is confirmed, and none is simulated");
    }
    progress.report("simulating", 0, 1);
    var rows = new ArrayList<>(taught(Basis.ASSUMED));
    LongStream.range(0, simulated)
        .parallel()
        .mapToObj(number -> Rebuild.simulate(number).examples(method))
        .forEachOrdered(rows::addAll);
    for (int copies = Math.max(1, rows.size() / ROWS_PER_DECIDED / decided.size());
        copies > 0;
        copies--) {
      rows.addAll(decided);
    }
    ModelFile file = Rebuild.train(method, recipe(simulated), rows, progress);

    progress.report("scoring", 0, 1);
    var scores = new Scorecard(method, old, file.model());
    windows.forEach(
        window -> {
          if (isLabelled(window) && isHeldOut(window)) {
            scores.add(window);
          }
        });
    return new Result(file, scores.report(basis -> taught(basis).size(), simulated));
  }

  /**
   * The cut flags the share of normal rows that the shipped model's does, which suits the quorum.
   * It is set on a part of the training rows, and a store alone may have too few for that.
   */
  private Recipe recipe(int simulated) throws IOException {
    Recipe usual = method.recipe(seed);
    return method
        .shipped()
        .cut()
        .filter(cut -> method != Learned.PDER && simulated > 0)
        .map(cut -> usual.flagging((double) cut.flagged() / cut.heldOut()))
        .orElse(usual);
  }

  /** Keeps an even sample of each basis (Vitter's algorithm R). */
  private void offer(Reviewed window) {
    if (!isLabelled(window)) {
      return;
    }
    if (isHeldOut(window)) {
      decidedHeldOut += window.basis() == Basis.ASSUMED ? 0 : 1;
      return;
    }
    List<List<Object>> sample = taught(window.basis());
    long place = random.nextLong(offered.merge(window.basis(), 1L, Long::sum));
    if (sample.size() < MOST_TAUGHT) {
      sample.add(cells(window));
    } else if (place < MOST_TAUGHT) {
      sample.set((int) place, cells(window));
    }
  }

  private List<List<Object>> taught(Basis basis) {
    return taught.computeIfAbsent(basis, unused -> new ArrayList<>());
  }

  private boolean isLabelled(Reviewed window) {
    return !window.label(method).isEmpty() && method.view().admits().test(window);
  }

  private static boolean isHeldOut(Reviewed window) {
    return Math.floorMod(stretch(window), STRETCH) == STRETCH - 1;
  }

  private static long stretch(Reviewed window) {
    long start = window.period().startNanos();
    return Math.floorDiv(start, STRETCH * (window.period().endNanos() - start));
  }

  /** As a lesson's rows. A stretch stands for a run, with a number that no lesson has. */
  private List<Object> cells(Reviewed window) {
    var cells = new ArrayList<Object>(List.of(-1 - Math.floorMod(stretch(window), 1 << 20)));
    method.view().columns().forEach(column -> cells.add(window.value((WindowColumn) column)));
    cells.add(window.label(method));
    return cells;
  }
}
