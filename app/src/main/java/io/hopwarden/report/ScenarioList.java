package io.hopwarden.report;

import io.hopwarden.scenario.Scenarios;

/** The built-in scenarios. */
public final class ScenarioList {
  private ScenarioList() {}

  public static String format() {
    var grid = new Grid(column -> true);
    Scenarios.BUILT_IN.forEach(name -> grid.row(name, Scenarios.summary(name)));
    return "Built-in scenarios:\n"
        + grid
        + "\nRun one with 'hopwarden simulate NAME', or add --print to start your own from it.\n";
  }
}
