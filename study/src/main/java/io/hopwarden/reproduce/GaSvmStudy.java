package io.hopwarden.reproduce;

import io.hopwarden.capture.InputException;
import io.hopwarden.features.View;
import io.hopwarden.features.Windowing;
import io.hopwarden.learn.Dataset;
import io.hopwarden.learn.Roles;
import io.hopwarden.method.Learned;
import io.hopwarden.table.Column;
import io.hopwarden.table.Table;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The paper's comparison of selection methods: on a simulated mesh, CICIDS2017 and ADFA-LD. */
record GaSvmStudy(Page page, Conditions conditions) {
  /** One part in this many is held out. */
  private static final int PARTS = 3;

  /** The search takes time by the square of the features, so it gets the commonest n-grams. */
  private static final int GRAMS = 100;

  void write() throws IOException {
    page.say(
        "The paper's result tables were not available to us, so no figure is quoted from it. Mutual"
            + " information keeps, for each class, as many features as the genetic search does on"
            + " average. A lead counts if McNemar's test finds it at 5%%.");
    onMesh();
    onCicids();
    onAdfa();
  }

  private void onMesh() throws IOException {
    View view = Learned.GA_SVM.view();
    var split = new Dataset.Split(mesh(Runs.Use.TRAINING, 8, view), mesh(Runs.Use.TEST, 6, view));
    compare(
        "Mesh", "windows of a node, from separate runs of a 30-node mesh", split, view.headings());
  }

  private Table mesh(Runs.Use use, int count, View view) throws IOException {
    return Runs.of(conditions, "simulating", use, conditions.size(count, 2), "ga-svm", List.of())
        .table(view, Windowing.DEFAULT);
  }

  private void onCicids() throws InputException {
    Optional<Table> sample = Cicids.sample(conditions);
    if (sample.isEmpty()) {
      page.omit("the comparison on CICIDS2017", Download.CICIDS.remedy());
      return;
    }
    var data = new Dataset(sample.get(), Roles.INFERRED);
    Dataset.Split split = data.split(PARTS, conditions.seed());
    compare("CICIDS2017", "flows, sampled evenly from the classes", split, data.features());
  }

  private void onAdfa() throws InputException {
    Optional<Path> attacks = conditions.downloads().first(Download.ADFA);
    if (attacks.isEmpty()) {
      page.omit("the comparison on ADFA-LD", Download.ADFA.remedy());
      return;
    }
    conditions.progress().report("reading ADFA-LD", 0, 1);
    List<Path> folders =
        Stream.of("Attack", "Training", "Validation")
            .map(part -> attacks.get().resolveSibling(part + "_Data_Master"))
            .toList();
    var data = new Dataset(Table.read(folders, Set.of()), Roles.INFERRED);
    Dataset.Split split = data.split(PARTS, conditions.seed());
    Table training = split.training();
    Map<String, Long> traces =
        training.columns().stream()
            .collect(Collectors.toMap(Column::name, gram -> occurrences(gram, training.rows())));
    List<String> commonest =
        data.features().stream()
            .sorted(Comparator.<String, Long>comparing(traces::get).reversed())
            .limit(conditions.size(GRAMS, 20))
            .toList();
    compare(
        "ADFA-LD",
        "traces, as counts of the commonest calls and pairs of calls, with attack runs kept whole",
        split,
        commonest);
  }

  private static long occurrences(Column gram, int rows) {
    return IntStream.range(0, rows).filter(row -> gram.number(row) > 0).count();
  }

  private void compare(String set, String rows, Dataset.Split split, List<String> features)
      throws InputException {
    Dataset training = Fit.using(split.training(), features, false);
    page.heading(set);
    page.say(
        "%,d training and %,d test %s; %d classes and %d features.",
        split.training().rows(),
        split.test().rows(),
        rows,
        training.labelling().classes().size(),
        training.features().size());
    new GaSvmComparison(page, set, training, split.test(), conditions).write();
  }
}
