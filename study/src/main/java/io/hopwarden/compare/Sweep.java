package io.hopwarden.compare;

import io.hopwarden.capture.InputException;
import io.hopwarden.compare.Case.Setting;
import io.hopwarden.scenario.Capture;
import io.hopwarden.scenario.Scenario;
import io.hopwarden.scenario.Scenarios;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.stream.Stream;

/**
 * Every combination of scenarios, swept values and seeds.
 *
 * @param scenarios built-in names or files
 * @param overrides each {@code KEY=VALUE}
 * @param sweeps each {@code KEY=VALUE,VALUE,...}
 * @param seeds how many, counting up from the scenario's own
 */
public record Sweep(
    List<String> scenarios, List<String> overrides, List<String> sweeps, int seeds) {
  private static final int MAX_RUNS = 100_000;

  /** Each combination is checked now, so that none fails hours later for a slip of the hand. */
  public List<Case> cases() throws InputException {
    var cases = new ArrayList<Case>();
    List<List<Setting>> combinations = combinations();
    for (String source : scenarios.stream().distinct().toList()) {
      String toml = Scenarios.text(source);
      for (List<Setting> combination : combinations) {
        List<String> all =
            Stream.concat(overrides.stream(), combination.stream().map(Setting::toString)).toList();
        Scenario scenario = Scenarios.parse(toml, source, all);
        if (scenario.capture().vantage() == Capture.Vantage.NONE) {
          throw scenario.impossible("capture.vantage", "nothing is captured for methods to judge");
        }
        var swept = new ArrayList<>(combination);
        if (scenarios.size() > 1) {
          swept.add(0, new Setting("scenario", source));
        }
        for (int i = 0; i < seeds; i++) {
          cases.add(new Case.Simulated(source, toml, all, swept, scenario.seed() + i));
        }
      }
    }
    return cases;
  }

  private List<List<Setting>> combinations() throws InputException {
    List<List<Setting>> combinations = List.of(List.of());
    var keys = new HashSet<String>();
    refusePast((long) scenarios.size() * seeds);
    for (String sweep : sweeps) {
      String[] parts = sweep.split("=", 2);
      String key = parts[0].strip();
      List<String> values = parts.length < 2 ? List.of("") : values(parts[1]);
      if (values.contains("")) {
        throw new InputException("--sweep " + sweep + ": write it as field.nodes=20,50,100");
      }
      if (key.equals("seed")) {
        throw new InputException("--sweep " + sweep + ": use --seeds N, and --set seed=FIRST");
      }
      if (!keys.add(key)) {
        throw new InputException("--sweep " + sweep + ": " + key + " is swept twice");
      }
      refusePast((long) scenarios.size() * seeds * combinations.size() * values.size());
      var longer = new ArrayList<List<Setting>>();
      for (List<Setting> before : combinations) {
        for (String value : values) {
          longer.add(Stream.concat(before.stream(), Stream.of(new Setting(key, value))).toList());
        }
      }
      combinations = longer;
    }
    return combinations;
  }

  private static void refusePast(long runs) throws InputException {
    if (runs > MAX_RUNS) {
      throw new InputException("the sweep is past the limit of " + MAX_RUNS + " runs");
    }
  }

  /** Commas within TOML's lists and tables part nothing. */
  private static List<String> values(String text) {
    var values = new ArrayList<String>();
    int depth = 0;
    int start = 0;
    for (int i = 0; i < text.length(); i++) {
      switch (text.charAt(i)) {
        case '[', '{' -> depth++;
        case ']', '}' -> depth--;
        default -> {}
      }
      if (depth == 0 && text.charAt(i) == ',') {
        values.add(text.substring(start, i));
        start = i + 1;
      }
    }
    values.add(text.substring(start));
    return values.stream().map(String::strip).distinct().toList();
  }
}
