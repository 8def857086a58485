package io.hopwarden.report;

import static java.util.stream.Collectors.joining;

import io.hopwarden.Report;
import io.hopwarden.detect.Blindness;
import io.hopwarden.detect.Finding;
import io.hopwarden.detect.NodeReport;
import io.hopwarden.detect.Verdict;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Verdicts for people: the case against each accused node, then how much could be judged. */
public final class TableReport {
  private static final int NODES_LISTED = 6;
  private static final String BOLD = "\033[1m";
  private static final String RED = "\033[1;31m";
  private static final String YELLOW = "\033[1;33m";
  private static final String PLAIN = "\033[0m";

  private final StringBuilder text = new StringBuilder();
  private final Report report;
  private final Names names;
  private final boolean colour;

  private TableReport(Report report, Names names, boolean colour) {
    this.report = report;
    this.names = names;
    this.colour = colour;
  }

  public static String format(List<Run> runs, Names names, boolean colour) {
    return runs.stream()
        .map(run -> new TableReport(run.report(), names, colour).run(run.path()))
        .collect(joining("\n"));
  }

  private String run(Optional<String> path) {
    path.ifPresent(name -> heading(BOLD, "== " + name + " =="));
    with(Verdict.MALICIOUS).forEach(node -> accusation(RED, node));
    with(Verdict.SUSPECT).forEach(node -> accusation(YELLOW, node));
    heading(BOLD, Wording.coverage(report));
    for (Blindness blindness : Blindness.values()) {
      unobserved(blindness);
    }
    report.lists().forEach(this::list);
    return text.toString();
  }

  private void list(String name, List<String> ids) {
    List<String> labels =
        report.nodes().stream().filter(node -> ids.contains(node.id())).map(names::label).toList();
    line("  " + name.replace('_', ' ') + ": " + (labels.isEmpty() ? "none" : some(labels, "json")));
  }

  private static String some(List<String> labels, String format) {
    int more = labels.size() - NODES_LISTED;
    return labels.stream().limit(NODES_LISTED).collect(joining(", "))
        + (more > 0 ? " and " + more + " more (--format " + format + " lists all)" : "");
  }

  private void accusation(String style, NodeReport node) {
    String label = names.label(node);
    String others =
        Stream.concat(Stream.of(node.id()), node.addresses().stream())
            .distinct()
            .filter(address -> !address.equals(label))
            .collect(joining(", "));
    heading(style, node.verdict() + "  " + label + (others.isEmpty() ? "" : "  (" + others + ")"));
    for (Finding finding : node.evidence()) {
      String attack = Wording.charge(finding);
      line(
          "  " + attack + " since " + at(finding.sinceNanos()) + ": it " + finding.summary() + ".");
    }
    node.firstAlarmNanos()
        .ifPresent(nanos -> line("  The evidence was enough at " + at(nanos) + "."));
    checks(node);
    line("");
  }

  private void checks(NodeReport node) {
    Map<String, String> checks = Wording.checks(node);
    if (checks.isEmpty()) {
      return;
    }
    line("  " + Wording.checkTitle(node) + ":");
    int width = checks.keySet().stream().mapToInt(String::length).max().orElseThrow();
    checks.forEach(
        (file, check) -> line("    " + file + " ".repeat(width - file.length()) + "  " + check));
  }

  private void unobserved(Blindness blindness) {
    List<String> labels =
        report.nodes().stream()
            .filter(node -> node.blindness().equals(Optional.of(blindness)))
            .map(names::label)
            .toList();
    if (labels.isEmpty()) {
      return;
    }
    line("  " + Wording.notJudged(labels.size(), blindness));
    line("    " + some(labels, "csv"));
  }

  private List<NodeReport> with(Verdict verdict) {
    return report.nodes().stream().filter(node -> node.verdict() == verdict).toList();
  }

  private String at(long nanos) {
    return Text.elapsed(nanos - report.startNanos());
  }

  private void heading(String style, String line) {
    text.append(colour ? style + Text.printable(line) + PLAIN : Text.printable(line)).append('\n');
  }

  private void line(String line) {
    text.append(Text.printable(line)).append('\n');
  }
}
