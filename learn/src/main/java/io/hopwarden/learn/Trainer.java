package io.hopwarden.learn;

import io.hopwarden.capture.InputException;
import io.hopwarden.classifier.Examples;
import io.hopwarden.classifier.Learner;
import io.hopwarden.classifier.Linear;
import io.hopwarden.classifier.Progress;
import io.hopwarden.table.Table;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** Makes models. Encoding, selection, fitting and the cut see only the rows that it is given. */
public final class Trainer {
  /** One in this many normal rows is held out to set a cut. */
  private static final int HELD_OUT = 5;

  final Dataset data;
  final Recipe recipe;
  private final Learner learner;
  private final List<Integer> order = new ArrayList<>();

  /** Refuses a recipe that cannot work on this data. */
  public Trainer(Dataset data, Recipe recipe) throws InputException {
    this.data = data;
    this.recipe = recipe;
    learner = recipe.algorithm().learner();
    Labelling labelling = data.labelling;
    List<String> classes = labelling.classes();
    if (recipe.algorithm() == Algorithm.AUTOENCODER && !labelling.binary()) {
      throw new IllegalArgumentException("an autoencoder tells only normal from attack");
    }
    int[] sizes = data.classSizes();
    int[] present = IntStream.range(0, sizes.length).filter(k -> sizes[k] > 0).toArray();
    if (present.length
        < (recipe.algorithm() == Algorithm.AUTOENCODER
                && recipe.selection().method() == Selection.Method.NONE
            ? 1
            : 2)) {
      throw data.table.refuse(
          "column '"
              + labelling.column()
              + "' has "
              + (present.length == 0
                  ? "no labels"
                  : "a single class, '" + classes.get(present[0]) + "'")
              + "; training needs two");
    }
    boolean cascade = recipe.algorithm() == Algorithm.SVM_CASCADE;
    boolean twoSides =
        recipe.selection().method() == Selection.Method.STEPWISE && classes.size() > 2;
    if (labelling.normal().isEmpty() && (cascade || twoSides || recipe.falseAlarms().isPresent())) {
      throw data.table.refuse(
          "these options need a normal class; name one with --normal: "
              + String.join(", ", classes));
    }
    for (String name : recipe.order()) {
      if (labelling.indexOf(name) < 1) {
        throw data.table.refuse(
            "has no attack class '"
                + name
                + "'; it has "
                + String.join(", ", classes.subList(1, classes.size())));
      }
      order.add(labelling.indexOf(name));
    }
    if (cascade) {
      IntStream.range(1, classes.size())
          .boxed()
          .sorted(Comparator.comparingInt(k -> Conventions.harmRank(classes.get(k))))
          .forEach(order::add);
    }
  }

  /** Refuses a table that no model could be scored on, before the work of training. */
  public void check(Table test) throws InputException {
    if (!test.holdsCounts()) {
      Encoder.requireColumns(test, data.features());
    }
    if (test.rows() == data.table.rows()
        && Provenance.contentHash(test).equals(Provenance.contentHash(data.table))) {
      throw test.refuse("is the training table, and a score on that says nothing; use --folds");
    }
    if (data.labelling.in(test).isEmpty()) {
      throw test.refuse(
          "has no labels in a column '"
              + data.labelling.column()
              + "' to score by; predict takes such a table");
    }
  }

  /** Trains on every labelled row. */
  public Model train(Progress progress) throws InputException {
    return train(data.rows, progress);
  }

  Model train(int[] rows, Progress progress) throws InputException {
    if (recipe.falseAlarms().isEmpty()) {
      return fit(rows, progress);
    }
    int[] normal = IntStream.of(rows).filter(row -> data.y[row] == 0).toArray();
    var folds = new Folds(data, normal, HELD_OUT, recipe.tuning().seed());
    // The first fold gets the largest group or run of repeats, so the last that has rows is used.
    int last = IntStream.of(normal).map(folds::of).max().orElse(0);
    if (last == 0) {
      throw data.table.refuse(
          "the normal class needs two or more "
              + data.units()
              + ", so that some can be held out to set the cut");
    }
    IntPredicate held = row -> data.y[row] == 0 && folds.of(row) == last;
    Model model = fit(IntStream.of(rows).filter(held.negate()).toArray(), progress);
    float[] scores = model.predict(data.table, folds.inside(last)).scores()[0];
    Arrays.sort(scores);
    float level =
        scores[scores.length - 1 - (int) (recipe.falseAlarms().getAsDouble() * scores.length)];
    long flagged = IntStream.range(0, scores.length).filter(i -> scores[i] > level).count();
    return model.with(new Model.Cut(level, scores.length, (int) flagged));
  }

  private Model fit(int[] rows, Progress progress) throws InputException {
    var all = new Distinct(data, rows);
    Distinct training =
        recipe.algorithm() == Algorithm.AUTOENCODER
            ? new Distinct(data, IntStream.of(rows).filter(row -> data.y[row] == 0).toArray())
            : all;
    if (training.equals(all) && all.hasOneClass()) {
      throw data.table.refuse(
          "the training rows of a fold have a single class; each class needs two or more "
              + data.units());
    }
    Encoder candidates = Encoder.fit(training, recipe.scale(), !training.equals(all));
    List<BitSet> subsets = select(all, candidates, progress);
    var union = new BitSet();
    subsets.forEach(union::or);
    Encoder encoder = candidates.keep(union);
    Examples examples = training.encode(encoder);
    List<List<String>> names =
        subsets.stream().map(subset -> candidates.keep(subset).columns()).toList();
    float[][] parameters;
    var stages = new ArrayList<Model.Stage>();
    if (order.isEmpty()) {
      parameters = learner.fit(examples, recipe.tuning(), progress);
    } else {
      var inputs = new ArrayList<BitSet>();
      for (List<String> own : names) {
        var features = new BitSet();
        own.stream().map(encoder.columns()::indexOf).forEach(features::set);
        inputs.add(encoder.inputsOf(features));
      }
      parameters = Linear.cascade(examples, inputs, recipe.tuning(), progress);
      order.stream().distinct().forEach(k -> stages.add(new Model.Stage(k, names.get(k - 1))));
    }
    return new Model(
        recipe,
        data.labelling,
        encoder,
        stages,
        Positions.of(data, rows),
        Optional.empty(),
        parameters);
  }

  /** One subset of the features, or for a cascade one for each attack class. */
  private List<BitSet> select(Distinct rows, Encoder candidates, Progress progress)
      throws InputException {
    var selector = new Selector(rows, candidates, recipe);
    var subsets = new ArrayList<BitSet>();
    if (order.isEmpty()) {
      return List.of(selector.forAllClasses(progress));
    }
    List<String> classes = data.labelling.classes();
    for (int k = 1; k < classes.size(); k++) {
      if (!recipe.selection().common()) {
        subsets.add(selector.forClass(k, progress.within(classes.get(k))));
      } else {
        subsets.add(k == 1 ? selector.forAllClasses(progress) : subsets.get(0));
      }
    }
    return subsets;
  }
}
