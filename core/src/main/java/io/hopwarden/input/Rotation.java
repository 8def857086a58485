package io.hopwarden.input;

import io.hopwarden.input.Stretch.Ground;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * Recognises the files that one sniffer wrote in turn ({@code tcpdump -C}, {@code -G}): each begins
 * where the one before ends, and hears the same senders.
 */
final class Rotation {
  private static final double MIN_LIKENESS = 0.5;

  private Rotation() {}

  /** Gives each file the predecessor that it is most like, and with that its clock. */
  static void link(List<Source> sources) {
    var unfinished = new ArrayList<Source>();
    for (Source source : inOrderOfStamps(sources)) {
      long start = source.firstStretch().firstStamp;
      unfinished.removeIf(earlier -> start - earlier.lastStretch().lastStamp > Stamps.MAX_SILENCE);
      double best = MIN_LIKENESS;
      for (Source earlier : unfinished) {
        Stretch last = earlier.lastStretch();
        if (follows(start, last.firstStamp, last.lastStamp)) {
          double likeness = source.senders.likeness(earlier.senders);
          if (likeness > best) {
            best = likeness;
            source.predecessor = earlier;
          }
        }
      }
      if (source.predecessor != null) {
        unfinished.remove(source.predecessor);
        source
            .firstStretch()
            .link(source.predecessor.lastStretch(), Clock.SAME, Ground.SUCCESSION, 0);
      }
      unfinished.add(source);
    }
  }

  /** Makes one vantage point of files that still follow each other now that clocks are aligned. */
  static void shareVantages(List<Source> sources) {
    for (Source source : inOrderOfStamps(sources)) {
      if (source.predecessor != null) {
        Stretch last = source.predecessor.lastStretch();
        if (follows(source.firstStretch().startNanos(), last.startNanos(), last.endNanos())) {
          source.vantages = source.predecessor.vantages;
        }
      }
    }
  }

  /** Allows for a little disorder, but not for files so short that they lie side by side in it. */
  private static boolean follows(long start, long earlierStart, long earlierEnd) {
    return earlierEnd - start <= Math.min(Sample.SAME_INSTANT, (earlierEnd - earlierStart) / 10);
  }

  private static List<Source> inOrderOfStamps(List<Source> sources) {
    var sorted = new ArrayList<>(sources);
    sorted.removeIf(source -> source.stretches.isEmpty());
    sorted.sort(Comparator.comparingLong(source -> source.firstStretch().firstStamp));
    return sorted;
  }
}
