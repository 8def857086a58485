package io.hopwarden.reproduce;

import static io.hopwarden.method.multilevel.MultilevelSettings.DEFAULT;
import static io.hopwarden.reproduce.Page.percent;
import static io.hopwarden.reproduce.Page.share;

import io.hopwarden.chart.Axis;
import io.hopwarden.chart.Cell;
import io.hopwarden.chart.Estimate;
import io.hopwarden.chart.Plot;
import io.hopwarden.compare.Tally;
import io.hopwarden.defence.Admissions;
import io.hopwarden.defence.Trial;
import io.hopwarden.detect.Detector;
import io.hopwarden.measure.Figures;
import io.hopwarden.method.multilevel.Multilevel;
import io.hopwarden.method.multilevel.MultilevelSettings;
import io.hopwarden.method.multilevel.Stage;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;

/** Sensor fields of 100 to 600 nodes under the paper's four attacks, watched and defended. */
record MultilevelStudy(Page page, SensorField field) {
  private static final double PRINTED_ACCURACY = 0.987;
  private static final double PRINTED_FALSE_ALARMS = 0.011;

  /** The paper's name for each attack, and ours. */
  private static final List<Map.Entry<String, String>> ATTACKS =
      List.of(
          Map.entry("false data injection", "injection"),
          Map.entry("sinkhole", "sinkhole"),
          Map.entry("selective forwarding", "greyhole"),
          Map.entry("denial of service", "flooding"));

  /** So little that the first node dies before the run ends. */
  private static final String BATTERY = "battery.joules=72";

  void write() throws IOException {
    page.say(
        "Its closing equations cannot be computed as printed, and it gives no weights and no α, so"
            + " this is our reading of its steps, with weights %s and α = %s. They were chosen on"
            + " other runs than these.",
        DEFAULT.weights(), DEFAULT.alpha());
    var sizes = new TreeMap<Integer, Tally>();
    for (int hundreds = 1; hundreds <= field.conditions().size(6, 2); hundreds++) {
      Runs runs = field.grown(hundreds, hundreds <= 2 ? 4 : 2);
      sizes.put(hundreds * field.nodes(), SensorField.judge(runs, List.of(DEFAULT)).get(0));
    }
    bySize(sizes);
    byAttack(Verdicts.sum(List.copyOf(sizes.values())));
    defence();
    new MultilevelStages(page, field).write();
  }

  private void bySize(SortedMap<Integer, Tally> sizes) {
    page.heading(sizes.firstKey() + " to " + sizes.lastKey() + " nodes");
    Page.Rows rows =
        page.table(
            "sizes",
            "Verdicts on nodes, under all four attacks at once",
            Verdicts.columns("Nodes", "Runs", "Accuracy (%)", "False alarms (%)"));
    Tally all = Verdicts.sum(List.copyOf(sizes.values()));
    sizes.forEach((nodes, tally) -> rows.add(nodes, cells(tally)));
    rows.add("all", cells(all));
    page.say(
        "Accusing nobody would score %s here, so the attackers found say more than the accuracy.",
        share((double) all.honest() / (all.honest() + all.attackers())));
    page.add(bySize("Accuracy", sizes, t -> Estimate.of(Verdicts.accuracy(t)), PRINTED_ACCURACY));
    page.add(
        bySize(
            "False alarms",
            sizes,
            t -> Estimate.of(t.accusedShare().value()),
            PRINTED_FALSE_ALARMS));
    page.claim(Claim.success("Accuracy", PRINTED_ACCURACY, Verdicts.accuracy(all)));
    page.claim(Claim.error("False alarms", PRINTED_FALSE_ALARMS, all.accusedShare().value()));
  }

  private static List<Object> cells(Tally tally) {
    return List.of(
        tally.runs(),
        percent(Verdicts.accuracy(tally)),
        percent(tally.accusedShare().value()),
        Verdicts.cells(tally));
  }

  private Plot bySize(
      String figure,
      SortedMap<Integer, Tally> sizes,
      Function<Tally, Estimate> of,
      double printed) {
    var ours = new ArrayList<Plot.Point>();
    sizes.forEach((nodes, tally) -> ours.add(new Plot.Point(nodes, of.apply(tally).times(100))));
    List<Plot.Point> paper =
        sizes.keySet().stream().map(nodes -> new Plot.Point(nodes, 100 * printed)).toList();
    return new Plot(
        page.name(figure),
        figure + " by the size of the field",
        Axis.of("Nodes"),
        Axis.of(figure + " (%)"),
        List.of(
            new Plot.Series("ours", Plot.Style.LINE, ours),
            new Plot.Series("the paper's abstract", Plot.Style.CURVE, paper)));
  }

  private void byAttack(Tally all) {
    Page.Rows rows =
        page.table(
            "attacks",
            "The same runs by attack. An attacker counts from 20 captured acts",
            List.of("Attack", "Found", "Median time to alarm (s)"));
    for (var attack : ATTACKS) {
      Tally tally = all.under(attack.getValue());
      Cell found = Cell.outOf(tally.found(), tally.attackers());
      rows.add(attack.getKey(), found, Cell.of(tally.medianDelaySeconds(), 1));
      page.claim(
          Claim.that(
              "Finds " + attack.getKey(),
              "its premise",
              found.text(),
              2 * tally.found() > tally.attackers()));
    }
  }

  private void defence() throws IOException {
    page.heading("admission, isolation and trusted relays");
    var table =
        new Isolations(
            page,
            field.nodes()
                + " nodes. Energy is that spent on traffic; lifetime ends with the first battery");
    Runs attacked = field.runs("defending", 3, BATTERY);
    table.add(
        "no attacker",
        field.runs("defending", 3, BATTERY, SensorField.NO_ATTACKER).defend(Optional.empty()));
    List<Trial> undefended = attacked.defend(Optional.empty());
    double before = table.add("attacked", undefended);
    double after = table.add("defended", attacked.defend(method(attacked, DEFAULT)));
    table.add(
        "defended, without trust", attacked.defend(method(attacked, DEFAULT.off(Stage.TRUST))));
    List<Trial> keyless =
        field
            .runs("defending", 3, BATTERY, "admission.attackers_have_key=false")
            .defend(Optional.empty());
    table.add("attackers without a key", keyless);
    Figures first = undefended.get(0).measurement().overall();
    page.say(
        "Traffic takes %s of the radios' energy and idle listening the rest, which bounds what attack"
            + " or defence can do to the lifetime.",
        share(first.trafficJoules() / first.energyJoules()));
    List<Admissions> gates = keyless.stream().flatMap(t -> t.admissions().stream()).toList();
    page.say(
        "Admission by key and nonce let in %d of the %d attackers that had no key. It does nothing"
            + " against compromised members, which the other rows have.",
        gates.stream().mapToInt(gate -> gate.keylessAdmitted().size()).sum(),
        gates.stream().mapToInt(gate -> gate.keyless().size()).sum());
    page.claim(
        Claim.that(
            "Isolation raises delivery",
            "its premise",
            share(before) + " to " + share(after),
            after > before));
  }

  private static Optional<Detector.Method> method(Runs runs, MultilevelSettings settings) {
    return Optional.of(Multilevel.method(runs.windowing(), settings));
  }
}
