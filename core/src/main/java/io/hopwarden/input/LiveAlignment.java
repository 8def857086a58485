package io.hopwarden.input;

import io.hopwarden.input.Sample.Sighting;
import io.hopwarden.protocol.Transmission;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicReferenceArray;
import org.jspecify.annotations.Nullable;

/**
 * Finds the frames that live sources share as they are read, and so ahead of their turn. A table of
 * fixed size holds the latest sighting of each frame.
 */
final class LiveAlignment {
  /** More than all the sources' queues hold. */
  private static final int REMEMBERED = 1 << 17;

  private final AtomicReferenceArray<@Nullable Entry> latest =
      new AtomicReferenceArray<>(REMEMBERED);
  private final List<Witness> witnesses = new ArrayList<>();
  private final Map<Integer, Overlap> overlaps = new LinkedHashMap<>();

  /**
   * The latest sighting of a frame.
   *
   * @param sources those that have heard it, as bits
   * @param recurs whether one has heard it twice, so that it cannot be told from its repeats
   */
  private record Entry(Sighting sighting, long sources, boolean recurs) {}

  /** One source's part, for that source's thread. */
  final class Witness {
    /** Its id is the source's, and it is replaced whenever the source's clock may have jumped. */
    volatile Stretch stretch;

    /** Whether shared frames have shown a step of a clock. The run's thread clears it. */
    volatile boolean stepped;

    private Witness(int id, Source source) {
      stretch = new Stretch(id, source, 0);
    }

    void restart() {
      Stretch ended = stretch;
      stretch = new Stretch(ended.id, ended.source, 0);
    }

    void heard(Transmission heard) {
      if (Fingerprint.isDistinctive(heard, 0)) {
        long key = Fingerprint.whole(heard, Fingerprint.slot(heard), Fingerprint.headers(heard), 0);
        boolean received = heard.powerDbm != Transmission.UNKNOWN;
        sight(new Sighting(key, stretch, heard.timeNanos, 0, 0, received));
      }
    }
  }

  /** Adds a source, before any is read. */
  Witness witness(String name) {
    var source = new Source(new Input(name, Input.STANDARD_INPUT, true, false));
    var witness = new Witness(witnesses.size(), source);
    witnesses.add(witness);
    return witness;
  }

  /**
   * Gives these stretches, one for each source by its id, the links that shared frames show now.
   */
  synchronized void link(List<Stretch> stretches, long wall) {
    overlaps
        .values()
        .removeIf(one -> one.stale(wall) || !current(one.first) || !current(one.second));
    for (Overlap overlap : overlaps.values()) {
      Stretch first = stretches.get(overlap.first.id);
      Stretch second = stretches.get(overlap.second.id);
      overlap
          .link()
          .ifPresent(link -> second.link(first, link.clock(), link.ground(), link.frames()));
    }
  }

  private void sight(Sighting mine) {
    int slot = (int) mine.key & (REMEMBERED - 1);
    long source = 1L << mine.stretch.id;
    Entry before = latest.getAndUpdate(slot, entry -> follow(entry, mine, source));
    if (before != null && before.sighting.key == mine.key) {
      Sighting other = before.sighting;
      if (other.stretch.id != mine.stretch.id && current(other.stretch)) {
        boolean ordered = mine.stretch.id < other.stretch.id;
        add(ordered ? mine : other, ordered ? other : mine, follow(before, mine, source).recurs);
      }
    }
  }

  private static Entry follow(@Nullable Entry before, Sighting mine, long source) {
    if (before == null || before.sighting.key != mine.key) {
      return new Entry(mine, source, false);
    }
    boolean copy =
        before.sighting.stretch == mine.stretch
            && Math.abs(mine.stamp - before.sighting.stamp) <= Sample.SAME_INSTANT;
    boolean again = (before.sources & source) != 0 && !copy;
    return new Entry(mine, before.sources | source, before.recurs || again);
  }

  private synchronized void add(Sighting first, Sighting second, boolean recurs) {
    int pair = first.stretch.id * witnesses.size() + second.stretch.id;
    Overlap overlap = overlaps.get(pair);
    if (overlap == null || overlap.first != first.stretch || overlap.second != second.stretch) {
      overlap = new Overlap(first.stretch, second.stretch);
      overlaps.put(pair, overlap);
    }
    if (overlap.showsStep(first, second, recurs)) {
      witnesses.get(first.stretch.id).stepped = true;
      witnesses.get(second.stretch.id).stepped = true;
    }
  }

  private boolean current(Stretch stretch) {
    return witnesses.get(stretch.id).stretch == stretch;
  }
}
