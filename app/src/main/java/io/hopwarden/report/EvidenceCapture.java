package io.hopwarden.report;

import static java.nio.charset.StandardCharsets.US_ASCII;

import io.hopwarden.capture.Exhibit;
import io.hopwarden.detect.Finding;
import io.hopwarden.detect.NodeReport;
import java.nio.ByteBuffer;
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

  private static final int UPPER_PDU = 252;
  private static final short DISSECTOR_NAME = 12;
  private static final int END_OF_TAGS = 0;
  private static final String TEXT_DISSECTOR = "data-text-lines\0";

  private EvidenceCapture() {}

  public static byte[] format(List<Run> runs, Names names) {
    var pcapng = new PcapngWriter();
    for (Run run : runs) {
      comments(run, names)
          .forEach(
              (frame, comments) ->
                  pcapng.add(
                      run.prefix() + frame.file(),
                      frame.isLine() ? asText(frame) : frame,
                      comments));
    }
    return pcapng.bytes();
  }

  /** A trace's line, behind the tags that make Wireshark show it as text (exported_pdu_tlvs.h). */
  private static Exhibit asText(Exhibit line) {
    int length = 2 * Integer.BYTES + TEXT_DISSECTOR.length() + line.originalLength();
    var bytes =
        ByteBuffer.allocate(length)
            .putShort(DISSECTOR_NAME)
            .putShort((short) TEXT_DISSECTOR.length())
            .put(TEXT_DISSECTOR.getBytes(US_ASCII))
            .putInt(END_OF_TAGS)
            .put(line.bytes().slice(0, line.originalLength()));
    return new Exhibit(
        line.file(),
        line.number(),
        line.timeNanos(),
        UPPER_PDU,
        length,
        bytes.flip(),
        line.comment());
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
          String origin =
              run.prefix()
                  + frame.file()
                  + (frame.isLine() ? ", line " : ", frame ")
                  + frame.number();
          comments
              .computeIfAbsent(frame, unused -> new ArrayList<>())
              .add(Text.printable(charge + ": " + frame.comment() + " (" + origin + ")"));
        }
      }
    }
    return comments;
  }
}
