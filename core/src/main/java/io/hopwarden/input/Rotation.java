package io.hopwarden.input;

import io.hopwarden.input.Stretch.Ground;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;

/**
 * Recognises the files that one sniffer wrote in turn ({@code tcpdump -C}, {@code -G}): each begins
 * where the one before ends, and hears the same senders.
 */
final class Rotation {
  private static final double MIN_LIKENESS = 0.5;

  private Rotation() {}

  /** Gives each file the predecessor that it is most like, and with that its clock. */
  static void link(List<Source> sources) {
    var running = new PriorityQueue<Source>(Comparator.comparingLong(Rotation::handover));
    var ended = new ArrayList<Source>();
    for (Source source : inOrderOfStamps(sources)) {
      long start = source.firstStretch().firstStamp;
      while (!running.isEmpty() && handover(running.element()) <= start) {
        ended.add(running.remove());
      }
      ended.removeIf(earlier -> start - earlier.lastStretch().lastStamp > Stamps.MAX_SILENCE);
      double best = MIN_LIKENESS;
      for (Source earlier : ended) {
        double likeness = source.senders.likeness(earlier.senders);
        if (likeness > best) {
          best = likeness;
          source.predecessor = earlier;
        }
      }
      if (source.predecessor != null) {
        ended.remove(source.predecessor);
        source
            .firstStretch()
            .link(source.predecessor.lastStretch(), Clock.SAME, Ground.SUCCESSION, 0);
      }
      running.add(source);
    }
  }

  /** Makes one vantage point of files that still follow each other now that clocks are aligned. */
  static void shareVantages(List<Source> sources) {
    for (Source source : inOrderOfStamps(sources)) {
      if (source.predecessor != null) {
        Stretch last = source.predecessor.lastStretch();
        if (handover(last.startNanos(), last.endNanos()) <= source.firstStretch().startNanos()) {
          source.vantages = source.predecessor.vantages;
          source.predecessor.succeeded = true;
        }
      }
    }
  }

  private static long handover(Source source) {
    return handover(source.lastStretch().firstStamp, source.lastStretch().lastStamp);
  }

  /**
   * When the next file may begin. That allows for a little disorder, but not for files so short
   * that they lie side by side in it.
   */
  private static long handover(long start, long end) {
    return end - Math.min(Sample.SAME_INSTANT, (end - start) / 10);
  }

  private static List<Source> inOrderOfStamps(List<Source> sources) {
    var sorted = new ArrayList<>(sources);
    sorted.removeIf(source -> source.stretches.isEmpty());
    sorted.sort(Comparator.comparingLong(source -> source.firstStretch().firstStamp));
    return sorted;
  }
}
