package io.hopwarden.reproduce;

import io.hopwarden.capture.InputException;
import io.hopwarden.compare.Tally;
import io.hopwarden.method.multilevel.Multilevel;
import io.hopwarden.method.multilevel.MultilevelSettings;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** The multilevel paper's network: the built-in scenario, at any size. */
record SensorField(Conditions conditions) {
  static final String NO_ATTACKER = "attacker=[]";

  /** Of a field that is not grown. */
  int nodes() {
    return conditions.size(100, 36);
  }

  Runs runs(String title, int count, String... settings) throws InputException {
    var all = new ArrayList<>(List.of("field.nodes=" + nodes()));
    all.addAll(List.of(settings));
    return Runs.of(conditions, title, Runs.Use.TEST, conditions.size(count, 1), "multilevel", all);
  }

  /** With the built-in scenario's attackers for each hundred nodes. */
  Runs grown(int hundreds, int count) throws InputException {
    int nodes = hundreds * nodes();
    return runs(
        nodes + " nodes",
        count,
        "field.nodes=" + nodes,
        "attacker.count=" + hundreds,
        "attacker.1.count=" + 2 * hundreds);
  }

  static List<Tally> judge(Runs runs, List<MultilevelSettings> variants) throws IOException {
    return runs.judge(variants.stream().map(v -> Multilevel.method(runs.windowing(), v)).toList());
  }
}
