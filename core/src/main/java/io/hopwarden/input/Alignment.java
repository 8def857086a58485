package io.hopwarden.input;

import io.hopwarden.input.Stretch.Link;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.PriorityQueue;

/**
 * Puts every stretch on the clock of the first one that it is connected to, along the spanning tree
 * of the best-founded links (Prim's algorithm).
 */
final class Alignment {
  private Alignment() {}

  /** Returns the stretches that keep their own clocks: the first of each connected group. */
  static List<Stretch> align(List<Stretch> stretches, Sample frames) {
    linkBySharedFrames(frames);
    return place(stretches);
  }

  /** The same, by the links that the stretches have. */
  static List<Stretch> place(List<Stretch> stretches) {
    var roots = new ArrayList<Stretch>();
    var placed = new BitSet();
    var frontier = new PriorityQueue<Link>();
    for (Stretch root : stretches) {
      if (!placed.get(root.id)) {
        placed.set(root.id);
        roots.add(root);
        frontier.addAll(root.links);
      }
      for (Link link = frontier.poll(); link != null; link = frontier.poll()) {
        Stretch next = link.from();
        if (!placed.get(next.id)) {
          placed.set(next.id);
          next.clock = link.clock().then(link.to().clock);
          next.root = root;
          next.ground = link.ground();
          frontier.addAll(next.links);
        }
      }
    }
    return roots;
  }

  private static void linkBySharedFrames(Sample frames) {
    var pairs = new LinkedHashMap<Long, SharedFrames>();
    frames.forEachPair(
        (first, second) -> {
          if (first.recursAfterNanos == Long.MAX_VALUE
              && second.recursAfterNanos == Long.MAX_VALUE) {
            pairs
                .computeIfAbsent(Sample.pairKey(first, second), key -> new SharedFrames())
                .add(first, second);
          }
        });
    for (SharedFrames shared : pairs.values()) {
      shared
          .link()
          .ifPresent(
              link -> link.from().link(link.to(), link.clock(), link.ground(), link.frames()));
    }
  }
}
