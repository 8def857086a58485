package io.hopwarden.view;

import io.hopwarden.defence.Trial;
import io.hopwarden.detect.Detector;
import io.hopwarden.report.Names;
import io.hopwarden.scenario.Scenario;
import io.hopwarden.sim.Simulation;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentSkipListMap;

/** Gathers simulated runs for one page, from any thread, in the order of their seeds. */
public final class Gallery {
  /** Each may take megabytes, and the browser loads them all. */
  public static final int MOST_RUNS = 50;

  private final Detector.Method method;
  private final Map<Long, Snapshot> runs = new ConcurrentSkipListMap<>();

  /** The method gives the verdicts, and is that of any defence. */
  public Gallery(Detector.Method method) {
    this.method = method;
  }

  /** Attaches a recording to a simulation that has not begun. */
  public SimulationRecording record(Scenario scenario, Simulation simulation, boolean defended) {
    return new SimulationRecording(scenario, simulation, method, defended);
  }

  public void add(SimulationRecording recording, Trial trial) {
    runs.put(trial.scenario().seed(), recording.snapshot(trial));
  }

  public byte[] page() {
    return new Page().report(List.copyOf(runs.values()), Names.NONE);
  }
}
