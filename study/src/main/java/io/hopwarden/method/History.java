package io.hopwarden.method;

import io.hopwarden.capture.Exhibit;
import io.hopwarden.detect.Amends;
import io.hopwarden.detect.Attack;
import io.hopwarden.detect.Finding;
import io.hopwarden.detect.Verdict;
import io.hopwarden.features.Window;
import io.hopwarden.features.WindowColumn;
import io.hopwarden.protocol.Time;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;

/** One node's judged windows, and what they hold against it. */
final class History {
  /** Of the first frames, and again of the latest. */
  private static final int FRAMES_KEPT = 6;

  /** The windows that looked like one attack. */
  private static final class Episode {
    final List<Exhibit> frames = new ArrayList<>();
    long windows;
    String summary = "";
  }

  final Amends amends = new Amends();
  long pardonedNanos = Time.NEVER;
  long handed;
  long sentOn;
  boolean passed;
  Recent recent = Recent.NONE;
  Verdict verdict = Verdict.NORMAL;
  OptionalLong alarmNanos = OptionalLong.empty();

  /** The windows that were flagged, and those judged, since the behaviour began. */
  long flagged;

  long trials;

  private final Map<Attack, Episode> episodes = new EnumMap<>(Attack.class);
  private long sinceNanos;

  void pass(Window window) {
    passed = true;
    add(false);
    if (recent.flagged() == 0 && verdict == Verdict.NORMAL) {
      forgive();
    }
    if (window.node().isolated()) {
      return;
    }
    long end = window.period().endNanos();
    if (window.sentOn() > 0) {
      amends.behaved(Amends.Role.RELAYING, end);
    }
    if (!Double.isNaN(window.value(WindowColumn.READING))) {
      amends.behaved(Amends.Role.REPORTING, end);
    }
    if (window.count(WindowColumn.FRAMES_PER_S) > 0) {
      amends.behaved(Amends.Role.TRANSMITTING, end);
    }
  }

  void reprieve() {
    verdict = Verdict.NORMAL;
    alarmNanos = OptionalLong.empty();
  }

  void pardon(long nowNanos) {
    reprieve();
    forgive();
    recent = Recent.NONE;
    pardonedNanos = nowNanos;
  }

  private void forgive() {
    episodes.clear();
    flagged = trials = 0;
  }

  void flag(Window window, Attack attack, String summary) {
    add(true);
    sinceNanos = flagged++ == 0 ? window.period().startNanos() : sinceNanos;
    Episode episode = episodes.computeIfAbsent(attack, unused -> new Episode());
    episode.windows++;
    episode.summary = summary;
    episode.frames.addAll(window.frames(attack));
    while (episode.frames.size() > 2 * FRAMES_KEPT) {
      episode.frames.remove(FRAMES_KEPT);
    }
  }

  private void add(boolean wasFlagged) {
    trials++;
    recent = recent.then(wasFlagged);
  }

  /** Returns whether the verdict got worse. */
  boolean raise(Verdict reached, long nowNanos) {
    if (reached.compareTo(verdict) >= 0) {
      return false;
    }
    verdict = reached;
    alarmNanos = reached == Verdict.MALICIOUS ? OptionalLong.of(nowNanos) : alarmNanos;
    return true;
  }

  /** It names the attack that most flagged windows looked like. */
  Optional<Finding> finding() {
    return episodes.entrySet().stream()
        .filter(unused -> verdict != Verdict.NORMAL)
        .max(Comparator.comparingLong(entry -> entry.getValue().windows))
        .map(entry -> finding(entry.getKey(), entry.getValue()));
  }

  private Finding finding(Attack attack, Episode episode) {
    List<Exhibit> frames =
        episode.frames.stream().sorted(Comparator.comparingLong(Exhibit::timeNanos)).toList();
    return new Finding(attack, verdict, episode.summary, sinceNanos, frames);
  }
}
