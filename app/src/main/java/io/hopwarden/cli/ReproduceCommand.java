package io.hopwarden.cli;

import io.hopwarden.chart.Document;
import io.hopwarden.reproduce.Conditions;
import io.hopwarden.reproduce.Downloads;
import io.hopwarden.reproduce.Study;
import java.io.IOException;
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
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;
import picocli.CommandLine.Spec;

@Command(
    description = "Run a paper's experiment, and set its printed figures beside ours.",
    sortOptions = false,
    abbreviateSynopsis = true,
    footer = {"", "Example:", "  hopwarden reproduce pder --data ~/Downloads --output pder"})
final class ReproduceCommand implements Callable<Integer> {
  private static final String CHOICES = "lads, pder, multilevel, ga-svm, mlp or all";

  @ParentCommand Main main;
  @Spec CommandSpec spec;

  @Parameters(paramLabel = "STUDY", description = CHOICES + ".")
  String name = "";

  @Option(
      names = "--data",
      paramLabel = "DIR",
      description =
          "Search this folder, its subfolders and zip archives for Iris, KDD Cup 1999, CICIDS2017"
              + " and ADFA-LD. Parts whose data is missing are left out, with where to get it.")
  @Nullable Path data;

  @Mixin DocumentOptions document = new DocumentOptions();

  @Option(
      names = "--seed",
      paramLabel = "N",
      description = "Decides all chance (default: ${DEFAULT-VALUE}).")
  int seed = 1;

  @Option(names = "--quick", description = "A few small runs, to see the form of the results.")
  boolean quick;

  @Override
  public Integer call() throws IOException {
    String typed = name.strip().replace('_', '-');
    List<Study> studies =
        Stream.of(Study.values())
            .filter(s -> typed.equalsIgnoreCase("all") || typed.equalsIgnoreCase(s.toString()))
            .toList();
    if (studies.isEmpty()) {
      throw new ParameterException(
          spec.commandLine(), "there is no study '" + name + "'; choose " + CHOICES);
    }
    if (seed < 0) {
      throw new ParameterException(spec.commandLine(), "the seed must be at least 0");
    }
    document.check();
    Document results;
    try (Downloads downloads = data == null ? Downloads.none() : Downloads.in(data);
        var bar = new ProgressBar(main.terminal)) {
      downloads.notes().forEach(main.terminal::note);
      results = Study.run(studies, new Conditions(downloads, seed, quick, bar));
    }
    document.write(results, main.terminal);
    return Main.RAN;
  }
}
