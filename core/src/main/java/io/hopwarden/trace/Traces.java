package io.hopwarden.trace;

import io.hopwarden.capture.InputException;
import io.hopwarden.capture.Lines;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Tells the kinds of text apart by their first lines. */
public final class Traces {
  /** Packets in the old or the new format; energy; movement; and DSR's remarks. */
  private static final String NS2_WIRELESS =
      "[srfdD] ([\\d.]+ _\\d+_ |-t \\S+ -Hs )|N -t \\S+ -n |M \\d+\\.\\d+ |S[A-Za-z$]* \\d+\\.\\d+ ";

  private static final String NS2_WIRED = "[-+rd] \\d[\\d.e-]* \\d+ \\d+ \\S+ \\d+ -\\S{6} ";
  private static final String NS3 = "[-+rtd] \\d[\\d.e+-]* .*?ns3::";

  /** Text that is often taken for a trace, and what to say of it. */
  private static final String[][] NOT_READ = {
    {
      "(?:[^:]+:){1,3}(" + NS2_WIRELESS + ")",
      "lines of an ns-2 trace behind a file name or line number, as grep writes them; give the"
          + " whole trace"
    },
    {NS2_WIRED, "an ns-2 trace of wired links; only wireless traces are read"},
    {
      NS3,
      "an ns-3 trace without Wi-Fi headers; use the Wi-Fi PHY helper's EnableAsciiAll, or"
          + " EnablePcapAll for any device"
    },
    {
      "[A-Za-z+-] -t (\\*|[\\d.e-]+) -[a-z] |<anim |<node id=",
      "an animation for NAM or NetAnim; give the run's trace or captures instead"
    },
    {
      "[\\d:.]+\\s+ID:\\d+\\s",
      "Cooja's log of what the motes printed; to save frames, choose '6LoWPAN Analyzer with PCAP'"
          + " under Analyzer in its Radio messages window"
    },
    {
      "[\\d:.]+\\t\\d+\\t[^\\t]*\\t *\\d+: ",
      "Cooja's radio log as text, not a pcap; to save a real one, choose '6LoWPAN Analyzer with"
          + " PCAP' under Analyzer in its Radio messages window"
    },
    {
      "\"?No\\.\"?[,;\\t]\"?Time|\"?\\d+\"?,\"?\\d+\\.\\d{6,}\"?,\"?[\\p{XDigit}:.]{7,}\"?,",
      "a list of packets exported from Wireshark; give the capture itself"
    },
  };

  private Traces() {}

  /** Starts on text that is a trace, and says what any other is. */
  public static Trace open(Lines text) throws InputException {
    List<String> head = text.head();
    long wireless = count(head, NS2_WIRELESS);
    if (wireless > 0 && 2 * (wireless + count(head, NS2_WIRED)) > head.size()) {
      return new Ns2Trace(text);
    }
    if (mostOf(head, NS3) && head.stream().anyMatch(line -> line.contains("ns3::WifiMacHeader"))) {
      return new Ns3Trace(text);
    }
    for (String line : head) {
      Optional<Character> delimiter = Column.delimiterOfHeader(line);
      if (delimiter.isPresent()) {
        return new EventTable(text, delimiter.get());
      }
    }
    for (String[] kind : NOT_READ) {
      if (mostOf(head, kind[0])) {
        throw text.refuse(kind[1]);
      }
    }
    throw text.refuse("text, but neither an ns-2 or ns-3 trace nor an event table");
  }

  private static boolean mostOf(List<String> lines, String start) {
    return 2 * count(lines, start) > lines.size();
  }

  private static long count(List<String> lines, String start) {
    Pattern pattern = Pattern.compile(start);
    return lines.stream().filter(line -> pattern.matcher(line).lookingAt()).count();
  }
}
