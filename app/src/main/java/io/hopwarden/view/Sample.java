package io.hopwarden.view;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** A run's running totals at one time, and those of the nodes that matter most. Immutable. */
public final class Sample {
  /** With this many nodes a sample takes 24 kB. */
  public static final int MOST_NODES = 1000;

  /** One node's running totals, and its trust. */
  public record Point(String id, long handed, long sentOn, double trust) {}

  final long timeNanos;
  final long frames;
  final long handed;
  final long sentOn;

  /** In order. The other arrays go by it. */
  private final String[] ids;

  private final long[] handedTo;
  private final long[] sentOnBy;
  private final float[] trust;

  /** Keeps the nodes that are trusted least, and then those that were handed most. */
  public Sample(long timeNanos, long frames, List<Point> nodes) {
    this.timeNanos = timeNanos;
    this.frames = frames;
    handed = nodes.stream().mapToLong(Point::handed).sum();
    sentOn = nodes.stream().mapToLong(Point::sentOn).sum();
    List<Point> kept =
        nodes.stream()
            .sorted(
                Comparator.comparingDouble(Point::trust)
                    .thenComparingLong(node -> -Math.abs(node.handed)))
            .limit(MOST_NODES)
            .sorted(Comparator.comparing(Point::id))
            .toList();
    ids = kept.stream().map(node -> node.id.intern()).toArray(String[]::new);
    handedTo = kept.stream().mapToLong(Point::handed).toArray();
    sentOnBy = kept.stream().mapToLong(Point::sentOn).toArray();
    trust = new float[ids.length];
    for (int i = 0; i < trust.length; i++) {
      trust[i] = (float) kept.get(i).trust;
    }
  }

  Optional<Point> of(String id) {
    int i = Arrays.binarySearch(ids, id);
    return i < 0
        ? Optional.empty()
        : Optional.of(new Point(id, handedTo[i], sentOnBy[i], trust[i]));
  }
}
