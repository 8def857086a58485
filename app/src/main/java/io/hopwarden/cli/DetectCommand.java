package io.hopwarden.cli;

import io.hopwarden.Hopwarden;
import io.hopwarden.Report;
import io.hopwarden.compare.Screening;
import io.hopwarden.compare.Workers;
import io.hopwarden.detect.Detector;
import io.hopwarden.detect.Verdict;
import io.hopwarden.report.CsvReport;
import io.hopwarden.report.EvidenceCapture;
import io.hopwarden.report.JsonReport;
import io.hopwarden.report.Names;
import io.hopwarden.report.Run;
import io.hopwarden.report.TableReport;
import io.hopwarden.view.Page;
import io.hopwarden.view.Recording;
import io.hopwarden.view.Snapshot;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParentCommand;

@Command(
    description = "Give a verdict on each node in a set of captures.",
    sortOptions = false,
    abbreviateSynopsis = true,
    footer =
        "%nExit status: 0 it ran, 1 --fail-on matched, 2 bad usage or input, 3 internal error.")
final class DetectCommand implements Callable<Integer> {
  enum FailOn {
    MALICIOUS,
    SUSPECT;

    boolean matches(Verdict verdict) {
      return verdict == Verdict.MALICIOUS || (verdict == Verdict.SUSPECT && this == SUSPECT);
    }
  }

  @ParentCommand Main main;

  @Mixin RunOptions given = new RunOptions();

  @Mixin FormatOption results = new FormatOption();

  @Option(
      names = "--names",
      paramLabel = "FILE",
      description =
          "An address and a name on each line, as in /etc/ethers, /etc/hosts or a CSV file.")
  @Nullable Path namesFile;

  @Option(
      names = "--evidence",
      paramLabel = "FILE",
      description = "Write the frames behind each finding to this .pcapng file, with comments.")
  @Nullable Path evidenceFile;

  @Option(
      names = "--html",
      paramLabel = "FILE",
      description = "Write the topology, a timeline and each node's case to this .html file.")
  @Nullable Path htmlFile;

  @Option(
      names = "--fail-on",
      paramLabel = "VERDICT",
      description = "Exit with 1 if a node is this bad or worse: malicious or suspect.")
  @Nullable FailOn failOn;

  @Mixin MethodChoice choice = new MethodChoice();

  @Mixin MethodOptions options = new MethodOptions();

  private final Map<Report, Snapshot> snapshots =
      Collections.synchronizedMap(new IdentityHashMap<>());

  @Override
  public Integer call() throws IOException {
    Names names = namesFile == null ? Names.NONE : Names.read(namesFile);
    OutputFile evidence =
        evidenceFile == null ? null : OutputFile.of(evidenceFile, ".pcapng", given.paths);
    OutputFile html = htmlFile == null ? null : OutputFile.of(htmlFile, ".html", given.paths);

    List<Run> runs = given.each ? judgeEach() : List.of(judge());
    if (runs.isEmpty()) {
      return Main.BAD_INPUT;
    }

    if (evidence != null) {
      evidence.write(EvidenceCapture.format(runs, names));
    }
    if (html != null) {
      List<Snapshot> shown = runs.stream().map(Run::report).map(snapshots::get).toList();
      html.write(new Page().report(shown, names));
    }
    main.terminal.print(
        switch (results.format) {
          case TABLE -> TableReport.format(runs, names, main.terminal.colour());
          case JSON -> JsonReport.format(runs, names);
          case CSV -> CsvReport.format(runs, names);
        });

    if (given.each && runs.size() < given.paths.size()) {
      return Main.BAD_INPUT;
    }
    return runs.stream().anyMatch(this::fails) ? Main.MATCHED : Main.RAN;
  }

  private List<Run> judgeEach() throws IOException {
    // Two readers at once would tear standard input apart.
    int threads = Collections.frequency(given.paths, Path.of("-")) > 1 ? 1 : Workers.CORES;
    List<Screening.Outcome> outcomes;
    try (var bar = new ProgressBar(main.terminal)) {
      if (htmlFile == null) {
        Screening screening = choice.screening(options);
        outcomes = Workers.anywhere(threads, bar).map("runs", given.paths, screening);
      } else {
        Detector.Method method = choice.method(options);
        outcomes = new Workers(threads, bar).map("runs", given.paths, path -> screen(path, method));
      }
    }
    var runs = new ArrayList<Run>();
    for (int i = 0; i < given.paths.size(); i++) {
      if (outcomes.get(i) instanceof Screening.Judged judged) {
        runs.add(noted(new Run(Optional.of(given.paths.get(i).toString()), judged.report())));
      } else if (outcomes.get(i) instanceof Screening.Refused refused) {
        main.terminal.refuse(refused.cause());
      }
    }
    return runs;
  }

  private Run judge() throws IOException {
    Detector.Method method = choice.method(options);
    Report report =
        htmlFile == null ? Hopwarden.detect(given.paths, method) : record(given.paths, method);
    return noted(new Run(Optional.empty(), report));
  }

  /** A recording stays in this process, so it is no job for a cluster. */
  private Screening.Outcome screen(Path path, Detector.Method method) {
    try {
      return new Screening.Judged(record(List.of(path), method));
    } catch (IOException e) {
      return new Screening.Refused(e);
    }
  }

  private Report record(List<Path> inputs, Detector.Method method) throws IOException {
    var recording = new Recording(method);
    Report report = Hopwarden.detect(inputs, recording);
    snapshots.put(report, recording.snapshot(inputs, report));
    return report;
  }

  private Run noted(Run run) {
    run.report().notes().forEach(note -> main.terminal.note(Run.about(run.prefix(), note)));
    return run;
  }

  private boolean fails(Run run) {
    return run.report().nodes().stream()
        .anyMatch(node -> failOn != null && failOn.matches(node.verdict()));
  }
}
