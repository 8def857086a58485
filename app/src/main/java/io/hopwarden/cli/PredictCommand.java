package io.hopwarden.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.hopwarden.learn.Evaluation;
import io.hopwarden.learn.Model;
import io.hopwarden.learn.ModelFile;
import io.hopwarden.learn.Predictions;
import io.hopwarden.report.LearningJson;
import io.hopwarden.report.PredictionsCsv;
import io.hopwarden.report.ScoreReport;
import io.hopwarden.table.Table;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

@Command(
    description = "Classify the rows of a table with a saved model.",
    sortOptions = false,
    abbreviateSynopsis = true)
final class PredictCommand implements Callable<Integer> {
  @ParentCommand Main main;

  @Parameters(index = "0", paramLabel = "MODEL", description = "A file from train --output.")
  Path modelFile = Path.of("");

  @Parameters(
      index = "1..*",
      arity = "1..*",
      paramLabel = "TABLE",
      description = "Files, folders or -, as for train.")
  List<Path> paths = new ArrayList<>();

  @Option(
      names = "--format",
      paramLabel = "FORMAT",
      description = "csv (the default): a line for each row. table: the scores. json: both.")
  FormatOption.Format format = FormatOption.Format.CSV;

  @Option(
      names = "--output",
      paramLabel = "FILE",
      description =
          "Write the predictions to this .csv file, and only the scores to standard output.")
  @Nullable Path output;

  @Override
  public Integer call() throws IOException {
    OutputFile file =
        output == null
            ? null
            : OutputFile.of(
                output, ".csv", Stream.concat(Stream.of(modelFile), paths.stream()).toList());
    ModelFile saved = ModelFile.read(modelFile);
    Model model = saved.model();
    Table table;
    Optional<Evaluation> evaluation;
    Predictions predictions;
    var notes = new ArrayList<String>();
    try (var bar = new ProgressBar(main.terminal)) {
      bar.report("reading", 0, 1);
      table = Table.read(paths, Set.of());
      notes.addAll(table.notes());

      bar.report("predicting", 0, 1);
      evaluation = Evaluation.on(table, model);
      predictions = evaluation.isPresent() ? evaluation.get().predictions() : model.predict(table);
    }
    notes.addAll(evaluation.isPresent() ? evaluation.get().notes() : model.check(table));
    boolean seen = saved.provenance().trainedOn(table);
    if (seen) {
      notes.add(
          table.name()
              + ": the model was trained on this table, so a score on it says nothing of new rows");
    }
    notes.forEach(main.terminal::note);

    List<String> classes = model.labelling().classes();
    if (file != null) {
      file.write(PredictionsCsv.format(classes, predictions, evaluation).getBytes(UTF_8));
    }
    String scores = ScoreReport.of(table, model, evaluation, seen);
    if (format == FormatOption.Format.JSON) {
      main.terminal.print(
          LearningJson.format(
              model, Optional.of(predictions).filter(p -> file == null), evaluation, seen, notes));
    } else if (format == FormatOption.Format.TABLE || file != null) {
      main.terminal.print(scores);
    } else {
      main.terminal.print(PredictionsCsv.format(classes, predictions, evaluation));
      evaluation.ifPresent(scored -> main.terminal.aside(scores));
    }
    return Main.RAN;
  }
}
