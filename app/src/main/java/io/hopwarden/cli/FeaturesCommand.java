package io.hopwarden.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.hopwarden.capture.InputException;
import io.hopwarden.detect.Settings;
import io.hopwarden.features.Capture;
import io.hopwarden.features.Captures;
import io.hopwarden.features.Extraction;
import io.hopwarden.features.View;
import io.hopwarden.features.Windowing;
import io.hopwarden.method.Methods;
import io.hopwarden.report.FeaturesCsv;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParentCommand;
import picocli.CommandLine.Spec;

@Command(
    description = "Turn captures into a CSV of each node's behaviour, window by window.",
    sortOptions = false,
    abbreviateSynopsis = true,
    footer = {
      "%nEach folder with a truth.json is a labelled run of its own.",
      "%nExample:",
      "  hopwarden features cases/ --output windows.csv",
      "  hopwarden train windows.csv --output my.model",
      "  hopwarden detect --model my.model captures/",
      "%ndocs/features.md defines each column."
    })
final class FeaturesCommand implements Callable<Integer> {
  @ParentCommand Main main;
  @Spec CommandSpec spec;

  @Mixin RunOptions given = new RunOptions();

  @Option(
      names = "--truth",
      paramLabel = "FILE",
      description = "Label the rows from a truth.json, or a CSV headed file,attacker,start,attack.")
  @Nullable Path truth;

  @Option(
      names = "--method",
      paramLabel = "NAME",
      description =
          "Write only the rows and columns that this method reads. For lads, a row is an AODV transmission.")
  @Nullable String method;

  @Mixin WindowOptions windows = new WindowOptions();

  @Option(
      names = "--output",
      paramLabel = "FILE",
      description = "Write to this .csv file instead of standard output.")
  @Nullable Path output;

  @Override
  public Integer call() throws IOException {
    Windowing windowing;
    View view;
    try {
      windowing = windows.windowing(Settings.DEFAULT);
      view = method == null ? View.WINDOWS : Methods.view(method);
    } catch (IllegalArgumentException e) {
      throw new ParameterException(spec.commandLine(), e.getMessage(), e);
    }
    OutputFile file = output == null ? null : outputFile(output);
    List<Capture> runs = runs();
    try (var rows = new Extraction(runs, view)) {
      try (var bar = new ProgressBar(main.terminal)) {
        rows.read(windowing, done -> bar.report("reading runs", done, runs.size()));
      }
      rows.notes().forEach(main.terminal::note);
      if (file == null) {
        FeaturesCsv.write(rows, main.terminal.writer());
      } else {
        file.write(out -> FeaturesCsv.write(rows, new OutputStreamWriter(out, UTF_8)));
      }
    }
    return Main.RAN;
  }

  private List<Capture> runs() throws InputException {
    List<Capture> runs = Captures.find(given.paths, given.each, main.terminal::note);
    return truth == null ? runs : Captures.labelled(runs, truth, main.terminal::note);
  }

  private OutputFile outputFile(Path path) throws IOException {
    var file =
        OutputFile.of(
            path, ".csv", Stream.concat(given.paths.stream(), Stream.ofNullable(truth)).toList());
    if (Files.exists(path) && !FeaturesCsv.replaceable(path)) {
      throw new InputException(path + ": exists and is not a table of features; it is left alone");
    }
    return file;
  }
}
