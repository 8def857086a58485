package io.hopwarden.report;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toCollection;

import io.hopwarden.Report;
import io.hopwarden.capture.Exhibit;
import io.hopwarden.detect.Blindness;
import io.hopwarden.detect.Finding;
import io.hopwarden.detect.NodeReport;
import io.hopwarden.detect.Verdict;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;
import java.util.TreeSet;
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
    coverage();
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
      String attack =
          (finding.verdict() == Verdict.MALICIOUS ? "" : "possible ") + Text.word(finding.attack());
      line(
          "  " + attack + " since " + at(finding.sinceNanos()) + ": it " + finding.summary() + ".");
    }
    node.firstAlarmNanos()
        .ifPresent(nanos -> line("  The evidence was enough at " + at(nanos) + "."));
    filters(node);
    line("");
  }

  private void filters(NodeReport node) {
    TreeMap<String, TreeSet<Long>> numbers =
        node.evidence().stream()
            .flatMap(finding -> finding.frames().stream())
            .collect(
                groupingBy(
                    Exhibit::file,
                    TreeMap::new,
                    mapping(Exhibit::number, toCollection(TreeSet::new))));
    if (numbers.isEmpty()) {
      return;
    }
    boolean text = node.evidence().get(0).frames().stream().anyMatch(Exhibit::isLine);
    line(text ? "  Check these lines:" : "  Check in Wireshark:");
    int width = numbers.keySet().stream().mapToInt(String::length).max().orElseThrow();
    numbers.forEach(
        (file, frames) -> {
          Stream<String> each = frames.stream().map(String::valueOf);
          String check =
              text
                  ? each.collect(joining("p;", "sed -n '", "p'"))
                  : each.collect(joining(", ", "frame.number in {", "}"));
          line("    " + file + " ".repeat(width - file.length()) + "  " + check);
        });
  }

  private void coverage() {
    int all = report.nodes().size();
    int judged = all - with(Verdict.UNOBSERVED).size();
    String input = Text.count(report.frames(), "frame") + " over " + at(report.endNanos());
    if (all == 0) {
      heading(BOLD, "Nothing could be judged: found no nodes in " + input + ".");
    } else if (judged == 0) {
      heading(
          BOLD, "Nothing could be judged: found " + Text.count(all, "node") + " in " + input + ".");
    } else {
      String tally =
          Stream.of(Verdict.MALICIOUS, Verdict.SUSPECT, Verdict.NORMAL)
              .map(verdict -> with(verdict).size() + " " + Text.word(verdict))
              .collect(joining(", "));
      heading(
          BOLD,
          "Judged "
              + judged
              + " of "
              + Text.count(all, "node")
              + " from "
              + input
              + ": "
              + tally
              + ".");
    }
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
    line(
        "  "
            + labels.size()
            + " not judged: "
            + blindness.reason()
            + ". To judge such a node, "
            + blindness.advice()
            + ".");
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
