package io.hopwarden.monitor;

import static io.hopwarden.protocol.Time.NEVER;

import io.hopwarden.capture.Exhibit;
import io.hopwarden.detect.NodeReport;
import io.hopwarden.detect.Verdict;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What has been said of one node: the alert that is open, and the evidence that was dismissed. */
final class Case {
  /** The wait for a recovery doubles with each relapse, this often at most. */
  private static final int MOST_DOUBLINGS = 8;

  /** Of alerts that repeat one verdict, and again of dismissals. */
  private static final int REMEMBERED = 64;

  /** The frames of a dismissed alert, by their times, and how far the dismissal reaches. */
  private record Dismissal(Set<Long> frames, long untilNanos) {}

  final String id;

  /** Its evidence was wiped at its release, so that a conviction is a new one. */
  boolean released;

  /** The open alert is an earlier run's, and this run has yet to bear it out. */
  boolean inherited;

  boolean isolated;

  /** Until then, the detector is going over evidence that has been dismissed. */
  long mutedUntilNanos = NEVER;

  /** It cannot have made amends before then. */
  long reviewNanos = NEVER;

  private final ArrayDeque<String> openIds = new ArrayDeque<>(1);
  private final List<Dismissal> dismissals = new ArrayList<>(0);
  private Set<Long> frames = new HashSet<>();
  private @Nullable Alert open;
  private int relapses;

  Case(String id) {
    this.id = id;
  }

  Optional<Alert> open() {
    return Optional.ofNullable(open);
  }

  Verdict verdict() {
    return open == null ? Verdict.NORMAL : open.node().verdict();
  }

  /** Whether this is the open alert, or one that the open alert repeats. */
  boolean restsOn(String alertId) {
    return openIds.contains(alertId);
  }

  long probationNanos(long firstNanos) {
    return firstNanos << Math.min(MOST_DOUBLINGS, relapses);
  }

  void enter(Alert alert) {
    boolean repeats = alert.node().verdict() == verdict();
    relapses += repeats || alert.recovery() ? 1 : 0;
    released = inherited = false;
    reviewNanos = alert.timeNanos();
    if (alert.recovery()) {
      close();
      return;
    }
    if (!repeats) {
      openIds.clear();
    }
    if (openIds.size() == REMEMBERED) {
      openIds.remove();
    } else {
      frameTimes(alert.node()).forEach(frames::add);
    }
    openIds.add(alert.id());
    open = alert;
  }

  void dismiss(long untilNanos) {
    if (dismissals.size() == REMEMBERED) {
      dismissals.remove(0);
    }
    dismissals.add(new Dismissal(frames, untilNanos));
    close();
  }

  /** Whether this report shows frames that were dismissed, as a replay's does. If so, mutes it. */
  boolean mutes(NodeReport node, long nowNanos) {
    for (Dismissal past : dismissals) {
      if (nowNanos <= past.untilNanos && frameTimes(node).anyMatch(past.frames::contains)) {
        mutedUntilNanos = Math.max(mutedUntilNanos, past.untilNanos);
      }
    }
    return mutedUntilNanos != NEVER;
  }

  private void close() {
    open = null;
    released = inherited = false;
    openIds.clear();
    frames = new HashSet<>();
  }

  private static Stream<Long> frameTimes(NodeReport node) {
    return node.evidence().stream().flatMap(f -> f.frames().stream()).map(Exhibit::timeNanos);
  }
}
