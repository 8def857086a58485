package io.hopwarden.monitor;

import io.hopwarden.detect.NodeReport;
import io.hopwarden.input.SourceStatus;
import java.util.List;
import java.util.Map;

/** The run as it stands. Ask it on the loop's thread only; its answers may go to any thread. */
public interface Situation {
  /** The latest capture time, or {@code Time.NEVER} before the first frame. */
  long nowNanos();

  /**
   * Each node's present standing, worst first: after recoveries and dismissals, and with the open
   * alerts of earlier runs. It takes time in proportion to the nodes.
   */
  List<NodeReport> nodes();

  /** Trust by node id, where it is below 1. It takes time in proportion to the nodes. */
  Map<String, Double> trust();

  /** The latest alert on each node that is suspect or malicious at present. */
  List<Alert> open();

  /** How each source of frames is doing. */
  List<SourceStatus> sources();

  /** The latest notes to the operator, oldest first. */
  List<String> notes();
}
