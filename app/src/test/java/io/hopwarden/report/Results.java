package io.hopwarden.report;

import io.hopwarden.Report;
import io.hopwarden.capture.Exhibit;
import io.hopwarden.detect.Attack;
import io.hopwarden.detect.Blindness;
import io.hopwarden.detect.Finding;
import io.hopwarden.detect.NodeReport;
import io.hopwarden.detect.Verdict;
import java.nio.ByteBuffer;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;

/** Results to format. Node n has the addresses 02:00:00:00:00:0n and 10.0.0.n. */
final class Results {
  static final long START = 1_700_000_000_000_000_001L;
  static final long SECOND = 1_000_000_000L;

  /** An IPv4 header from 10.0.0.1 to 10.0.0.9 and one byte, so that it needs padding. */
  private static final String PACKET = "450000150001000040fd00000a0000010a000009ff";

  private Results() {}

  static Exhibit ethernet(String file, long number) {
    return frame(file, number, 1, "0200000000060200000000010800" + PACKET);
  }

  static Exhibit rawIp(String file, long number) {
    return frame(file, number, 101, PACKET);
  }

  /** Frame n is heard n seconds after the start. */
  private static Exhibit frame(String file, long number, int linkType, String hex) {
    var bytes = ByteBuffer.wrap(HexFormat.of().parseHex(hex)).asReadOnlyBuffer();
    return new Exhibit(file, number, START + number * SECOND, linkType, 100, bytes, "handed to it");
  }

  static NodeReport blackhole(int n, Exhibit... frames) {
    var finding =
        new Finding(
            Attack.BLACKHOLE,
            Verdict.MALICIOUS,
            "took 684 packets to relay and sent on none",
            START + 20 * SECOND,
            List.of(frames));
    return new NodeReport(
        id(n),
        addresses(n),
        Verdict.MALICIOUS,
        OptionalLong.of(START + 21_400_000_000L),
        List.of(finding),
        Optional.empty(),
        684,
        0);
  }

  static NodeReport suspect(int n, Exhibit... frames) {
    var finding =
        new Finding(
            Attack.GREYHOLE,
            Verdict.SUSPECT,
            "took 40 packets to relay, and sent on 30",
            START + 75 * SECOND,
            List.of(frames));
    return new NodeReport(
        id(n),
        addresses(n),
        Verdict.SUSPECT,
        OptionalLong.empty(),
        List.of(finding),
        Optional.empty(),
        40,
        30);
  }

  static NodeReport normal(int n) {
    return new NodeReport(
        id(n),
        addresses(n),
        Verdict.NORMAL,
        OptionalLong.empty(),
        List.of(),
        Optional.empty(),
        90,
        89);
  }

  static NodeReport unobserved(int n, Blindness blindness) {
    return new NodeReport(
        id(n),
        addresses(n),
        Verdict.UNOBSERVED,
        OptionalLong.empty(),
        List.of(),
        Optional.of(blindness),
        0,
        0);
  }

  static Report report(NodeReport... nodes) {
    return new Report(
        List.of("a.pcap"),
        48_211,
        START,
        START + 3700 * SECOND,
        List.of(nodes),
        List.of("a.pcap is cut short"));
  }

  static List<Run> one(NodeReport... nodes) {
    return List.of(new Run(Optional.empty(), report(nodes)));
  }

  static Run each(String path, NodeReport... nodes) {
    return new Run(Optional.of(path), report(nodes));
  }

  private static String id(int n) {
    return "02:00:00:00:00:0" + n;
  }

  private static List<String> addresses(int n) {
    return List.of(id(n), "10.0.0." + n);
  }
}
