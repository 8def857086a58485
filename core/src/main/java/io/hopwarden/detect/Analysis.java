package io.hopwarden.detect;

import io.hopwarden.observe.Radio;
import io.hopwarden.protocol.Transmission;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;

/** The {@code evidence} method: push transmissions in, and read the verdicts at any time. */
public final class Analysis implements Detector {
  private final Court court;

  public Analysis(Settings settings) {
    this(settings, node -> {});
  }

  /** The listener hears of a node each time that it becomes suspect or malicious. */
  public Analysis(Settings settings, Consumer<NodeReport> listener) {
    court = new Court(settings, listener);
  }

  @Override
  public void accept(Transmission transmission) {
    court.observer.accept(transmission);
  }

  @Override
  public void advanceTo(long timeNanos) {
    court.observer.advanceTo(timeNanos);
  }

  @Override
  public void interrupt() {
    court.observer.interrupt();
  }

  /** Packets still in flight count against nobody. */
  @Override
  public List<NodeReport> nodes() {
    List<NodeReport> nodes = new ArrayList<>();
    Set<Radio> joined = new HashSet<>();
    for (Radio radio : court.network().radios()) {
      Node node = Node.of(radio, court.network());
      if (node.listed() && !joined.contains(radio)) {
        joined.addAll(node.radios());
        nodes.add(node.report());
      }
    }
    nodes.sort(
        Comparator.comparing(NodeReport::verdict)
            .thenComparingLong(node -> node.firstAlarmNanos().orElse(0))
            .thenComparing(NodeReport::id));
    return List.copyOf(nodes);
  }

  @Override
  public List<String> notes() {
    List<String> notes = new ArrayList<>();
    long forgotten = court.network().forgotten();
    if (forgotten > 0) {
      notes.add("too many link addresses: " + forgotten + " of the least active are left out");
    }
    long cut = court.network().cutMessages();
    if (cut > 0) {
      notes.add(
          "the snap length cut "
              + cut
              + " routing messages short, which can hide false routes and altered packets: capture whole frames");
    }
    return notes;
  }
}
