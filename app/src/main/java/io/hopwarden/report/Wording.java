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
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;

/** What the table and the page both say of verdicts. */
public final class Wording {
  private Wording() {}

  /** How many nodes could be judged, and with what result. */
  public static String coverage(Report report) {
    int all = report.nodes().size();
    long judged = all - count(report, Verdict.UNOBSERVED);
    String input =
        Text.count(report.frames(), report.text() ? "line" : "frame")
            + " over "
            + Text.elapsed(report.endNanos() - report.startNanos());
    if (judged == 0) {
      String found = all == 0 ? "no nodes" : Text.count(all, "node");
      return "Nothing could be judged: found " + found + " in " + input + ".";
    }
    String tally =
        Stream.of(Verdict.MALICIOUS, Verdict.SUSPECT, Verdict.NORMAL)
            .map(verdict -> count(report, verdict) + " " + Text.word(verdict))
            .collect(joining(", "));
    return "Judged "
        + judged
        + " of "
        + Text.count(all, "node")
        + " from "
        + input
        + ": "
        + tally
        + ".";
  }

  private static long count(Report report, Verdict verdict) {
    return report.nodes().stream().filter(node -> node.verdict() == verdict).count();
  }

  public static String notJudged(long nodes, Blindness cause) {
    return nodes
        + " not judged: "
        + cause.reason()
        + ". To judge such a node, "
        + cause.advice()
        + ".";
  }

  public static String charge(Finding finding) {
    return (finding.verdict() == Verdict.MALICIOUS ? "" : "possible ")
        + Text.word(finding.attack());
  }

  /** What stands above a node's {@link #checks}. */
  public static String checkTitle(NodeReport node) {
    return citesLines(node) ? "Check these lines" : "Check in Wireshark";
  }

  /** For each file, the display filter or the command that shows the evidence against a node. */
  public static SortedMap<String, String> checks(NodeReport node) {
    var checks = new TreeMap<String, String>();
    exhibits(node)
        .collect(groupingBy(Exhibit::file, mapping(Exhibit::number, toCollection(TreeSet::new))))
        .forEach(
            (file, frames) -> {
              Stream<String> each = frames.stream().map(String::valueOf);
              checks.put(
                  file,
                  citesLines(node)
                      ? each.collect(joining("p;", "sed -n '", "p'"))
                      : each.collect(joining(", ", "frame.number in {", "}")));
            });
    return checks;
  }

  private static boolean citesLines(NodeReport node) {
    return exhibits(node).anyMatch(Exhibit::isLine);
  }

  private static Stream<Exhibit> exhibits(NodeReport node) {
    return node.evidence().stream().flatMap(finding -> finding.frames().stream());
  }
}
