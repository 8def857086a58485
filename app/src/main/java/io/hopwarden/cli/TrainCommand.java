package io.hopwarden.cli;

import io.hopwarden.capture.InputException;
import io.hopwarden.learn.Algorithm;
import io.hopwarden.learn.Dataset;
import io.hopwarden.learn.Evaluation;
import io.hopwarden.learn.Model;
import io.hopwarden.learn.ModelFile;
import io.hopwarden.learn.Provenance;
import io.hopwarden.learn.Recipe;
import io.hopwarden.learn.Regression;
import io.hopwarden.learn.Roles;
import io.hopwarden.learn.Selection;
import io.hopwarden.learn.Trainer;
import io.hopwarden.report.LearningJson;
import io.hopwarden.report.Training;
import io.hopwarden.report.TrainingReport;
import io.hopwarden.table.Table;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;
import picocli.CommandLine.Spec;

@Command(
    description = "Train a model on a table, and score it on rows that it has not seen.",
    sortOptions = false,
    abbreviateSynopsis = true)
final class TrainCommand implements Callable<Integer> {
  private static final int FOLDS = 5;
  private static final int MAX_FOLDS = 1000;

  enum Format {
    TABLE,
    JSON
  }

  @ParentCommand Main main;
  @Spec CommandSpec spec;

  @Parameters(
      paramLabel = "TABLE",
      arity = "1..*",
      description =
          "CSV, TSV or ARFF files, compressed or not, folders or zip archives of them, or - for standard input. Together they are one table.")
  List<Path> paths = new ArrayList<>();

  @Option(
      names = "--test",
      paramLabel = "TABLE",
      description = "Score on this table. May be repeated for its parts.")
  List<Path> tests = new ArrayList<>();

  @Option(
      names = "--folds",
      paramLabel = "K",
      description =
          "Score by K stratified folds (default without --test: 5), or with 0 not at all.")
  @Nullable Integer folds;

  @Option(names = "--output", paramLabel = "FILE", description = "Save the model, for predict.")
  @Nullable Path output;

  @Option(names = "--format", paramLabel = "FORMAT", description = "table (the default) or json.")
  Format format = Format.TABLE;

  @Option(
      names = "--label",
      paramLabel = "COLUMN",
      description = "The column of classes, by name or by number from 1.")
  Optional<String> label = Optional.empty();

  @Option(
      names = "--ignore",
      paramLabel = "COLUMN",
      split = ",",
      description = "Columns to leave out.")
  List<String> ignore = new ArrayList<>();

  @Option(
      names = "--keep",
      paramLabel = "COLUMN",
      split = ",",
      description = "Columns to use although they look like identifiers or labels.")
  List<String> keep = new ArrayList<>();

  @Option(
      names = "--group",
      paramLabel = "COLUMN",
      description =
          "Rows with one value here share a fold (default: run, if there is such a column).")
  Optional<String> group = Optional.empty();

  @Option(
      names = "--normal",
      paramLabel = "CLASS",
      description = "The class that is no attack, if it is not called normal, benign or 0.")
  Optional<String> normal = Optional.empty();

  @Option(names = "--binary", description = "Tell only normal from attack.")
  boolean binary;

  @Mixin RecipeOptions options = new RecipeOptions();

  @Override
  public Integer call() throws IOException {
    Recipe recipe = recipe();
    recipe.algorithm().learner();
    OutputFile file =
        output == null
            ? null
            : modelFile(output, Stream.concat(paths.stream(), tests.stream()).toList());
    var roles =
        new Roles(
            label,
            ignore,
            keep,
            group,
            normal,
            binary || recipe.algorithm() == Algorithm.AUTOENCODER);
    Training training;
    var notes = new ArrayList<String>();
    try (var bar = new ProgressBar(main.terminal)) {
      bar.report("reading", 0, 1);
      var data = new Dataset(Table.read(paths, Set.of(roles.groupName())), roles);
      var trainer = new Trainer(data, recipe);
      Optional<Table> test =
          tests.isEmpty() ? Optional.empty() : Optional.of(Table.read(tests, Set.of()));
      notes.addAll(data.table().notes());
      notes.addAll(data.notes());
      if (test.isPresent()) {
        notes.addAll(test.get().notes());
        trainer.check(test.get());
      }
      main.terminal.status("");
      notes.forEach(main.terminal::note);
      if (format == Format.TABLE) {
        main.terminal.print(TrainingReport.opening(data));
      }
      training = train(data, trainer, recipe, test, bar);
    }
    training.evaluation().ifPresent(scored -> scored.notes().forEach(main.terminal::note));
    if (file != null) {
      file.write(
          new ModelFile(Provenance.of(training.data(), paths), training.model().orElseThrow())
              .bytes());
    }
    main.terminal.print(
        format == Format.JSON
            ? LearningJson.format(training, notes)
            : TrainingReport.result(training));
    return Main.RAN;
  }

  private Training train(
      Dataset data, Trainer trainer, Recipe recipe, Optional<Table> test, ProgressBar bar)
      throws InputException {
    int count = Objects.requireNonNullElse(folds, test.isPresent() ? 0 : FOLDS);
    Optional<Evaluation> evaluation =
        count == 0 ? Optional.empty() : Optional.of(Evaluation.byFolds(trainer, count, bar));
    boolean wanted =
        count == 0
            || output != null
            || recipe.selection().method() != Selection.Method.NONE
            || recipe.falseAlarms().isPresent();
    Optional<Model> model = wanted ? Optional.of(trainer.train(bar)) : Optional.empty();
    if (test.isPresent()) {
      bar.report("scoring", 0, 1);
      evaluation = Evaluation.on(test.get(), model.orElseThrow());
    }
    Optional<Regression> regression = Optional.empty();
    if (recipe.algorithm() == Algorithm.LOGISTIC) {
      bar.report("Wald statistics", 0, 1);
      regression =
          Regression.of(data, model.map(m -> m.encoder().columns()).orElse(data.features()));
    }
    return new Training(
        data,
        recipe,
        model,
        evaluation,
        test.map(t -> new Training.Test(t.name(), data.repeatsIn(t))),
        regression);
  }

  private Recipe recipe() {
    try {
      if (folds != null && !tests.isEmpty()) {
        throw new IllegalArgumentException("give --test or --folds, not both");
      }
      if (folds != null && (folds < 0 || folds == 1 || folds > MAX_FOLDS)) {
        throw new IllegalArgumentException("--folds must be from 2 to " + MAX_FOLDS + ", or 0");
      }
      return options.recipe();
    } catch (IllegalArgumentException e) {
      throw new ParameterException(spec.commandLine(), e.getMessage(), e);
    }
  }

  /** Where the option's value was forgotten, a table would be taken for it. */
  static OutputFile modelFile(Path path, List<Path> inputs) throws IOException {
    var file = OutputFile.of(path, "", inputs);
    if (Files.exists(path) && Files.size(path) > 0 && !ModelFile.isModel(path)) {
      throw new InputException(path + ": exists and is not a model; remove it, or write elsewhere");
    }
    return file;
  }
}
