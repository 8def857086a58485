package io.hopwarden.input;

import io.hopwarden.capture.InputException;
import io.hopwarden.input.Sample.Sighting;
import io.hopwarden.protocol.Time;
import java.util.LinkedHashMap;

/**
 * Tells whether two files can be records of the same events. A transmitter gives a MAC sequence
 * number to one packet at a time, so files that keep showing different packets under one number
 * come from different runs.
 */
final class Contradictions {
  /** Two uses of a number this close together are not a wrap, unless it is seen to wrap so fast. */
  private static final long WINDOW = 10 * Time.SECOND;

  private static final int MIN_CONFLICTS = 8;

  /** Two runs with one seed agree until they part, and on much after that. */
  private static final int AGREEMENTS_PER_CONFLICT = 10;

  private final Stretch one;
  private final Stretch other;
  private int agreements;
  private int conflicts;
  private int firstSender;

  /** One sender alone may be the victim of a forger, which is for the analysis to say. */
  private boolean severalSenders;

  private Contradictions(Stretch one, Stretch other) {
    this.one = one;
    this.other = other;
  }

  /** Throws if any two files, their clocks aligned, contradict each other. */
  static void refuse(Sample slots) throws InputException {
    var pairs = new LinkedHashMap<Long, Contradictions>();
    slots.forEachPair(
        (first, second) -> {
          if (comparable(first, second) && comparable(second, first)) {
            pairs
                .computeIfAbsent(
                    Sample.pairKey(first, second),
                    key -> new Contradictions(first.stretch, second.stretch))
                .count(first, second);
          }
        });
    for (Contradictions pair : pairs.values()) {
      if (pair.severalSenders
          && pair.conflicts >= Math.max(MIN_CONFLICTS, pair.agreements / AGREEMENTS_PER_CONFLICT)) {
        throw new InputException(
            pair.one.source.input.name()
                + " and "
                + pair.other.source.input.name()
                + " contradict each other: they show the same nodes sending different frames at the"
                + " same time. "
                + Selection.EACH);
      }
    }
  }

  private static boolean comparable(Sighting one, Sighting other) {
    long time = time(one);
    return one.recursAfterNanos > 2 * WINDOW
        && Math.abs(time - time(other)) <= WINDOW
        && time >= other.stretch.startNanos()
        && time <= other.stretch.endNanos();
  }

  private static long time(Sighting sighting) {
    return sighting.stretch.clock.convert(sighting.stamp);
  }

  private void count(Sighting first, Sighting second) {
    if (first.headers != second.headers) {
      if (conflicts++ == 0) {
        firstSender = first.sender;
      }
      severalSenders |= first.sender != firstSender;
    } else if (Math.abs(time(first) - time(second)) <= Sample.SAME_INSTANT) {
      agreements++;
    }
  }
}
