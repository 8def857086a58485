package io.hopwarden.reproduce;

import static io.hopwarden.method.multilevel.MultilevelSettings.DEFAULT;

import io.hopwarden.chart.Axis;
import io.hopwarden.chart.Plot;
import io.hopwarden.compare.Tally;
import io.hopwarden.method.multilevel.MultilevelSettings;
import io.hopwarden.method.multilevel.MultilevelSettings.Scope;
import io.hopwarden.method.multilevel.MultilevelSettings.Weights;
import io.hopwarden.method.multilevel.Stage;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** What each of the multilevel method's stages adds, and the two weaknesses of its threshold. */
record MultilevelStages(Page page, SensorField field) {
  /** Fading links, a busy honest node and faint attacks, so that every stage has work to do. */
  private static final String[] HARD = {
    "radio.nakagami_m=1.5",
    "oddity=[{kind='heavy',node=1,to=20,rate_pps=20}]",
    "attacker=[{kind='injection',node='random',count=2,bias=2},{kind='greyhole',count=2,share=0.3},"
        + "{kind='sinkhole',share=0.3,start_s=0},{kind='hello-flood',node='random',rate_pps=2}]"
  };

  private static final MultilevelSettings BARE =
      DEFAULT.with(2, Scope.NETWORK).off(Stage.FILTER, Stage.FEEDBACK);

  void write() throws IOException {
    ablation();
    page.heading("two weaknesses of mean + α · σ");
    clean();
    crowded();
  }

  private void ablation() throws IOException {
    Weights weights = DEFAULT.weights();
    var variants = new LinkedHashMap<String, MultilevelSettings>();
    variants.put("whole method", DEFAULT);
    for (Scope scope : Scope.values()) {
      if (scope != DEFAULT.scope()) {
        variants.put("threshold by " + scope, DEFAULT.with(DEFAULT.alpha(), scope));
      }
    }
    for (Stage stage : Stage.values()) {
      if (stage != Stage.TRUST) {
        variants.put("without " + stage, DEFAULT.off(stage));
      }
    }
    variants.put(
        "without anomaly rate", DEFAULT.with(new Weights(0, weights.energy(), weights.drop())));
    variants.put(
        "without energy drift", DEFAULT.with(new Weights(weights.anomaly(), 0, weights.drop())));
    variants.put(
        "without drop rate", DEFAULT.with(new Weights(weights.anomaly(), weights.energy(), 0)));
    List<MultilevelSettings> all = List.copyOf(variants.values());
    Iterator<Tally> attacked = SensorField.judge(field.runs("stages", 1), all).iterator();
    Iterator<Tally> hard = SensorField.judge(field.runs("stages, hard", 3, HARD), all).iterator();
    Iterator<Tally> clean =
        SensorField.judge(field.runs("stages, clean", 1, SensorField.NO_ATTACKER), all).iterator();

    page.heading("what each stage adds");
    page.say(
        "Fields of %d nodes: the usual one; a hard one, with fading, a busy honest node and faint"
            + " attacks; and a clean one. Trust decides no verdict, so it is in the table of isolation.",
        field.nodes());
    Page.Rows rows =
        page.table(
            "stages",
            "Attackers found and honest nodes accused, with one part changed at a time",
            List.of(
                "Variant", "Found", "Accused", "Hard: found", "Hard: accused", "Clean: accused"));
    for (String name : variants.keySet()) {
      rows.add(
          name,
          Verdicts.cells(attacked.next()),
          Verdicts.cells(hard.next()),
          Verdicts.cells(clean.next()).get(1));
    }
  }

  private void clean() throws IOException {
    List<Double> alphas = List.of(1.0, 2.0, 3.0, 4.0);
    var variants = new ArrayList<MultilevelSettings>();
    alphas.forEach(alpha -> variants.add(BARE.with(alpha, Scope.NETWORK)));
    alphas.forEach(alpha -> variants.add(DEFAULT.with(alpha, DEFAULT.scope())));
    Runs runs = field.runs("clean fields", 3, SensorField.NO_ATTACKER);
    List<Tally> tallies = SensorField.judge(runs, variants);
    var series = new ArrayList<Plot.Series>();
    for (String name : List.of("threshold alone", "whole method")) {
      int first = series.size() * alphas.size();
      List<Plot.Point> points =
          IntStream.range(0, alphas.size())
              .mapToObj(
                  i ->
                      new Plot.Point(
                          alphas.get(i), 100 * tallies.get(first + i).accusedShare().value()))
              .toList();
      series.add(new Plot.Series(name, Plot.Style.LINE, points));
    }
    page.add(
        new Plot(
            page.name("clean"),
            "False accusations in a field without attackers",
            Axis.of("α"),
            Axis.fromZero("Honest nodes accused (%)"),
            series));
    Tally bare = tallies.get(alphas.indexOf(2.0));
    page.say(
        "In fields without attackers, mean + 2σ alone accuses %d of %d nodes, in %d of %d runs. With"
            + " the filter it accuses %d.",
        bare.accused(),
        bare.honest(),
        bare.where(score -> !score.accused().isEmpty()).runs(),
        bare.runs(),
        tallies.get(alphas.size() + alphas.indexOf(2.0)).accused());
  }

  private void crowded() throws IOException {
    var variants = new LinkedHashMap<String, MultilevelSettings>();
    variants.put("mean + 2σ alone", BARE);
    variants.put("whole method", DEFAULT);
    variants.put("fixed threshold", DEFAULT.off(Stage.ADAPTATION));
    var columns = new ArrayList<>(List.of("Attackers (%)"));
    columns.addAll(variants.keySet());
    Page.Rows rows = page.table("crowded found", "Attackers found, as more nodes flood", columns);
    Map<String, List<Plot.Point>> points = new LinkedHashMap<>();
    for (int percent :
        field.conditions().size(List.of(5, 10, 15, 20, 25, 30, 40), List.of(5, 30))) {
      String attackers =
          "attacker=[{kind=\"hello-flood\",node=\"random\",rate_pps=5,start_s=20,count="
              + percent * field.nodes() / 100
              + "}]";
      Runs runs = field.runs(percent + "% attackers", 1, "duration_s=60", attackers);
      List<Tally> tallies = SensorField.judge(runs, List.copyOf(variants.values()));
      Iterator<Tally> each = tallies.iterator();
      for (String name : variants.keySet()) {
        points
            .computeIfAbsent(name, unused -> new ArrayList<>())
            .add(new Plot.Point(percent, 100 * each.next().foundShare().value()));
      }
      rows.add(percent, tallies.stream().map(tally -> Verdicts.cells(tally).get(0)).toList());
    }
    page.add(
        new Plot(
            page.name("crowded"),
            "Attackers found, as more nodes flood",
            Axis.fromZero("Attackers (% of nodes)"),
            Axis.between("Attackers found (%)", 0, 100),
            points.entrySet().stream()
                .map(line -> new Plot.Series(line.getKey(), Plot.Style.LINE, line.getValue()))
                .toList()));
    page.say(
        "Attackers raise the mean and σ. If they all scored alike, none would stand out from a share of"
            + " 1 / (1 + α²): a fifth for α = 2, and %.0f%% for our α. Real scores differ a little, so"
            + " the fall is a slope.",
        100 / (1 + DEFAULT.alpha() * DEFAULT.alpha()));
  }
}
