package io.hopwarden.report;

import io.hopwarden.capture.Exhibit;
import io.hopwarden.detect.Finding;
import io.hopwarden.detect.NodeReport;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** The frames behind every finding as one pcapng, in which a comment says what each one shows. */
public final class EvidenceCapture {
  private static final Comparator<Exhibit> OLDEST_FIRST =
      Comparator.comparingLong(Exhibit::timeNanos)
          .thenComparing(Exhibit::file)
          .thenComparingLong(Exhibit::number);

  private EvidenceCapture() {}

  public static byte[] format(List<Run> runs, Names names) {
    var pcapng = new PcapngWriter();
    for (Run run : runs) {
      comments(run, names)
          .forEach((frame, comments) -> pcapng.add(run.prefix() + frame.file(), frame, comments));
    }
    return pcapng.bytes();
  }

  /** A frame that several findings cite appears once, with a comment from each. */
  private static Map<Exhibit, List<String>> comments(Run run, Names names) {
    var comments = new TreeMap<Exhibit, List<String>>(OLDEST_FIRST);
    for (NodeReport node : run.report().nodes()) {
      for (Finding finding : node.evidence()) {
        String charge =
            names.label(node)
                + ", "
                + Text.word(finding.verdict())
                + ", "
                + Text.word(finding.attack());
        for (Exhibit frame : finding.frames()) {
          String origin = run.prefix() + frame.file() + ", frame " + frame.number();
          comments
              .computeIfAbsent(frame, unused -> new ArrayList<>())
              .add(Text.printable(charge + ": " + frame.comment() + " (" + origin + ")"));
        }
      }
    }
    return comments;
  }
}
