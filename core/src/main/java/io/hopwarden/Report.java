package io.hopwarden;

import io.hopwarden.detect.NodeReport;
import java.util.List;
import java.util.Map;

/**
 * The result of one run.
 *
 * @param files the inputs that were read
 * @param frames how many frames were read, duplicates included
 * @param text whether they were the lines of a trace
 * @param startNanos the first time stamp, on the first input's clock
 * @param endNanos the last
 * @param nodes worst first
 * @param notes what a user should know about the input, one line each
 * @param lists named lists of node ids that the method keeps beside its verdicts
 */
public record Report(
    List<String> files,
    long frames,
    boolean text,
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

  /** Of frames that were captured, not written as text. */
  public Report(
      List<String> files,
      long frames,
      long startNanos,
      long endNanos,
      List<NodeReport> nodes,
      List<String> notes,
      Map<String, List<String>> lists) {
    this(files, frames, false, startNanos, endNanos, nodes, notes, lists);
  }
}
