package io.hopwarden;

import io.hopwarden.detect.NodeReport;
import java.util.List;
import java.util.Map;

/**
 * The result of one run.
 *
 * @param files the inputs that were read
 * @param frames how many frames were read, duplicates included
 * @param startNanos the first time stamp, on the first input's clock
 * @param endNanos the last
 * @param nodes worst first
 * @param notes what a user should know about the input, one line each
 * @param lists named lists of node ids that the method keeps beside its verdicts
 */
public record Report(
    List<String> files,
    long frames,
    long startNanos,
    long endNanos,
    List<NodeReport> nodes,
    List<String> notes,
    Map<String, List<String>> lists) {
  public Report(
      List<String> files,
      long frames,
      long startNanos,
      long endNanos,
      List<NodeReport> nodes,
      List<String> notes) {
    this(files, frames, startNanos, endNanos, nodes, notes, Map.of());
  }
}
