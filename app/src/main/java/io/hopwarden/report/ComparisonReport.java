package io.hopwarden.report;

import static io.hopwarden.report.ScoreColumn.ACCUSED_SHARE;
import static io.hopwarden.report.ScoreColumn.ALARM;
import static io.hopwarden.report.ScoreColumn.ALARM_OF_ALL;
import static io.hopwarden.report.ScoreColumn.COST;
import static io.hopwarden.report.ScoreColumn.FAILED;
import static io.hopwarden.report.ScoreColumn.FOUND;
import static io.hopwarden.report.ScoreColumn.FOUND_SHARE;

import io.hopwarden.chart.Axis;
import io.hopwarden.chart.Block;
import io.hopwarden.chart.Cell;
import io.hopwarden.chart.Document;
import io.hopwarden.chart.Plot;
import io.hopwarden.chart.Table;
import io.hopwarden.compare.Comparison;
import io.hopwarden.compare.Tally;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** A comparison as a document, and as one tidy table of all its scores. */
public final class ComparisonReport {
  private static final String BENIGN = "none";
  private static final Axis FOUND_AXIS = Axis.between("Attackers found (%)", 0, 100);
  private static final Axis ACCUSED_AXIS = Axis.fromZero("Honest nodes accused (%)");
  static final String WHISKERS = " Whiskers are 95% intervals.";
  private static final List<String> COLUMNS =
      Stream.of(ScoreColumn.values()).map(column -> column.title).toList();

  private final Comparison comparison;
  private final boolean failures;
  private final List<Block> blocks = new ArrayList<>();
  private final List<List<Cell>> tidy = new ArrayList<>();

  public ComparisonReport(Comparison comparison) {
    this.comparison = comparison;
    failures = comparison.methods().stream().anyMatch(name -> comparison.tally(name).failed() > 0);
    blocks.addAll(CaseTables.origin(comparison));
    summary();
    blocks.addAll(CaseTables.troubles(comparison));
    if (!comparison.attacks().isEmpty()) {
      attacks();
    }
    comparison.keys().forEach(key -> swept(key, comparison.by(key)));
    if (comparison.keys().size() > 1) {
      blocks.add(new Block.Heading("By combination"));
      Breakdown scores = scores("Settings", comparison.byCombination(), Comparison::tally);
      blocks.add(
          table(scores, "by-combination", "Each method under each combination of settings."));
    }
    blocks.addAll(DefenceReport.of(comparison));
    blocks.add(new Block.Data(scores()));
    blocks.addAll(CaseTables.data(comparison));
  }

  public Document document() {
    String methods = Text.count(comparison.methods().size(), "method");
    return new Document(methods + " on " + Text.count(comparison.runs().size(), "case"), blocks);
  }

  /** A row for each method: overall, under each attack, and at each swept value. */
  public Table scores() {
    var columns = Stream.concat(Stream.of("By", "Value", "Method"), COLUMNS.stream()).toList();
    return new Table("scores", "All scores.", columns, tidy);
  }

  private void summary() {
    Breakdown all = scores("", Map.of("", comparison), Comparison::tally);
    blocks.add(
        table(all, "summary", "Attackers found and honest nodes accused, with 95% intervals."));
    blocks.add(
        new Block.Prose(
            "Errors are misses plus false accusations; an alarm before the attack began is both."
                + " Alarm is the median time from an attacker's first act, over those found. Cost"
                + " is a method's CPU time per case, without reading it; for an outside command,"
                + " its whole running time. Intervals come from resampling whole runs (a Bayesian"
                + " bootstrap), since the nodes of a run are not independent: few runs give wide"
                + " ones."));
    blocks.add(
        all.chart(
            "accused", "Honest nodes accused." + WHISKERS, ACCUSED_SHARE.title, ACCUSED_AXIS));
    blocks.add(
        all.chart(
            "cost", "What each method costs.", COST.title, Axis.fromZero("Time per case (ms)")));
  }

  private void attacks() {
    var groups = new LinkedHashMap<String, UnaryOperator<Tally>>();
    comparison.attacks().forEach(attack -> groups.put(attack, tally -> tally.under(attack)));
    UnaryOperator<Tally> benign = tally -> tally.where(score -> score.attackers().isEmpty());
    if (benign.apply(comparison.tally(comparison.methods().get(0))).runs() > 0) {
      groups.put(BENIGN, benign);
    }
    Breakdown all = scores("Attack", groups, (part, name) -> part.apply(comparison.tally(name)));
    Breakdown attacked = all.first(comparison.attacks().size());
    blocks.add(new Block.Heading("By attack"));
    blocks.add(attacked.matrix("found", "Attackers found.", FOUND.title));
    blocks.add(
        attacked.chart(
            "found-by-attack", "Attackers found." + WHISKERS, FOUND_SHARE.title, FOUND_AXIS));
    alarms(all.series());
    Table table =
        table(
            all,
            "by-attack",
            "The attackers of each kind, and the honest nodes of the cases that have one.");
    blocks.add(groups.size() > 1 ? table : new Block.Data(table));
  }

  private void alarms(List<String> labels) {
    var delays =
        comparison.methods().stream()
            .map(name -> comparison.tally(name).delaysSeconds().toArray())
            .toList();
    double last =
        delays.stream().flatMapToDouble(Arrays::stream).filter(Double::isFinite).max().orElse(0);
    var curves = new ArrayList<Plot.Series>();
    for (double[] own : delays) {
      var steps = new ArrayList<Plot.Point>();
      double percent = own.length > 0 ? 0 : Double.NaN;
      steps.add(new Plot.Point(0, percent));
      for (int i = 0; i < own.length && Double.isFinite(own[i]); i++) {
        steps.add(new Plot.Point(own[i], percent));
        percent = 100.0 * (i + 1) / own.length;
        steps.add(new Plot.Point(own[i], percent));
      }
      steps.add(new Plot.Point(last, percent));
      curves.add(new Plot.Series(labels.get(curves.size()), Plot.Style.CURVE, steps));
    }
    if (last > 0) {
      Axis time = Axis.fromZero("Time since the attacker's first act (s)");
      blocks.add(
          new Plot("time-to-alarm", "Attackers found by each time.", time, FOUND_AXIS, curves));
    }
  }

  private void swept(String key, Map<String, Comparison> parts) {
    Breakdown all = scores(key, parts, Comparison::tally);
    String by = " by " + key;
    blocks.add(new Block.Heading("By " + key));
    blocks.add(table(all, "scores" + by, "Each method at each value of " + key + "."));
    blocks.add(
        all.chart("found" + by, "Attackers found." + WHISKERS, FOUND_SHARE.title, FOUND_AXIS));
    blocks.add(
        all.chart(
            "accused" + by, "Honest nodes accused." + WHISKERS, ACCUSED_SHARE.title, ACCUSED_AXIS));
    blocks.add(
        all.chart(
            "alarm" + by,
            "Time to alarm, over the attackers found.",
            ALARM.title,
            Axis.fromZero("Median time to alarm (s)")));
    blocks.add(
        all.chart(
            "cost" + by,
            "What each method costs.",
            COST.title,
            Axis.fromZero("Time per case (ms)")));
  }

  /**
   * Also adds them to the tidy table. A method that failed says so wherever people see its name.
   */
  private <T> Breakdown scores(
      String label, Map<String, T> groups, BiFunction<T, String, Tally> tallies) {
    Breakdown scores =
        Breakdown.of(
            label,
            groups,
            comparison.methods(),
            COLUMNS,
            (group, name) -> {
              Tally tally = tallies.apply(group, name);
              return Stream.of(ScoreColumn.values()).map(column -> column.of(tally)).toList();
            });
    List<Cell> by =
        label.isEmpty()
            ? List.of(Cell.of("all"), Cell.of("all"))
            : List.of(Cell.of(label.toLowerCase(Locale.ROOT)));
    for (List<Cell> row : scores.table("", "", "", COLUMNS).rows()) {
      tidy.add(Stream.concat(by.stream(), row.stream()).toList());
    }
    return scores.renamed(name -> comparison.tally(name).failed() > 0 ? name + " (failed)" : name);
  }

  private Table table(Breakdown scores, String name, String caption) {
    var shown = new ArrayList<>(COLUMNS);
    shown.remove(ALARM_OF_ALL.title);
    if (!failures) {
      shown.remove(FAILED.title);
    }
    return scores.table(name, caption, "Method", shown);
  }
}
