package io.hopwarden.scene;

import static java.util.stream.Collectors.toMap;

import io.hopwarden.Hopwarden;
import io.hopwarden.detect.Attack;
import io.hopwarden.detect.NodeReport;
import io.hopwarden.detect.Settings;
import io.hopwarden.detect.Verdict;
import io.hopwarden.protocol.Time;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** The reports on a scene, by the numbers of its nodes. */
public record Verdicts(List<NodeReport> nodes) {
  public static Verdicts detect(Path... files) throws IOException {
    return new Verdicts(Hopwarden.detect(List.of(files), Settings.DEFAULT).nodes());
  }

  public NodeReport of(int node) {
    return nodes.stream().filter(report -> number(report) == node).findFirst().orElseThrow();
  }

  /** The malicious nodes, each with its likeliest attack. */
  public Map<Integer, Attack> accused() {
    return nodes.stream()
        .filter(report -> report.verdict() == Verdict.MALICIOUS)
        .collect(toMap(Verdicts::number, report -> report.attacks().get(0)));
  }

  public double alarmSeconds(int node) {
    return Time.seconds(of(node).firstAlarmNanos().orElseThrow() - Air.START_NANOS);
  }

  private static int number(NodeReport report) {
    return (int) Long.parseLong(report.id().replace(":", ""), 16);
  }
}
