package io.hopwarden.cli;

import io.hopwarden.Hopwarden;
import io.hopwarden.cli.DocumentOptions.Format;
import io.hopwarden.measure.Meter;
import io.hopwarden.measure.Power;
import io.hopwarden.protocol.Time;
import io.hopwarden.report.DocumentHtml;
import io.hopwarden.report.DocumentLatex;
import io.hopwarden.report.MeasuredRun;
import io.hopwarden.report.Run;
import io.hopwarden.report.StatsDocument;
import io.hopwarden.report.StatsReport;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParentCommand;
import picocli.CommandLine.Spec;

@Command(
    description = "Give delivery, delay, throughput, overhead and energy, one row per run.",
    sortOptions = false,
    abbreviateSynopsis = true)
final class StatsCommand implements Callable<Integer> {
  private static final double SHORTEST_STEP_SECONDS = 0.1;

  @ParentCommand Main main;
  @Spec CommandSpec spec;

  @Mixin RunOptions given = new RunOptions();

  @Mixin DocumentOptions results = new DocumentOptions();

  @Option(
      names = "--every",
      paramLabel = "SECONDS",
      description = "Also give the figures over time, in steps of this length.")
  @Nullable Double everySeconds;

  @Option(names = "--flows", description = "Also give the figures of each source and destination.")
  boolean flows;

  @Option(
      names = "--power",
      paramLabel = "TX,RX,IDLE",
      split = ",",
      hideParamSyntax = true,
      description =
          "Watts that a radio draws to transmit, to receive and when idle (default: 1.14,0.939,0.819).")
  double @Nullable [] watts;

  @Override
  public Integer call() throws IOException {
    Power power = power();
    long stepNanos = stepNanos();
    if (results.format == Format.CSV && flows && everySeconds != null) {
      throw usage("a CSV file holds one table: give --every or --flows, not both");
    }
    results.check();
    List<MeasuredRun> runs = new ArrayList<>();
    List<List<Path>> groups =
        given.each ? given.paths.stream().map(List::of).toList() : List.of(given.paths);
    for (List<Path> inputs : groups) {
      try {
        var run = new MeasuredRun(name(inputs), Hopwarden.measure(inputs, stepNanos, power));
        String prefix = given.each ? run.name() + ": " : "";
        run.notes().forEach(note -> main.terminal.note(Run.about(prefix, note)));
        runs.add(run);
      } catch (IOException e) {
        main.terminal.refuse(e); // one bad path among many does not cost the others
      }
    }
    if (!runs.isEmpty()) {
      var report = new StatsReport(runs, given.each, everySeconds != null, flows);
      if (report.needsCaveat()) {
        main.terminal.note(StatsReport.CAVEAT);
      }
      main.terminal.print(
          switch (results.format) {
            case TABLE -> report.table();
            case JSON -> report.json();
            case CSV -> report.csv();
            case LATEX -> DocumentLatex.format(StatsDocument.of(report));
            case HTML -> DocumentHtml.format(StatsDocument.of(report));
          });
      if (results.output != null) {
        DocumentOptions.save(StatsDocument.of(report), results.output, main.terminal);
      }
    }
    return runs.size() < groups.size() ? Main.BAD_INPUT : Main.RAN;
  }

  private static String name(List<Path> inputs) {
    return inputs.get(0) + (inputs.size() == 1 ? "" : " and " + (inputs.size() - 1) + " more");
  }

  private long stepNanos() {
    if (everySeconds == null) {
      return Meter.WHOLE_RUN;
    }
    if (!(everySeconds >= SHORTEST_STEP_SECONDS)) {
      throw usage("--every must be at least " + SHORTEST_STEP_SECONDS + " seconds");
    }
    return Math.round(everySeconds * Time.SECOND);
  }

  private Power power() {
    if (watts == null) {
      return Power.WIFI;
    }
    if (watts.length != 3) {
      throw usage("--power takes three numbers, such as 1.14,0.94,0.82");
    }
    try {
      return new Power(watts[0], watts[1], watts[2]);
    } catch (IllegalArgumentException e) {
      throw new ParameterException(spec.commandLine(), e.getMessage(), e);
    }
  }

  private ParameterException usage(String problem) {
    return new ParameterException(spec.commandLine(), problem);
  }
}
