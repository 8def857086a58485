package io.hopwarden.view;

import static io.hopwarden.protocol.Time.SECOND;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * The samples of a run of any length, in bounded memory. Those of the whole run lie a step apart,
 * and when they grow too many the step doubles. A live run also keeps its latest minutes in detail.
 */
final class Samples {
  static final int MOST = 240;

  /** Together, the dashboard's five minutes. */
  private static final int MOST_RECENT = 152;

  private static final long RECENT_STEP = 2 * SECOND;

  private final List<Sample> whole = new ArrayList<>();
  private final Deque<Sample> recent = new ArrayDeque<>();
  private long stepNanos = SECOND;

  /** The start of the step that holds this time, which is not before the first sample's. */
  long stepOf(long timeNanos) {
    return whole.isEmpty()
        ? timeNanos
        : timeNanos - (timeNanos - whole.get(0).timeNanos) % stepNanos;
  }

  long nextStep(long timeNanos) {
    return stepOf(timeNanos) + stepNanos;
  }

  void add(Sample sample) {
    whole.add(sample);
    while (whole.size() > MOST) {
      stepNanos *= 2;
      for (int i = whole.size() - 1; i > 0; i--) {
        if (stepOf(whole.get(i).timeNanos) == stepOf(whole.get(i - 1).timeNanos)) {
          whole.remove(i);
        }
      }
    }
  }

  boolean wantsRecent(long timeNanos) {
    return recent.isEmpty() || timeNanos - recent.getLast().timeNanos >= RECENT_STEP;
  }

  void addRecent(Sample sample) {
    recent.addLast(sample);
    if (recent.size() > MOST_RECENT) {
      recent.removeFirst();
    }
  }

  /** Oldest first, and up to the latest. */
  List<Sample> list(Sample latest) {
    var byTime = new TreeMap<Long, Sample>();
    Stream.of(whole, recent, List.of(latest))
        .forEach(samples -> samples.forEach(sample -> byTime.put(sample.timeNanos, sample)));
    return List.copyOf(byTime.values());
  }
}
