package io.hopwarden.cli;

import static java.util.stream.Collectors.joining;

import io.hopwarden.defence.Trial;
import io.hopwarden.detect.Detector;
import io.hopwarden.report.ScenarioList;
import io.hopwarden.report.TrialCsv;
import io.hopwarden.report.TrialJson;
import io.hopwarden.report.TrialNotes;
import io.hopwarden.report.TrialTable;
import io.hopwarden.scenario.Scenario;
import io.hopwarden.scenario.Scenarios;
import io.hopwarden.view.Gallery;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;
import picocli.CommandLine.Spec;

@Command(
    description = "Simulate a network under attack, and write labelled captures or defend it.",
    sortOptions = false,
    abbreviateSynopsis = true,
    footer = {
      "%nExamples:",
      "  hopwarden simulate blackhole --defend evidence",
      "  hopwarden simulate blackhole --set attacker.kind=greyhole --output run",
      "  hopwarden simulate blackhole --print > my.toml"
    })
final class SimulateCommand implements Callable<Integer> {
  private static final int MAX_RUNS = 10_000;
  private static final String HTML = ".html";
  private static final Pattern SEEDS = Pattern.compile("(?:(\\d{1,18})(?:-|\\.\\.))?(\\d{1,18})");

  /** The options that the effective scenario holds, or that do not change a run. */
  private static final Set<String> NOT_REPEATED =
      Set.of("--set", "--seed", "--seeds", "--output", "--format", "--html");

  @ParentCommand Main main;
  @Spec CommandSpec spec;

  @Parameters(
      paramLabel = "SCENARIO",
      arity = "0..1",
      description =
          "A built-in name or a TOML file. Without one, the built-in scenarios are listed.")
  @Nullable String source;

  @Option(
      names = "--output",
      paramLabel = "DIR",
      description =
          "Write captures/*.pcap, truth.json, the effective scenario and the results here.")
  @Nullable Path output;

  @Option(
      names = "--html",
      paramLabel = "FILE",
      description =
          "Write the network, the verdicts beside the truth, and a timeline to this .html file.")
  @Nullable Path htmlFile;

  @Option(names = "--seed", paramLabel = "N", description = "The seed, in place of the scenario's.")
  @Nullable Long seed;

  @Option(
      names = "--seeds",
      paramLabel = "N|FIRST-LAST",
      description = "Run this many seeds, or this range, on all cores. Each gets a folder in DIR.")
  @Nullable String seeds;

  @Option(
      names = "--set",
      paramLabel = "KEY=VALUE",
      description =
          "Change a key, as in field.nodes=50, attacker.count=3, attacker.2.kind=wormhole or attacker.enabled=false. May be repeated.")
  List<String> overrides = new ArrayList<>();

  @Option(
      names = "--defend",
      paramLabel = "METHOD",
      completionCandidates = MethodOptions.Names.class,
      description =
          "Isolate the nodes that this method accuses: ${COMPLETION-CANDIDATES}. Add --set defence.mode=local to run it on each node.")
  @Nullable String defend;

  @Option(
      names = "--model",
      paramLabel = "FILE",
      description = "Defend with this model from train.")
  @Nullable Path model;

  @Mixin FormatOption results = new FormatOption();

  @Option(
      names = "--print",
      description =
          "Print the scenario and stop: as written, or with --set or --seed, with every key.")
  boolean print;

  @Option(names = "--list", description = "List the built-in scenarios.")
  boolean list;

  @Mixin MethodOptions methods = new MethodOptions();

  @Override
  public Integer call() throws IOException {
    if (list || spec.commandLine().getParseResult().matchedArgs().isEmpty()) {
      main.terminal.print(ScenarioList.format());
      return Main.RAN;
    }
    if (source == null) {
      throw usage(
          "name a scenario: a TOML file, or one of " + String.join(", ", Scenarios.BUILT_IN));
    }
    if (seed != null && seed < 0) {
      throw usage("--seed must be 0 or more");
    }
    String text = Scenarios.text(source);
    Scenario read = Scenarios.parse(text, source, overrides);
    Scenario scenario = seed == null ? read : read.withSeed(seed);
    if (print) {
      main.terminal.print(overrides.isEmpty() && seed == null ? text : scenario.toml());
      return Main.RAN;
    }

    List<Scenario> runs = runs(scenario);
    Optional<Detector.Method> defence =
        defend == null && model == null ? Optional.empty() : Optional.of(method(scenario));
    Optional<Gallery> gallery = Optional.empty();
    if (htmlFile != null) {
      checkPage(htmlFile, runs);
      gallery = Optional.of(new Gallery(defence.isPresent() ? defence.get() : method(scenario)));
    }
    var batch = new Batch(runs, seeds != null, defence, gallery, command());
    List<Trial> trials;
    try (var bar = new ProgressBar(main.terminal)) {
      trials = output == null ? batch.run(bar) : batch.write(output, bar);
    }
    if (htmlFile != null) {
      OutputFile.of(htmlFile, HTML, List.of()).write(gallery.orElseThrow().page());
    }
    trials.stream()
        .flatMap(trial -> TrialNotes.of(trial).stream())
        .distinct()
        .forEach(main.terminal::note);
    main.terminal.print(
        switch (results.format) {
          case TABLE -> TrialTable.format(trials, Optional.ofNullable(output), seeds != null);
          case JSON -> seeds == null ? TrialJson.format(trials.get(0)) : TrialJson.format(trials);
          case CSV -> TrialCsv.runs(trials);
        });
    return Main.RAN;
  }

  private List<Scenario> runs(Scenario scenario) {
    if (seeds == null) {
      return List.of(scenario);
    }
    Matcher range = SEEDS.matcher(seeds.strip());
    if (!range.matches()) {
      throw usage("--seeds takes a count such as 20, or a range such as 101-120");
    }
    boolean counted = range.group(1) == null;
    if (!counted && seed != null) {
      throw usage("give --seed or a range of --seeds, not both");
    }
    long first = counted ? scenario.seed() : Long.parseLong(range.group(1));
    long count = Long.parseLong(range.group(2)) - (counted ? 0 : first - 1);
    if (count < 1 || count > MAX_RUNS || first + count - 1 < 0) {
      throw usage("--seeds must give from 1 to " + MAX_RUNS + " seeds, the lowest first");
    }
    return LongStream.range(0, count).mapToObj(i -> scenario.withSeed(first + i)).toList();
  }

  /** The page may go into an output folder that is yet to be made. */
  private void checkPage(Path page, List<Scenario> runs) throws IOException {
    if (runs.size() > Gallery.MOST_RUNS) {
      throw usage("--html shows at most " + Gallery.MOST_RUNS + " seeds");
    }
    boolean inOutput = output != null && output.equals(page.getParent());
    if (!inOutput || !page.toString().endsWith(HTML)) {
      OutputFile.of(page, HTML, List.of());
    }
  }

  private Detector.Method method(Scenario scenario) throws IOException {
    if (methods.windows.reading == null) {
      methods.windows.reading = scenario.readingLayout().orElse(null);
    }
    return methods.method(defend, model);
  }

  /** What makes a run again, in its output folder. */
  private String command() {
    return spec.commandLine().getParseResult().matchedOptionsSet().stream()
        .filter(option -> !NOT_REPEATED.contains(option.longestName()))
        .map(SimulateCommand::typed)
        .collect(joining("", "hopwarden simulate " + Batch.SCENARIO, ""));
  }

  private static String typed(OptionSpec option) {
    return option.originalStringValues().stream()
        .map(value -> " " + option.longestName() + "=" + TrialTable.quoted(value))
        .collect(joining());
  }

  private ParameterException usage(String message) {
    return new ParameterException(spec.commandLine(), message);
  }
}
