package io.hopwarden.cli;

import io.hopwarden.capture.InputException;
import io.hopwarden.classifier.Progress;
import io.hopwarden.defence.Trial;
import io.hopwarden.detect.Detector;
import io.hopwarden.report.TrialCsv;
import io.hopwarden.report.TrialJson;
import io.hopwarden.scenario.Scenario;
import io.hopwarden.sim.Simulation;
import io.hopwarden.truth.Truth;
import io.hopwarden.view.Gallery;
import io.hopwarden.view.SimulationRecording;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.DoubleConsumer;

/**
 * The runs of one {@code simulate}, on all cores, and their files.
 *
 * @param nested whether each run has a folder of its own
 * @param gallery what records the runs for a page
 * @param command what repeats a run in its folder
 */
record Batch(
    List<Scenario> runs,
    boolean nested,
    Optional<Detector.Method> method,
    Optional<Gallery> gallery,
    String command) {
  static final String SCENARIO = "scenario.toml";
  private static final String CAPTURES = "captures";
  private static final String RESULTS = "results.json";
  private static final String OVER_TIME = "over-time.csv";
  private static final int PERCENT = 100;

  /** About how much of the time goes to a defended run, and not to its baseline. */
  private static final double DEFENDED_SHARE = 0.75;

  private interface Job {
    Trial run(Scenario scenario, DoubleConsumer progress) throws IOException;
  }

  List<Trial> run(Progress progress) throws IOException {
    return all(progress, (scenario, share) -> trial(scenario, new Simulation(scenario), share));
  }

  List<Trial> write(Path folder, Progress progress) throws IOException {
    List<String> names =
        nested
            ? runs.stream().map(Batch::name).toList()
            : List.of(CAPTURES, SCENARIO, RESULTS, OVER_TIME, Truth.FILE_NAME);
    try (var output = new OutputFolder(folder, names)) {
      List<Trial> trials =
          all(
              progress,
              (scenario, share) ->
                  write(
                      scenario,
                      nested
                          ? Files.createDirectory(output.draft().resolve(name(scenario)))
                          : output.draft(),
                      share));
      output.commit();
      return trials;
    } catch (IOException e) {
      throw InputException.of(folder.toString(), e);
    }
  }

  private Trial write(Scenario scenario, Path folder, DoubleConsumer progress) throws IOException {
    var simulation = new Simulation(scenario);
    simulation.writeCaptures(Files.createDirectory(folder.resolve(CAPTURES)));
    Trial trial = trial(scenario, simulation, progress);
    Truth truth = trial.truth();
    Files.writeString(
        folder.resolve(Truth.FILE_NAME),
        new Truth(
                truth.name(),
                truth.protocol(),
                truth.vantage(),
                truth.durationSeconds(),
                command,
                truth.deliveryRatio(),
                truth.meanHops(),
                truth.nodes())
            .toJson());
    Files.writeString(folder.resolve(SCENARIO), scenario.toml());
    Files.writeString(folder.resolve(RESULTS), TrialJson.format(trial));
    Files.writeString(folder.resolve(OVER_TIME), TrialCsv.overTime(trial));
    return trial;
  }

  private Trial trial(Scenario scenario, Simulation simulation, DoubleConsumer progress)
      throws IOException {
    double first = method.isEmpty() ? 1 : DEFENDED_SHARE;
    Optional<SimulationRecording> recording =
        gallery.map(all -> all.record(scenario, simulation, method.isPresent()));
    Optional<Detector.Method> defence = recording.map(SimulationRecording::defence).orElse(method);
    Trial trial =
        Trial.run(scenario, simulation, defence, share -> progress.accept(first * share))
            .withRecovery(share -> progress.accept(first + (1 - first) * share));
    recording.ifPresent(made -> gallery.orElseThrow().add(made, trial));
    return trial;
  }

  private static String name(Scenario scenario) {
    return "seed-" + scenario.seed();
  }

  private List<Trial> all(Progress progress, Job job) throws IOException {
    if (runs.size() == 1) {
      return List.of(
          job.run(
              runs.get(0),
              share -> progress.report("simulating", (int) (PERCENT * share), PERCENT)));
    }
    var trials = new ConcurrentSkipListMap<Long, Trial>();
    var failures = new ConcurrentSkipListMap<Long, IOException>();
    var next = new AtomicInteger();
    // Seeds are taken in order, so the failure that is reported is that of the lowest.
    runs.parallelStream()
        .filter(turn -> failures.isEmpty())
        .forEach(
            turn -> {
              Scenario scenario = runs.get(next.getAndIncrement());
              try {
                trials.put(
                    scenario.seed(),
                    job.run(
                        scenario, share -> progress.report("runs", trials.size(), runs.size())));
              } catch (IOException e) {
                failures.put(scenario.seed(), e);
              }
            });
    if (failures.isEmpty()) {
      return List.copyOf(trials.values());
    }
    IOException failure = failures.firstEntry().getValue();
    throw failure instanceof InputException
        ? new InputException(failure.getMessage() + " (seed " + failures.firstKey() + ")")
        : failure;
  }
}
