package io.hopwarden.features;

import io.hopwarden.capture.Exhibit;
import io.hopwarden.detect.Attack;
import java.util.List;

/** What one node did in one window of time. It holds nothing that was heard after its end. */
public final class Window implements Behaviour {
  /**
   * One stretch of time, on the first input's clock.
   *
   * @param index from 0 at the run's first frame
   */
  public record Period(long index, long startNanos, long endNanos) {}

  final Counts counts;
  private final Subject node;
  private final Period period;
  private final List<Subject> neighbours;

  Window(Subject node, Period period, Counts counts, List<Subject> neighbours) {
    this.node = node;
    this.period = period;
    this.counts = counts;
    this.neighbours = neighbours;
  }

  public Subject node() {
    return node;
  }

  @Override
  public Period period() {
    return period;
  }

  @Override
  public double value(WindowColumn column) {
    return column.of(counts);
  }

  /** How many of the packets handed to it are known to have gone on. */
  public long sentOn() {
    return counts.sentOn;
  }

  /** The nodes that it exchanged unicast frames with, in this window or the 30 s before. */
  public List<Subject> neighbours() {
    return neighbours;
  }

  /** This window's frames that show such an attack best; failing those, any frame. */
  public List<Exhibit> frames(Attack attack) {
    List<Act> acts =
        Act.showing(attack).stream()
            .filter(counts.examples::containsKey)
            .filter(act -> attack != Attack.FLOODING || isPartOfFlood(act))
            .toList();
    return counts.examples.entrySet().stream()
        .filter(example -> acts.isEmpty() || acts.contains(example.getKey()))
        .limit(Math.max(1, acts.size()))
        .map(example -> example.getValue().exhibit(example.getKey().comment))
        .toList();
  }

  /** A node that floods with one kind of frame goes on sending a few of the others. */
  private boolean isPartOfFlood(Act act) {
    int count =
        act == Act.REQUESTED
            ? counts.requests
            : act == Act.GREETED ? counts.hellos : counts.originated;
    return 4 * count >= counts.requests + counts.hellos + counts.originated;
  }
}
