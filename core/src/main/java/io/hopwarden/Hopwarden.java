package io.hopwarden;

import io.hopwarden.detect.Analysis;
import io.hopwarden.detect.Detector;
import io.hopwarden.detect.Settings;
import io.hopwarden.input.Replay;
import io.hopwarden.input.Summary;
import io.hopwarden.measure.Census;
import io.hopwarden.measure.Gauge;
import io.hopwarden.measure.Meter;
import io.hopwarden.measure.Power;
import io.hopwarden.measure.Statistics;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The library's entry point. */
public final class Hopwarden {
  private Hopwarden() {}

  /** Judges the nodes in one run's captures: files, folders, or {@code -} for standard input. */
  public static Report detect(List<Path> inputs, Settings settings) throws IOException {
    return detect(inputs, listener -> new Analysis(settings, listener));
  }

  /** The same, by any method. */
  public static Report detect(List<Path> inputs, Detector.Method method) throws IOException {
    Detector analysis = method.start(node -> {});
    Summary input = Replay.run(inputs, analysis);
    List<String> notes = new ArrayList<>(input.notes());
    notes.addAll(analysis.notes());
    return new Report(
        input.files(),
        input.frames(),
        input.text(),
        input.startNanos(),
        input.endNanos(),
        analysis.nodes(),
        List.copyOf(notes),
        analysis.lists());
  }

  /** What the inputs of one run hold, and how well they show each node. */
  public static Inspection inspect(List<Path> inputs) throws IOException {
    var census = new Census();
    Summary input = Replay.run(inputs, census);
    List<String> notes = new ArrayList<>(input.notes());
    notes.addAll(census.notes());
    return new Inspection(input, census.protocols(), census.radios(), List.copyOf(notes));
  }

  /**
   * The figures of the network in one run's captures.
   *
   * @param stepNanos the length of each stretch of the figures over time, or {@link
   *     Meter#WHOLE_RUN}
   */
  public static Statistics measure(List<Path> inputs, long stepNanos, Power power)
      throws IOException {
    var gauge = new Gauge(stepNanos, power);
    return gauge.finish(Replay.run(inputs, gauge).notes());
  }
}
