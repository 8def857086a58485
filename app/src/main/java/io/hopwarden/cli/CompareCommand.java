package io.hopwarden.cli;

import io.hopwarden.compare.Case;
import io.hopwarden.compare.Cases;
import io.hopwarden.compare.Checkpoints;
import io.hopwarden.compare.Comparison;
import io.hopwarden.compare.Sweep;
import io.hopwarden.compare.Workers;
import io.hopwarden.report.CaseTables;
import io.hopwarden.report.ComparisonReport;
import io.hopwarden.scenario.Scenarios;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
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
    description = "Set detection methods side by side, on labelled cases or a sweep of scenarios.",
    sortOptions = false,
    abbreviateSynopsis = true,
    footer = {
      "%nExamples:",
      "  hopwarden compare cases/ --output report",
      "  hopwarden compare static30 --sweep attacker.count=1,2,4 --defend",
      "  hopwarden compare cases/ --method evidence --command 'python3 mine.py'",
      "%nAfter an interruption, the same command resumes.",
      "Exit status: 0 it ran, 2 bad usage or input, or your program failed."
    })
final class CompareCommand implements Callable<Integer> {
  private static final int SEEDS = 10;

  @ParentCommand Main main;
  @Spec CommandSpec spec;

  @Parameters(
      paramLabel = "CASES",
      arity = "1..*",
      description =
          "Folders with a truth.json, tar archives of them, folders of either, or CSV files of labels."
              + " Or scenarios to simulate: built-in names or .toml files.")
  List<Path> paths = new ArrayList<>();

  @Mixin EntrantOptions entrants = new EntrantOptions();

  @Option(
      names = "--sweep",
      paramLabel = "KEY=VALUE,...",
      description = "Simulate with each of these values. Several sweeps give every combination.")
  List<String> sweeps = new ArrayList<>();

  @Option(
      names = "--set",
      paramLabel = "KEY=VALUE",
      description = "Change a key in every simulation.")
  List<String> overrides = new ArrayList<>();

  @Option(
      names = "--seeds",
      paramLabel = "N",
      description =
          "Simulate each setting with N seeds, from the scenario's own on (default: "
              + SEEDS
              + ").")
  @Nullable Integer seeds;

  @Option(
      names = "--defend",
      description =
          "Also simulate with each method defending: delivery, delay, energy and lifetime.")
  boolean defend;

  @Mixin DocumentOptions output = new DocumentOptions();
  @Mixin MethodOptions settings = new MethodOptions();

  @Option(
      names = "--threads",
      paramLabel = "N",
      description = "Cases at a time (default: one for each core).")
  int threads = Workers.CORES;

  @Option(
      names = "--checkpoints",
      paramLabel = "DIR",
      description = "Where results wait until the report is out (default: ~/.cache/hopwarden).")
  @Nullable Path checkpointFolder;

  @Option(names = "--fresh", description = "Start again instead of resuming.")
  boolean fresh;

  @Override
  public Integer call() throws IOException {
    output.check();
    var checkpoints = new Checkpoints(checkpointFolder(), !fresh, main.terminal::note);
    Comparison comparison;
    try (var bar = new ProgressBar(main.terminal)) {
      comparison = Comparison.run(plan(), Workers.anywhere(threads, bar), checkpoints);
    } catch (IllegalArgumentException e) {
      throw new ParameterException(spec.commandLine(), e.getMessage(), e);
    }
    if (comparison.runs().isEmpty()) {
      comparison.refusals().forEach(main.terminal::note);
      return Main.BAD_INPUT;
    }
    if (checkpoints.resumed() > 0) {
      main.terminal.note(
          "resumed with "
              + checkpoints.resumed()
              + " of "
              + comparison.runs().size()
              + " cases done");
    }
    for (Comparison.Run run : comparison.runs()) {
      run.result().notes().forEach(note -> main.terminal.note(run.subject().name() + ": " + note));
    }
    var report = new ComparisonReport(comparison);
    output.write(report.document(), report.scores(), main.terminal);
    checkpoints.discard();
    List<String> complaints = CaseTables.complaints(comparison);
    complaints.forEach(main.terminal::note);
    return complaints.isEmpty() ? Main.RAN : Main.BAD_INPUT;
  }

  private Comparison.Plan plan() throws IOException {
    if (threads < 1 || (seeds != null && seeds < 1)) {
      throw new IllegalArgumentException(
          (threads < 1 ? "--threads" : "--seeds") + " must be at least 1");
    }
    return new Comparison.Plan(cases(), entrants.entrants(), settings.settings(), defend);
  }

  private List<Case> cases() throws IOException {
    List<String> scenarios =
        paths.stream().filter(CompareCommand::scenario).map(Path::toString).toList();
    if (scenarios.size() == paths.size()) {
      return new Sweep(scenarios, overrides, sweeps, seeds == null ? SEEDS : seeds).cases();
    }
    List<Path> labelled = paths.stream().filter(path -> !scenario(path)).toList();
    boolean simulating = !sweeps.isEmpty() || !overrides.isEmpty() || seeds != null || defend;
    if (simulating && !Files.exists(labelled.get(0))) {
      Scenarios.text(labelled.get(0).toString());
    }
    List<Case> cases = Cases.find(labelled, main.terminal::note);
    if (!scenarios.isEmpty()) {
      throw new IllegalArgumentException(
          "compare either labelled cases or scenarios, not both at once");
    }
    if (simulating) {
      throw new IllegalArgumentException(
          "--sweep, --set, --seeds and --defend are for scenarios, but "
              + labelled.get(0)
              + " holds labelled cases");
    }
    return cases;
  }

  /** A folder of the same name wins over a built-in scenario. */
  private static boolean scenario(Path path) {
    String name = path.toString();
    return !Files.isDirectory(path)
        && (Scenarios.BUILT_IN.contains(name) || name.toLowerCase(Locale.ROOT).endsWith(".toml"));
  }

  private Path checkpointFolder() {
    if (checkpointFolder != null) {
      return checkpointFolder;
    }
    String cache = System.getenv().getOrDefault("XDG_CACHE_HOME", "");
    return (cache.isEmpty() ? Path.of(System.getProperty("user.home"), ".cache") : Path.of(cache))
        .resolve("hopwarden");
  }
}
